title: Housing grant, built by SOLAR's Stage I
consequence: The yearly amount of the housing grant
note: >-
  An invented law: the 2026 text of the housing-grant provision. The cases are model-written. The TBox and interpreter
  are as `lawtest solar build` wrote them. One model gave every reply, in one conversation, and saw only the requests.
solar:
  cases: cases.csv
  methods: [solar]
  models: [manual/blind-claude]
  tolerance: 1%
  min_accuracy: 100%
  regenerate:
    training: training.csv
    models: [manual/blind-claude]
