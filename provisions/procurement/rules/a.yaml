# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Economic operator is excluded from the procedure
  all:
    - label: Participation in an ongoing procurement procedure
      all:
        - Economic operator participates or seeks to participate
        - Procurement procedure not yet concluded (Art. 57(5))
    - label: Operative exclusion ground
      any:
        - label: Criminal conviction (Art. 57(1))
          all:
            - label: Listed offence
              any:
                - Participation in a criminal organisation (Art. 2 Framework Decision 2008/841/JHA)
                - label: Corruption
                  any:
                    - Corruption involving officials (Art. 3 EU Anti-Corruption Convention)
                    - Private-sector corruption (Art. 2(1) Framework Decision 2003/568/JHA)
                    - Corruption under the national law of the contracting authority
                    - Corruption under the national law of the economic operator
                - Fraud (Art. 1 Convention on the protection of the Communities' financial interests)
                - label: Terrorism
                  any:
                    - Terrorist offence (Art. 1 Framework Decision 2002/475/JHA)
                    - Offence linked to terrorist activities (Art. 3 Framework Decision 2002/475/JHA)
                    - Inciting, aiding, abetting or attempting (Art. 4 Framework Decision 2002/475/JHA)
                - Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
                - Child labour or other trafficking in human beings (Art. 2 Directive 2011/36/EU)
            - Conviction by final judgment
            - label: Conviction attributable to the operator
              any:
                - Operator itself convicted
                - Member of its administrative, management or supervisory body convicted
                - Person with powers of representation, decision or control convicted
            - label: Contracting authority's knowledge of the conviction
              any:
                - Established by verification under Art. 59, 60 and 61
                - Otherwise aware
            - label: Exclusion period still running (Art. 57(7))
              any:
                - Within an exclusion period set by final judgment
                - label: Statutory exclusion period
                  all:
                    - No period set by final judgment
                    - Within the maximum period under national law
                    - No more than five years since the conviction by final judgment
            - label: No public-interest derogation (Art. 57(3), first subparagraph)
              not_all:
                - Derogation provided for by the Member State
                - Overriding reasons relating to the public interest
                - Derogation applied on an exceptional basis
            - label: No successful self-cleaning (Art. 57(6))
              not_all:
                - label: Self-cleaning not barred
                  not_all:
                    - Operator excluded from procurement or concession procedures by final judgment
                    - Exclusion period under that judgment still running
                    - Judgment effective in the Member State concerned
                - label: Self-cleaning measures proved by the operator
                  all:
                    - label: Compensation for any damage
                      any:
                        - Compensation paid
                        - Undertaking to pay compensation
                        - No damage caused
                    - label: Clarification of the facts
                      all:
                        - Facts and circumstances comprehensively clarified
                        - Active collaboration with the investigating authorities
                    - label: Concrete measures appropriate to prevent recurrence
                      all:
                        - Technical measures
                        - Organisational measures
                        - Personnel measures
                - Measures sufficient to show reliability, given the gravity and circumstances
        - label: Unpaid taxes or social security contributions (Art. 57(2))
          all:
            - label: Breach of payment obligations
              any:
                - Taxes unpaid
                - Social security contributions unpaid
            - label: Basis for exclusion
              any:
                - label: Mandatory exclusion (Art. 57(2), first subparagraph)
                  all:
                    - Contracting authority aware of the breach
                    - label: Breach formally established
                      all:
                        - Judicial or administrative decision
                        - Final and binding effect
                        - label: Governing law of the decision
                          any:
                            - Law of the operator's country of establishment
                            - Law of the contracting authority's Member State
                - label: Exclusion on other evidence (Art. 57(2), second subparagraph)
                  all:
                    - Contracting authority demonstrates the breach by appropriate means
                    - label: Exclusion required or chosen
                      any:
                        - Member State requires exclusion
                        - Contracting authority exercises its discretion to exclude
            - label: No regularisation (Art. 57(2), third subparagraph)
              none:
                - Amounts due paid, including any interest or fines
                - Binding arrangement to pay the amounts due, including any interest or fines
            - label: No derogation from mandatory exclusion (Art. 57(3))
              not_all:
                - Exclusion would otherwise be mandatory
                - label: Ground for derogation
                  any:
                    - label: Public-interest derogation
                      all:
                        - Derogation provided for by the Member State
                        - Overriding reasons relating to the public interest
                        - Derogation applied on an exceptional basis
                    - label: Proportionality derogation
                      all:
                        - Derogation provided for by the Member State
                        - label: Exclusion clearly disproportionate
                          any:
                            - Only minor amounts unpaid
                            - Exact amount notified too late to regularise before the participation or tender deadline
                            - Other case of clear disproportion
        - label: Discretionary exclusion ground (Art. 57(4))
          all:
            - label: Exclusion situation
              any:
                - label: Breach of environmental, social or labour law (Art. 57(4)(a))
                  all:
                    - Violation of applicable obligations referred to in Art. 18(2)
                    - Demonstrated by the contracting authority by appropriate means
                - label: Insolvency (Art. 57(4)(b))
                  all:
                    - label: Insolvency situation
                      any:
                        - Bankruptcy
                        - Insolvency or winding-up proceedings
                        - Assets administered by a liquidator or the court
                        - Arrangement with creditors
                        - Business activities suspended
                        - Analogous situation under a similar national procedure
                    - label: No continuation-of-business exception (Art. 57(4), second subparagraph)
                      not_all:
                        - Contracting authority has established the operator's ability to perform the contract
                        - label: Non-exclusion under national law
                          any:
                            - Member State requires non-exclusion
                            - label: Optional non-exclusion
                              all:
                                - Member State permits non-exclusion
                                - Contracting authority chooses not to exclude
                - label: Grave professional misconduct (Art. 57(4)(c))
                  all:
                    - Wrongful conduct affecting professional credibility
                    - Intent or negligence of a certain gravity
                    - Integrity rendered questionable
                    - Demonstrated by the contracting authority by appropriate means
                - label: Collusion (Art. 57(4)(d))
                  all:
                    - Sufficiently plausible indications of an agreement with other economic operators
                    - Indicated agreement aimed at distorting competition
                - label: Conflict of interest (Art. 57(4)(e))
                  all:
                    - Conflict of interest within the meaning of Art. 24
                    - No effective remedy by less intrusive measures
                - label: Prior involvement (Art. 57(4)(f))
                  all:
                    - Involvement in the preparation of the procedure (Art. 41)
                    - Resulting distortion of competition
                    - No remedy by less intrusive measures
                - label: Deficient past performance (Art. 57(4)(g))
                  all:
                    - label: Relevant prior contract
                      any:
                        - Public contract
                        - Contract with a contracting entity
                        - Concession contract
                    - label: Qualified deficiencies
                      any:
                        - Significant deficiencies
                        - Persistent deficiencies
                    - Substantive requirement of the contract affected
                    - label: Resulting sanction
                      any:
                        - Early termination
                        - Damages
                        - Other comparable sanction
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
                - label: Improper interference with the procedure (Art. 57(4)(i))
                  any:
                    - Attempt to unduly influence the contracting authority's decision-making
                    - label: Seeking confidential information
                      all:
                        - Attempt to obtain confidential information
                        - Information may confer undue advantages in the procedure
                    - label: Misleading information
                      all:
                        - Actual or attempted provision of misleading information
                        - At least negligence
                        - Possible material influence on exclusion, selection or award decisions
            - label: Exclusion required or chosen
              any:
                - Member State requires exclusion
                - Contracting authority exercises its discretion to exclude
            - Exclusion proportionate in the individual case
            - label: Exclusion period still running (Art. 57(7))
              any:
                - Within an exclusion period set by final judgment
                - label: Statutory exclusion period
                  all:
                    - No period set by final judgment
                    - Within the maximum period under national law
                    - No more than three years since the relevant event
            - label: No successful self-cleaning (Art. 57(6))
              not_all:
                - label: Self-cleaning not barred
                  not_all:
                    - Operator excluded from procurement or concession procedures by final judgment
                    - Exclusion period under that judgment still running
                    - Judgment effective in the Member State concerned
                - label: Self-cleaning measures proved by the operator
                  all:
                    - label: Compensation for any damage
                      any:
                        - Compensation paid
                        - Undertaking to pay compensation
                        - No damage caused
                    - label: Clarification of the facts
                      all:
                        - Facts and circumstances comprehensively clarified
                        - Active collaboration with the investigating authorities
                    - label: Concrete measures appropriate to prevent recurrence
                      all:
                        - Technical measures
                        - Organisational measures
                        - Personnel measures
                - Measures sufficient to show reliability, given the gravity and circumstances
