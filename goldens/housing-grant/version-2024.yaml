format: 1
text: |
  Housing Grant Act (an invented law), as enacted in 2024

  Section 4. Entitlement
  (1) A person is entitled to the housing grant if the person
  (a) applied within the time allowed;
  (b) is aged 18 or over;
  (c) is resident in the country; and
  (d) has a yearly income that does not exceed the ceiling.
  (2) The ceiling is 20,000 for a person who owns their home, and 24,000 for a tenant.
  (3) No grant is paid to a person who owns another home, or who has been convicted of benefit fraud.

  Section 5. Amount
  (1) The full grant is 3,000 a year.
  (2) It is reduced by 25 per cent of the amount by which the yearly income exceeds the threshold.
  (3) The threshold is 12,000 below the ceiling.
rules:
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
