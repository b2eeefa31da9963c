# Model-written, for an invented law.
use:
  residence: ../residence/2024.yaml
facts:
  age: {type: integer, min: 0, label: Age of the applicant}
outcome:
  label: Entitled to the heating allowance
  cite: s. 2
  all:
    - label: Resident
      cite: s. 2(a)
      when: residence.outcome
    - label: In need of warmth
      cite: s. 2(b)
      any:
        - label: Elderly
          when: age >= 67
        - Chronically ill
