# Model-written, for an invented law.
facts:
  age: {type: integer, min: 0, label: Age of the applicant}
  income: {type: number, min: 0, label: Yearly income}
  tenure: {type: choice, of: [owner, tenant], label: Tenure of the home}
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
      - label: Of age
        cite: s. 4(1)(b)
        when: age >= 18
      - label: Resident
        cite: s. 4(1)(c)
      - label: Low income
        cite: s. 4(1)(d)
        when: income <= ceiling
      - label: No exclusion
        cite: s. 4(3)
        none:
          - Owns another home
          - Convicted of benefit fraud
  full_grant:
    label: Full grant
    cite: s. 5(1)
    value: 3000
  reduction:
    label: Reduction for income
    cite: s. 5(2), (3)
    value: 0.25 * max(0, income - (ceiling - 12000))
outcome:
  label: Yearly grant
  cite: s. 5
  value: max(0, full_grant - reduction) if entitled else 0
