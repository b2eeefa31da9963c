format: 1
rules:
  outcome:
    label: Economic operator is excluded from the procedure
    any:
    - label: Exclusion for criminal conviction
      all:
      - label: No bar to exclusion
        none:
        - label: Exclusion period expired
          any:
          - Otherwise national period of at most five years from conviction
          - Period set by final judgment
        - National derogation for overriding public interest
        - label: Self-cleaning
          all:
          - Compensation paid or undertaken
          - Comprehensive clarification through active cooperation
          - Concrete preventive measures
          - No operative exclusion by final judgment
          - Sufficiency in view of gravity and circumstances
      - label: Relevant conviction
        all:
        - label: Attribution
          any:
          - Board member or person with representative, decision or control powers convicted
          - Operator itself convicted
        - Final judgment
        - label: Listed offence
          any:
          - Child labour or human trafficking (Art. 2 Directive 2011/36/EU)
          - Corruption (EU Corruption Convention, FD 2003/568/JHA or national law)
          - Criminal organisation (Art. 2 FD 2008/841/JHA)
          - Fraud (Art. 1 PIF Convention)
          - Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
          - Terrorism-related offence (Arts. 1, 3, 4 FD 2002/475/JHA)
        - Verified by or known to the authority
    - label: Exclusion for tax or social security arrears
      all:
      - label: Basis of exclusion
        any:
        - label: Discretionary exclusion
          all:
          - Exclusion required nationally or chosen in proper discretion
          - Proof by any appropriate means
        - label: Mandatory exclusion
          all:
          - Final and binding decision
          - Knowledge of the authority
          - label: No national derogation
            none:
            - label: Clear disproportionality
              any:
              - Amount notified too late to cure
              - Only minor amounts unpaid
              - Other clearly disproportionate case
            - Overriding public interest
      - Breach of payment obligations
      - label: No cure
        none:
        - Binding payment arrangement
        - Full payment including interest and fines
    - label: Exclusion on discretionary grounds
      all:
      - Exclusion required nationally or chosen in proper discretion
      - label: Ground for exclusion
        any:
        - label: Financial incapacity
          all:
          - Insolvency, winding-up or analogous situation
          - label: No continuation exception
            not_all:
            - Established ability to perform
            - Provided for in national law
        - label: Misconduct in the procedure
          any:
          - Attempt at undue influence
          - Attempt to obtain advantageous confidential information
          - Inability to submit supporting documents under Art. 59
          - Negligent supply of materially misleading information
          - Serious misrepresentation or withholding of qualification information
        - label: Threat to fair competition
          any:
          - Plausible indications of anti-competitive agreements
          - label: Structural advantage
            all:
            - No less intrusive remedy
            - label: Source
              any:
              - Conflict of interest under Art. 24
              - Distortion from prior involvement under Art. 41
        - label: Unreliability
          any:
          - label: Poor past performance
            all:
            - Early termination, damages or comparable sanction
            - Prior public, utility or concession contract
            - Significant or persistent deficiencies in a substantive requirement
          - Proven breach of obligations under Art. 18(2)
          - Proven grave professional misconduct impugning integrity
      - label: No bar to exclusion
        none:
        - label: Exclusion period expired
          any:
          - Otherwise national period of at most three years from the event
          - Period set by final judgment
        - label: Self-cleaning
          all:
          - Compensation paid or undertaken
          - Comprehensive clarification through active cooperation
          - Concrete preventive measures
          - No operative exclusion by final judgment
          - Sufficiency in view of gravity and circumstances
