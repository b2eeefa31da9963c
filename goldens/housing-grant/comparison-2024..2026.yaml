format: 1
verdict: different
findings:
- direction: gain
  where: Full grant
  changes:
  - formula 3000 -> 3600
  when:
  - Entitled to the grant (as in 2024)
  example: age = 18 · income = 24000 · tenure = tenant · Applied in time · Resident · No exclusion
- direction: gain
  where: Of age
  changes:
  - threshold age >= 18 -> age >= 16
  when:
  - age 16 to 17
  example: age = 16 · income = 8000 · tenure = owner · Applied in time · Resident · No exclusion
compared:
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
          when: age >= 18
        - label: Resident
          cite: s. 4(1)(c)
      full_grant:
        label: Full grant
        cite: s. 5(1)
        value: '3000'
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
