title: AI Act Art. 5(1)(g), the carve-out for law enforcement
consequence: Biometric categorisation is prohibited
source: https://eur-lex.europa.eu/eli/reg/2024/1689/oj
note: >-
  Model-written and not legal advice. The first case study of Vernie and Grabmair, "By Their Fruits You Will Know
  Them", Table 2: is law enforcement a carve-out of its own (broad), or only with a lawfully acquired dataset (narrow)?
versions:
  narrow: {rules: narrow.yaml}
  broad: {rules: broad.yaml}
comparisons:
  - {old: narrow, new: broad, gains: never}
cases:
  - name: race inferred for the police
    facts:
      "System is placed on the market, put into service for this purpose, or used": true
      Categorises individual persons by their biometric data: true
      Infers a protected trait such as race: true
      Labels or filters a lawfully acquired biometric dataset: false
      Categorises biometric data for law enforcement: true
    expect: {narrow: true, broad: false}
  - name: lawful police dataset
    facts:
      Labels or filters a lawfully acquired biometric dataset: true
      Categorises biometric data for law enforcement: true
    expect: false
