format: 1
differences:
- verdict: conditional
  assumptions:
  - kind: headings
    old: Entitled to the grant > Applied in time
    new: Entitlement to the housing grant > Applied in time
  - kind: headings
    old: Entitled to the grant > No exclusion > Convicted of benefit fraud
    new: Entitlement to the housing grant > No exclusion applies > Convicted of benefit fraud
  - kind: headings
    old: Entitled to the grant > No exclusion > Owns another home
    new: Entitlement to the housing grant > No exclusion applies > Owns another home
  - kind: headings
    old: Entitled to the grant > Resident
    new: Entitlement to the housing grant > Resident
  compared:
    matching:
    - members:
        new: threshold
    - members:
        old: Applied in time
        new: Applied in time
    - members:
        old: Convicted of benefit fraud
        new: Convicted of benefit fraud
    - members:
        old: Low income
        new: Income within the ceiling
    - members:
        old: No exclusion
        new: No exclusion applies
    - members:
        old: Of age
        new: Aged 16 or over
    - members:
        old: Owns another home
        new: Owns another home
    - members:
        old: Resident
        new: Resident
    - members:
        old: Yearly grant
        new: Yearly grant
    - members:
        old: ceiling
        new: ceiling
    - members:
        old: entitled
        new: entitled
    - members:
        old: full_grant
        new: full_grant
    - members:
        old: reduction
        new: reduction
    old:
      facts:
        age:
          type: integer
          label: Age of the applicant
          min: '0'
        income:
          type: number
          label: Yearly income
          min: '0'
        tenure:
          type: choice
          label: Tenure of the home
          of:
          - owner
          - tenant
      define:
        ceiling:
          label: Ceiling
          cite: s. 4(2)
          value: 20000 if tenure == "owner" else 24000
        entitled:
          label: Entitled to the grant
          cite: s. 4
          all:
          - label: Applied in time
            cite: s. 4(1)(a)
          - label: Low income
            cite: s. 4(1)(d)
            when: income <= ceiling
          - label: No exclusion
            cite: s. 4(3)
            none:
            - Convicted of benefit fraud
            - Owns another home
          - label: Of age
            cite: s. 4(1)(b)
            when: age >= 16
          - label: Resident
            cite: s. 4(1)(c)
        full_grant:
          label: Full grant
          cite: s. 5(1)
          value: '3600'
        reduction:
          label: Reduction for income
          cite: s. 5(2), (3)
          value: 0.25 * max(0, income - (ceiling - 12000))
      outcome:
        label: Yearly grant
        cite: s. 5
        value: max(0, full_grant - reduction) if entitled else 0
    new:
      facts:
        age:
          type: integer
          label: Age of the applicant
          min: '0'
        income:
          type: number
          label: Yearly income
          min: '0'
        tenure:
          type: choice
          label: Tenure of the home
          of:
          - owner
          - tenant
      define:
        ceiling:
          label: Income ceiling
          cite: s. 4(2)
          value: 20000 if tenure == "owner" else 24000
        entitled:
          label: Entitlement to the housing grant
          cite: s. 4
          all:
          - label: Aged 16 or over
            cite: s. 4(1)(b)
            when: age >= 16
          - label: Applied in time
            cite: s. 4(1)(a)
          - label: Income within the ceiling
            cite: s. 4(1)(d)
            when: income <= ceiling
          - label: No exclusion applies
            cite: s. 4(3)
            none:
            - label: Convicted of benefit fraud
              cite: s. 4(3)
            - label: Owns another home
              cite: s. 4(3)
          - label: Resident
            cite: s. 4(1)(c)
        full_grant:
          label: Full grant
          cite: s. 5(1)
          value: '3600'
        reduction:
          label: Reduction for income
          cite: s. 5(2)
          value: 0.25 * max(0, income - threshold)
        threshold:
          label: Income threshold
          cite: s. 5(3)
          value: ceiling - 12000
      outcome:
        label: Yearly grant
        cite: ss. 4, 5
        value: full_grant - reduction if entitled else 0
