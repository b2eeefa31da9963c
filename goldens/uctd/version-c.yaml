format: 1
rules:
  outcome:
    label: Contractual term is unfair
    all:
    - label: Review of content
      all:
      - Contrary to good faith
      - Detriment to the consumer
      - label: Significant imbalance in rights and obligations
        any:
        - Imbalance indicated by the Annex and confirmed in the case
        - Significant departure from default law
        - Significant imbalance on overall assessment
    - label: Term open to review
      all:
      - label: No individual negotiation
        any:
        - Absence of negotiation otherwise established
        - Negotiation of a standard term not proved by the trader
        - label: Pre-formulated term
          all:
          - Drafted in advance
          - No consumer influence on its substance
        - label: Remainder of a partly negotiated contract
          all:
          - Standard contract on overall assessment
          - Term outside the negotiated part
      - Term in a contract between trader and consumer
