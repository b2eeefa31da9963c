format: 1
verdict: different
findings:
- direction: gain
  where: Highland district
  changes:
  - 'added district: Eskdown and Fernrigg'
  when:
  - district is Eskdown or Fernrigg
  example: district = Eskdown · age = 67 · settled_on = 2023-12-31
- direction: gain
  where: Settled in time
  changes:
  - threshold settled_on < date("2024-01-01") -> settled_on < date("2026-01-01")
  when:
  - settled_on 2024-01-01 to 2025-12-31
  example: settled_on = 2024-01-01 · age = 67 · district = Eskdown
- direction: loss
  where: Highland district
  changes:
  - 'removed district: Dunmarrow'
  when:
  - district is Dunmarrow
  example: age = 67 · district = Dunmarrow · settled_on = 2023-12-31
compared:
  old:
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
  new:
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
          when: district in ["Aldmoor", "Brackenfell", "Craghollow", "Eskdown", "Fernrigg"]
        - label: Settled in time
          cite: Residence Act s. 1(b)
          when: settled_on < date("2026-01-01")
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
