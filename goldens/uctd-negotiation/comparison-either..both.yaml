format: 1
verdict: different
findings:
- direction: loss
  where: Not individually negotiated
  changes:
  - operator any of -> all of
  when:
  - some but not all of "Drafted in advance, beyond the consumer's influence" and "Supplier cannot prove that it was negotiated"
  example: Supplier cannot prove that it was negotiated · Contrary to good faith · Significant imbalance to the consumer's detriment · not Drafted in advance, beyond the consumer's influence
compared:
  old:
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
  new:
    outcome:
      label: Contractual term is unfair
      cite: Art. 3(1)
      all:
      - Contrary to good faith
      - label: Not individually negotiated
        cite: Art. 3(2)
        all:
        - label: Drafted in advance, beyond the consumer's influence
          all:
          - Consumer could not influence its substance
          - Drafted in advance
        - Supplier cannot prove that it was negotiated
      - Significant imbalance to the consumer's detriment
