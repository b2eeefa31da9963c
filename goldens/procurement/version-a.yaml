format: 1
rules:
  outcome:
    label: Economic operator is excluded from the procedure
    all:
    - label: Operative exclusion ground
      any:
      - label: Criminal conviction (Art. 57(1))
        all:
        - label: Contracting authority's knowledge of the conviction
          any:
          - Established by verification under Art. 59, 60 and 61
          - Otherwise aware
        - label: Conviction attributable to the operator
          any:
          - Member of its administrative, management or supervisory body convicted
          - Operator itself convicted
          - Person with powers of representation, decision or control convicted
        - Conviction by final judgment
        - label: Exclusion period still running (Art. 57(7))
          any:
          - label: Statutory exclusion period
            all:
            - No more than five years since the conviction by final judgment
            - No period set by final judgment
            - Within the maximum period under national law
          - Within an exclusion period set by final judgment
        - label: Listed offence
          any:
          - Child labour or other trafficking in human beings (Art. 2 Directive 2011/36/EU)
          - label: Corruption
            any:
            - Corruption involving officials (Art. 3 EU Anti-Corruption Convention)
            - Corruption under the national law of the contracting authority
            - Corruption under the national law of the economic operator
            - Private-sector corruption (Art. 2(1) Framework Decision 2003/568/JHA)
          - Fraud (Art. 1 Convention on the protection of the Communities' financial interests)
          - Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
          - Participation in a criminal organisation (Art. 2 Framework Decision 2008/841/JHA)
          - label: Terrorism
            any:
            - Inciting, aiding, abetting or attempting (Art. 4 Framework Decision 2002/475/JHA)
            - Offence linked to terrorist activities (Art. 3 Framework Decision 2002/475/JHA)
            - Terrorist offence (Art. 1 Framework Decision 2002/475/JHA)
        - label: No public-interest derogation (Art. 57(3), first subparagraph)
          not_all:
          - Derogation applied on an exceptional basis
          - Derogation provided for by the Member State
          - Overriding reasons relating to the public interest
        - label: No successful self-cleaning (Art. 57(6))
          not_all:
          - Measures sufficient to show reliability, given the gravity and circumstances
          - label: Self-cleaning measures proved by the operator
            all:
            - label: Clarification of the facts
              all:
              - Active collaboration with the investigating authorities
              - Facts and circumstances comprehensively clarified
            - label: Compensation for any damage
              any:
              - Compensation paid
              - No damage caused
              - Undertaking to pay compensation
            - label: Concrete measures appropriate to prevent recurrence
              all:
              - Organisational measures
              - Personnel measures
              - Technical measures
          - label: Self-cleaning not barred
            not_all:
            - Exclusion period under that judgment still running
            - Judgment effective in the Member State concerned
            - Operator excluded from procurement or concession procedures by final judgment
      - label: Discretionary exclusion ground (Art. 57(4))
        all:
        - label: Exclusion period still running (Art. 57(7))
          any:
          - label: Statutory exclusion period
            all:
            - No more than three years since the relevant event
            - No period set by final judgment
            - Within the maximum period under national law
          - Within an exclusion period set by final judgment
        - Exclusion proportionate in the individual case
        - label: Exclusion required or chosen
          any:
          - Contracting authority exercises its discretion to exclude
          - Member State requires exclusion
        - label: Exclusion situation
          any:
          - label: Breach of environmental, social or labour law (Art. 57(4)(a))
            all:
            - Demonstrated by the contracting authority by appropriate means
            - Violation of applicable obligations referred to in Art. 18(2)
          - label: Collusion (Art. 57(4)(d))
            all:
            - Indicated agreement aimed at distorting competition
            - Sufficiently plausible indications of an agreement with other economic operators
          - label: Conflict of interest (Art. 57(4)(e))
            all:
            - Conflict of interest within the meaning of Art. 24
            - No effective remedy by less intrusive measures
          - label: Deficient past performance (Art. 57(4)(g))
            all:
            - label: Qualified deficiencies
              any:
              - Persistent deficiencies
              - Significant deficiencies
            - label: Relevant prior contract
              any:
              - Concession contract
              - Contract with a contracting entity
              - Public contract
            - label: Resulting sanction
              any:
              - Damages
              - Early termination
              - Other comparable sanction
            - Substantive requirement of the contract affected
          - label: Failures of disclosure (Art. 57(4)(h))
            any:
            - label: False or withheld information
              all:
              - label: Information required for verification
                any:
                - Absence of exclusion grounds
                - Fulfilment of the selection criteria
              - label: Misconduct in supplying the information
                any:
                - Serious misrepresentation
                - Withholding
            - Inability to submit the supporting documents required under Art. 59
          - label: Grave professional misconduct (Art. 57(4)(c))
            all:
            - Demonstrated by the contracting authority by appropriate means
            - Integrity rendered questionable
            - Intent or negligence of a certain gravity
            - Wrongful conduct affecting professional credibility
          - label: Improper interference with the procedure (Art. 57(4)(i))
            any:
            - Attempt to unduly influence the contracting authority's decision-making
            - label: Misleading information
              all:
              - Actual or attempted provision of misleading information
              - At least negligence
              - Possible material influence on exclusion, selection or award decisions
            - label: Seeking confidential information
              all:
              - Attempt to obtain confidential information
              - Information may confer undue advantages in the procedure
          - label: Insolvency (Art. 57(4)(b))
            all:
            - label: Insolvency situation
              any:
              - Analogous situation under a similar national procedure
              - Arrangement with creditors
              - Assets administered by a liquidator or the court
              - Bankruptcy
              - Business activities suspended
              - Insolvency or winding-up proceedings
            - label: No continuation-of-business exception (Art. 57(4), second subparagraph)
              not_all:
              - Contracting authority has established the operator's ability to perform the contract
              - label: Non-exclusion under national law
                any:
                - Member State requires non-exclusion
                - label: Optional non-exclusion
                  all:
                  - Contracting authority chooses not to exclude
                  - Member State permits non-exclusion
          - label: Prior involvement (Art. 57(4)(f))
            all:
            - Involvement in the preparation of the procedure (Art. 41)
            - No remedy by less intrusive measures
            - Resulting distortion of competition
        - label: No successful self-cleaning (Art. 57(6))
          not_all:
          - Measures sufficient to show reliability, given the gravity and circumstances
          - label: Self-cleaning measures proved by the operator
            all:
            - label: Clarification of the facts
              all:
              - Active collaboration with the investigating authorities
              - Facts and circumstances comprehensively clarified
            - label: Compensation for any damage
              any:
              - Compensation paid
              - No damage caused
              - Undertaking to pay compensation
            - label: Concrete measures appropriate to prevent recurrence
              all:
              - Organisational measures
              - Personnel measures
              - Technical measures
          - label: Self-cleaning not barred
            not_all:
            - Exclusion period under that judgment still running
            - Judgment effective in the Member State concerned
            - Operator excluded from procurement or concession procedures by final judgment
      - label: Unpaid taxes or social security contributions (Art. 57(2))
        all:
        - label: Basis for exclusion
          any:
          - label: Exclusion on other evidence (Art. 57(2), second subparagraph)
            all:
            - Contracting authority demonstrates the breach by appropriate means
            - label: Exclusion required or chosen
              any:
              - Contracting authority exercises its discretion to exclude
              - Member State requires exclusion
          - label: Mandatory exclusion (Art. 57(2), first subparagraph)
            all:
            - label: Breach formally established
              all:
              - Final and binding effect
              - label: Governing law of the decision
                any:
                - Law of the contracting authority's Member State
                - Law of the operator's country of establishment
              - Judicial or administrative decision
            - Contracting authority aware of the breach
        - label: Breach of payment obligations
          any:
          - Social security contributions unpaid
          - Taxes unpaid
        - label: No derogation from mandatory exclusion (Art. 57(3))
          not_all:
          - Exclusion would otherwise be mandatory
          - label: Ground for derogation
            any:
            - label: Proportionality derogation
              all:
              - Derogation provided for by the Member State
              - label: Exclusion clearly disproportionate
                any:
                - Exact amount notified too late to regularise before the participation or tender deadline
                - Only minor amounts unpaid
                - Other case of clear disproportion
            - label: Public-interest derogation
              all:
              - Derogation applied on an exceptional basis
              - Derogation provided for by the Member State
              - Overriding reasons relating to the public interest
        - label: No regularisation (Art. 57(2), third subparagraph)
          none:
          - Amounts due paid, including any interest or fines
          - Binding arrangement to pay the amounts due, including any interest or fines
    - label: Participation in an ongoing procurement procedure
      all:
      - Economic operator participates or seeks to participate
      - Procurement procedure not yet concluded (Art. 57(5))
