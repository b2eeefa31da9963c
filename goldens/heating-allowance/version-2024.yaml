format: 1
rules:
  facts:
    age:
      type: integer
      label: Age of the applicant
      min: '0'
    district:
      type: text
      label: District of the main home
    settled_on:
      type: date
      label: Day on which the person settled there
  define:
    residence.outcome:
      label: Resident of the Highlands
      cite: Residence Act s. 1
      all:
      - label: Highland district
        cite: Residence Act s. 1(a)
        when: district in ["Aldmoor", "Brackenfell", "Craghollow", "Dunmarrow"]
      - label: Settled in time
        cite: Residence Act s. 1(b)
        when: settled_on < date("2024-01-01")
  outcome:
    label: Entitled to the heating allowance
    cite: s. 2
    all:
    - label: In need of warmth
      cite: s. 2(b)
      any:
      - Chronically ill
      - label: Elderly
        when: age >= 67
    - label: Resident
      cite: s. 2(a)
      when: residence.outcome
