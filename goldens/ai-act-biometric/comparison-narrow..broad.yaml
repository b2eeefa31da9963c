format: 1
verdict: different
findings:
- direction: loss
  where: Not carved out
  changes:
  - operator not all of -> none of
  when:
  - some but not all of "Labels or filters a lawfully acquired biometric dataset" and "Categorises biometric data for law enforcement"
  example: System is placed on the market, put into service for this purpose, or used · Categorises individual persons by their biometric data · Infers a protected trait such as race · Categorises biometric data for law enforcement · not Labels or filters a lawfully acquired biometric dataset
compared:
  old:
    outcome:
      label: Biometric categorisation is prohibited
      cite: Art. 5(1)(g)
      all:
      - Categorises individual persons by their biometric data
      - Infers a protected trait such as race
      - label: Not carved out
        cite: Art. 5(1)(g), second clause
        not_all:
        - Categorises biometric data for law enforcement
        - Labels or filters a lawfully acquired biometric dataset
      - System is placed on the market, put into service for this purpose, or used
  new:
    outcome:
      label: Biometric categorisation is prohibited
      cite: Art. 5(1)(g)
      all:
      - Categorises individual persons by their biometric data
      - Infers a protected trait such as race
      - label: Not carved out
        cite: Art. 5(1)(g), second clause
        none:
        - Categorises biometric data for law enforcement
        - Labels or filters a lawfully acquired biometric dataset
      - System is placed on the market, put into service for this purpose, or used
