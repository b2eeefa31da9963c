format: 1
rules:
  outcome:
    label: Contractual term is unfair
    all:
    - Term in a contract between a seller or supplier and a consumer
    - label: Term not individually negotiated
      any:
      - label: Pre-drafted term
        all:
        - Consumer therefore unable to influence its substance
        - Term drafted in advance
      - label: Remainder of a partly negotiated standard contract
        all:
        - Contract is a pre-formulated standard contract on overall assessment
        - Negotiation confined to other terms or aspects
      - Term otherwise shown not to have been individually negotiated
      - label: Unrebutted standard term
        all:
        - Seller or supplier has not proved individual negotiation
        - Term is a standard term
    - label: Unfairness of the term
      all:
      - Contrary to the requirement of good faith
      - Imbalance is to the detriment of the consumer
      - label: Significant imbalance in the parties' contractual rights and obligations
        any:
        - Significant imbalance caused by a term of a type listed in the Annex
        - Significant imbalance caused by any other term
