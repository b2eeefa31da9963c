format: 1
rules:
  outcome:
    label: Contractual term is unfair
    cite: Art. 3(1)
    all:
    - Contrary to good faith
    - label: Not individually negotiated
      cite: Art. 3(2)
      any:
      - label: Drafted in advance, beyond the consumer's influence
        all:
        - Consumer could not influence its substance
        - Drafted in advance
      - Supplier cannot prove that it was negotiated
    - Significant imbalance to the consumer's detriment
