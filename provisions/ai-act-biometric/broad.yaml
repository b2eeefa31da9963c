# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Biometric categorisation is prohibited
  cite: Art. 5(1)(g)
  all:
    - System is placed on the market, put into service for this purpose, or used
    - Categorises individual persons by their biometric data
    - Infers a protected trait such as race
    - label: Not carved out
      cite: Art. 5(1)(g), second clause
      none:
        - Labels or filters a lawfully acquired biometric dataset
        - Categorises biometric data for law enforcement
