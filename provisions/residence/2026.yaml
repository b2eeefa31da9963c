# Model-written, for an invented law.
facts:
  district: {type: text, label: District of the main home}
  settled_on: {type: date, label: Day on which the person settled there}
outcome:
  label: Resident of the Highlands
  cite: Residence Act s. 1
  all:
    - label: Highland district
      cite: Residence Act s. 1(a)
      when: district in ["Aldmoor", "Brackenfell", "Craghollow", "Eskdown", "Fernrigg"]
    - label: Settled in time
      cite: Residence Act s. 1(b)
      when: settled_on < date("2026-01-01")
