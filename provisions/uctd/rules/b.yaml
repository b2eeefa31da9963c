# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Contractual term is unfair
  all:
    - Term in a contract between a seller or supplier and a consumer
    - label: Term not individually negotiated
      any:
        - label: Pre-drafted term
          all:
            - Term drafted in advance
            - Consumer therefore unable to influence its substance
        - label: Remainder of a partly negotiated standard contract
          all:
            - Negotiation confined to other terms or aspects
            - Contract is a pre-formulated standard contract on overall assessment
        - label: Unrebutted standard term
          all:
            - Term is a standard term
            - Seller or supplier has not proved individual negotiation
        - Term otherwise shown not to have been individually negotiated
    - label: Unfairness of the term
      all:
        - Contrary to the requirement of good faith
        - label: Significant imbalance in the parties' contractual rights and obligations
          any:
            - Significant imbalance caused by a term of a type listed in the Annex
            - Significant imbalance caused by any other term
        - Imbalance is to the detriment of the consumer
