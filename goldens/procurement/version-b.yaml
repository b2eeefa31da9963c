format: 1
rules:
  outcome:
    label: Economic operator is excluded from the procedure
    any:
    - label: Exclusion for criminal conviction
      all:
      - Contracting authority has verified or is otherwise aware of the conviction
      - label: Exclusion period for the conviction still running
        any:
        - Absent such a period, within the national period of at most five years from conviction
        - Within the period set by final judgment
      - label: Listed offence
        any:
        - Child labour or human trafficking under Art. 2 Directive 2011/36/EU
        - Corruption under the EU Anti-Corruption Convention, Framework Decision 2003/568/JHA or national law
        - Fraud under Art. 1 Convention on the protection of the Communities' financial interests
        - Money laundering or terrorist financing under Art. 1 Directive 2005/60/EC
        - Participation in a criminal organisation under Art. 2 Framework Decision 2008/841/JHA
        - Terrorist or terrorism-linked offence under Arts. 1, 3 or 4 Framework Decision 2002/475/JHA
      - No national derogation for overriding reasons of public interest applies
      - label: No successful self-cleaning after the offence
        not_all:
        - Compensation for the offence paid or undertaken
        - Concrete measures taken to prevent further offences
        - Facts of the offence clarified by active collaboration with investigating authorities
        - Measures considered sufficient given the gravity and circumstances of the offence
        - Self-cleaning not barred by an effective exclusion judgment
      - label: Person convicted by final judgment
        any:
        - Member of its administrative, management or supervisory body
        - Person with powers of representation, decision or control
        - The economic operator itself
    - label: Exclusion for unpaid taxes or social security contributions
      all:
      - label: Basis of exclusion
        any:
        - label: Discretionary exclusion
          all:
          - Authority decides or is required by national law to exclude for the breach
          - Contracting authority demonstrates the breach by appropriate means
        - label: Mandatory exclusion
          all:
          - Breach established by a final and binding judicial or administrative decision
          - Contracting authority is aware of the breach
          - label: No national derogation applies
            none:
            - Derogation for clearly disproportionate exclusion
            - Derogation for overriding reasons of public interest
      - label: Breach not remedied
        none:
        - Amounts due paid, including interest and fines
        - Binding arrangement to pay entered into
      - Breach of obligations to pay taxes or social security contributions
    - label: Exclusion on other discretionary grounds
      all:
      - label: Discretionary ground
        any:
        - label: Conflict of interest
          all:
          - Conflict not effectively remediable by less intrusive measures
          - Conflict of interest under Art. 24 Directive 2014/24/EU
        - Demonstrated grave professional misconduct rendering integrity questionable
        - Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU
        - label: Failure to supply verification information
          any:
          - Inability to submit supporting documents under Art. 59 Directive 2014/24/EU
          - Serious misrepresentation on exclusion grounds or selection criteria
          - Withholding of such information
        - label: Improper conduct in the procedure
          any:
          - Negligently provided misleading information that may materially influence decisions
          - Undertook to obtain confidential information conferring undue advantage
          - Undertook to unduly influence the authority's decision-making
        - label: Insolvency
          all:
          - label: No continuation exception
            not_all:
            - Authority waives exclusion having established ability to perform the contract
            - National law requires or allows non-exclusion
          - Operator bankrupt, insolvent, being wound up or in an analogous situation
        - label: Poor past performance
          all:
          - Led to early termination, damages or comparable sanctions
          - Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract
        - label: Prior involvement
          all:
          - Distortion not remediable by less intrusive measures
          - Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU
        - Sufficiently plausible indications of agreements aimed at distorting competition
      - label: Exclusion period for the event still running
        any:
        - Absent such a period, within the national period of at most three years from the event
        - Within the exclusion period set by final judgment
      - label: Ground is applied
        any:
        - Contracting authority decides to exclude
        - Member State requires exclusion
      - label: No successful self-cleaning after the misconduct
        not_all:
        - Compensation for the misconduct paid or undertaken
        - Concrete measures taken to prevent further misconduct
        - Facts of the misconduct clarified by active collaboration with investigating authorities
        - Measures considered sufficient given the gravity and circumstances of the misconduct
        - Self-cleaning not barred by an effective exclusion judgment
