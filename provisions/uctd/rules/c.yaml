# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Contractual term is unfair
  all:
    - label: Term open to review
      all:
        - Term in a contract between trader and consumer
        - label: No individual negotiation
          any:
            - label: Pre-formulated term
              all:
                - Drafted in advance
                - No consumer influence on its substance
            - label: Remainder of a partly negotiated contract
              all:
                - Term outside the negotiated part
                - Standard contract on overall assessment
            - Negotiation of a standard term not proved by the trader
            - Absence of negotiation otherwise established
    - label: Review of content
      all:
        - label: Significant imbalance in rights and obligations
          any:
            - Imbalance indicated by the Annex and confirmed in the case
            - Significant departure from default law
            - Significant imbalance on overall assessment
        - Detriment to the consumer
        - Contrary to good faith
