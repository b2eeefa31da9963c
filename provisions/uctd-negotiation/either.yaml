# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Contractual term is unfair
  cite: Art. 3(1)
  all:
    - label: Not individually negotiated
      cite: Art. 3(2)
      any:
        - label: Drafted in advance, beyond the consumer's influence
          all:
            - Drafted in advance
            - Consumer could not influence its substance
        - Supplier cannot prove that it was negotiated
    - Contrary to good faith
    - Significant imbalance to the consumer's detriment
