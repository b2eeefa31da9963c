# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Economic operator is excluded from the procedure
  any:
    - label: Exclusion for criminal conviction
      all:
        - label: Relevant conviction
          all:
            - label: Listed offence
              any:
                - Criminal organisation (Art. 2 FD 2008/841/JHA)
                - Corruption (EU Corruption Convention, FD 2003/568/JHA or national law)
                - Fraud (Art. 1 PIF Convention)
                - Terrorism-related offence (Arts. 1, 3, 4 FD 2002/475/JHA)
                - Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
                - Child labour or human trafficking (Art. 2 Directive 2011/36/EU)
            - Final judgment
            - label: Attribution
              any:
                - Operator itself convicted
                - Board member or person with representative, decision or control powers convicted
            - Verified by or known to the authority
        - label: No bar to exclusion
          none:
            - National derogation for overriding public interest
            - label: Self-cleaning
              all:
                - No operative exclusion by final judgment
                - Compensation paid or undertaken
                - Comprehensive clarification through active cooperation
                - Concrete preventive measures
                - Sufficiency in view of gravity and circumstances
            - label: Exclusion period expired
              any:
                - Period set by final judgment
                - Otherwise national period of at most five years from conviction
    - label: Exclusion for tax or social security arrears
      all:
        - Breach of payment obligations
        - label: Basis of exclusion
          any:
            - label: Mandatory exclusion
              all:
                - Final and binding decision
                - Knowledge of the authority
                - label: No national derogation
                  none:
                    - Overriding public interest
                    - label: Clear disproportionality
                      any:
                        - Only minor amounts unpaid
                        - Amount notified too late to cure
                        - Other clearly disproportionate case
            - label: Discretionary exclusion
              all:
                - Proof by any appropriate means
                - Exclusion required nationally or chosen in proper discretion
        - label: No cure
          none:
            - Full payment including interest and fines
            - Binding payment arrangement
    - label: Exclusion on discretionary grounds
      all:
        - label: Ground for exclusion
          any:
            - label: Unreliability
              any:
                - Proven breach of obligations under Art. 18(2)
                - Proven grave professional misconduct impugning integrity
                - label: Poor past performance
                  all:
                    - Prior public, utility or concession contract
                    - Significant or persistent deficiencies in a substantive requirement
                    - Early termination, damages or comparable sanction
            - label: Financial incapacity
              all:
                - Insolvency, winding-up or analogous situation
                - label: No continuation exception
                  not_all:
                    - Provided for in national law
                    - Established ability to perform
            - label: Threat to fair competition
              any:
                - Plausible indications of anti-competitive agreements
                - label: Structural advantage
                  all:
                    - label: Source
                      any:
                        - Conflict of interest under Art. 24
                        - Distortion from prior involvement under Art. 41
                    - No less intrusive remedy
            - label: Misconduct in the procedure
              any:
                - Serious misrepresentation or withholding of qualification information
                - Inability to submit supporting documents under Art. 59
                - Attempt at undue influence
                - Attempt to obtain advantageous confidential information
                - Negligent supply of materially misleading information
        - Exclusion required nationally or chosen in proper discretion
        - label: No bar to exclusion
          none:
            - label: Self-cleaning
              all:
                - No operative exclusion by final judgment
                - Compensation paid or undertaken
                - Comprehensive clarification through active cooperation
                - Concrete preventive measures
                - Sufficiency in view of gravity and circumstances
            - label: Exclusion period expired
              any:
                - Period set by final judgment
                - Otherwise national period of at most three years from the event
