format: 1
rules:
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