- verdict: conditional
  assumptions:
  - kind: headings
    old: Entitled to the grant > Applied in time
    new: Entitlement to the housing grant > Applied in time
  - kind: headings
    old: Entitled to the grant > No exclusion > Convicted of benefit fraud
    new: Entitlement to the housing grant > No exclusion applies > Convicted of benefit fraud
  - kind: headings
    old: Entitled to the grant > No exclusion > Owns another home
    new: Entitlement to the housing grant > No exclusion applies > Owns another home
  - kind: headings
    old: Entitled to the grant > Resident
    new: Entitlement to the housing grant > Resident
  compared:
    matching:
    - members:
        new: threshold
    - members:
        old: Applied in time
        new: Applied in time
    - members:
        old: Convicted of benefit fraud
        new: Convicted of benefit fraud
    - members:
        old: Low income
        new: Income within the ceiling
    - members:
        old: No exclusion
        new: No exclusion applies
    - members:
        old: Of age
        new: Minimum age
    - members:
        old: Owns another home
        new: Owns another home
    - members:
        old: Resident
        new: Resident
    - members:
        old: Yearly grant
        new: Yearly grant
    - members:
        old: ceiling
        new: ceiling
    - members:
        old: entitled
        new: entitled
    - members:
        old: full_grant
        new: full_grant
    - members:
        old: reduction
        new: reduction
    old:
      facts:
        age:
          type: integer
          label: Age of the applicant
          min: '0'
        income:
          type: number
          label: Yearly income
          min: '0'
        tenure:
          type: choice
          label: Tenure of the home
          of:
          - owner
          - tenant
      define:
        ceiling:
          label: Ceiling
          cite: s. 4(2)
          value: 20000 if tenure == "owner" else 24000
        entitled:
          label: Entitled to the grant
          cite: s. 4
          all:
          - label: Applied in time
            cite: s. 4(1)(a)
          - label: Low income
            cite: s. 4(1)(d)
            when: income <= ceiling
          - label: No exclusion
            cite: s. 4(3)
            none:
            - Convicted of benefit fraud
            - Owns another home
          - label: Of age
            cite: s. 4(1)(b)
            when: age >= 16
          - label: Resident
            cite: s. 4(1)(c)
        full_grant:
          label: Full grant
          cite: s. 5(1)
          value: '3600'
        reduction:
          label: Reduction for income
          cite: s. 5(2), (3)
          value: 0.25 * max(0, income - (ceiling - 12000))
      outcome:
        label: Yearly grant
        cite: s. 5
        value: max(0, full_grant - reduction) if entitled else 0
    new:
      facts:
        age:
          type: integer
          label: Age of the applicant
          min: '0'
        income:
          type: number
          label: Yearly income
          min: '0'
        tenure:
          type: choice
          label: Tenure of the home
          of:
          - owner
          - tenant
      define:
        ceiling:
          label: Income ceiling
          cite: s. 4(2)
          value: 20000 if tenure == "owner" else 24000
        entitled:
          label: Entitlement to the housing grant
          cite: s. 4
          all:
          - label: Applied in time
            cite: s. 4(1)(a)
          - label: Income within the ceiling
            cite: s. 4(1)(d)
            when: income <= ceiling
          - label: Minimum age
            cite: s. 4(1)(b)
            when: age >= 16
          - label: No exclusion applies
            cite: s. 4(3)
            none:
            - label: Convicted of benefit fraud
              cite: s. 4(3)
            - label: Owns another home
              cite: s. 4(3)
          - label: Resident
            cite: s. 4(1)(c)
        full_grant:
          label: Full grant
          cite: s. 5(1)
          value: '3600'
        reduction:
          label: Reduction for income
          cite: s. 5(2)
          value: 0.25 * max(0, income - threshold)
        threshold:
          label: Income threshold
          cite: s. 5(3)
          value: ceiling - 12000
      outcome:
        label: Yearly grant
        cite: ss. 4, 5
        value: full_grant - reduction if entitled else 0
