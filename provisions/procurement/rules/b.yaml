# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Economic operator is excluded from the procedure
  any:
    - label: Exclusion for criminal conviction
      all:
        - label: Person convicted by final judgment
          any:
            - The economic operator itself
            - Member of its administrative, management or supervisory body
            - Person with powers of representation, decision or control
        - label: Listed offence
          any:
            - Participation in a criminal organisation under Art. 2 Framework Decision 2008/841/JHA
            - Corruption under the EU Anti-Corruption Convention, Framework Decision 2003/568/JHA or national law
            - Fraud under Art. 1 Convention on the protection of the Communities' financial interests
            - Terrorist or terrorism-linked offence under Arts. 1, 3 or 4 Framework Decision 2002/475/JHA
            - Money laundering or terrorist financing under Art. 1 Directive 2005/60/EC
            - Child labour or human trafficking under Art. 2 Directive 2011/36/EU
        - Contracting authority has verified or is otherwise aware of the conviction
        - label: Exclusion period for the conviction still running
          any:
            - Within the period set by final judgment
            - Absent such a period, within the national period of at most five years from conviction
        - No national derogation for overriding reasons of public interest applies
        - label: No successful self-cleaning after the offence
          not_all:
            - Compensation for the offence paid or undertaken
            - Facts of the offence clarified by active collaboration with investigating authorities
            - Concrete measures taken to prevent further offences
            - Measures considered sufficient given the gravity and circumstances of the offence
            - Self-cleaning not barred by an effective exclusion judgment
    - label: Exclusion for unpaid taxes or social security contributions
      all:
        - Breach of obligations to pay taxes or social security contributions
        - label: Basis of exclusion
          any:
            - label: Mandatory exclusion
              all:
                - Breach established by a final and binding judicial or administrative decision
                - Contracting authority is aware of the breach
                - label: No national derogation applies
                  none:
                    - Derogation for overriding reasons of public interest
                    - Derogation for clearly disproportionate exclusion
            - label: Discretionary exclusion
              all:
                - Contracting authority demonstrates the breach by appropriate means
                - Authority decides or is required by national law to exclude for the breach
        - label: Breach not remedied
          none:
            - Amounts due paid, including interest and fines
            - Binding arrangement to pay entered into
    - label: Exclusion on other discretionary grounds
      all:
        - label: Discretionary ground
          any:
            - Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU
            - label: Insolvency
              all:
                - Operator bankrupt, insolvent, being wound up or in an analogous situation
                - label: No continuation exception
                  not_all:
                    - National law requires or allows non-exclusion
                    - Authority waives exclusion having established ability to perform the contract
            - Demonstrated grave professional misconduct rendering integrity questionable
            - Sufficiently plausible indications of agreements aimed at distorting competition
            - label: Conflict of interest
              all:
                - Conflict of interest under Art. 24 Directive 2014/24/EU
                - Conflict not effectively remediable by less intrusive measures
            - label: Prior involvement
              all:
                - Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU
                - Distortion not remediable by less intrusive measures
            - label: Poor past performance
              all:
                - Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract
                - Led to early termination, damages or comparable sanctions
            - label: Failure to supply verification information
              any:
                - Serious misrepresentation on exclusion grounds or selection criteria
                - Withholding of such information
                - Inability to submit supporting documents under Art. 59 Directive 2014/24/EU
            - label: Improper conduct in the procedure
              any:
                - Undertook to unduly influence the authority's decision-making
                - Undertook to obtain confidential information conferring undue advantage
                - Negligently provided misleading information that may materially influence decisions
        - label: Ground is applied
          any:
            - Contracting authority decides to exclude
            - Member State requires exclusion
        - label: Exclusion period for the event still running
          any:
            - Within the exclusion period set by final judgment
            - Absent such a period, within the national period of at most three years from the event
        - label: No successful self-cleaning after the misconduct
          not_all:
            - Compensation for the misconduct paid or undertaken
            - Facts of the misconduct clarified by active collaboration with investigating authorities
            - Concrete measures taken to prevent further misconduct
            - Measures considered sufficient given the gravity and circumstances of the misconduct
            - Self-cleaning not barred by an effective exclusion judgment
