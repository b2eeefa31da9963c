format: 1
rules:
  outcome:
    label: Contractual term is unfair
    all:
    - label: Term not individually negotiated (Art. 3(1), (2))
      any:
      - Absence of individual negotiation otherwise established
      - label: Negotiation of a standard term unproven (Art. 3(2), third subparagraph)
        all:
        - Seller or supplier has not proved individual negotiation
        - Standard term
      - label: Pre-formulated term (Art. 3(2), first subparagraph)
        all:
        - Consumer therefore unable to influence its substance
        - label: Drafted in advance
          any:
          - Term drafted in advance for the individual contract
          - Term of a pre-formulated standard contract
      - label: Remainder of a partly negotiated contract (Art. 3(2), second subparagraph)
        all:
        - Contested content lies outside the negotiated part
        - Negotiation confined to certain aspects or to a specific term
        - Pre-formulated standard contract on an overall assessment
    - label: Term open to the fairness review
      all:
      - label: No core-term exemption (Art. 4(2))
        not_all:
        - label: Core term
          any:
          - Adequacy of the price or remuneration
          - Definition of the main subject matter of the contract
        - Exemption available under the applicable national law
        - Plain, intelligible language
      - Term does not reflect mandatory statutory or regulatory provisions (Art. 1(2))
      - label: Term of a consumer contract
        all:
        - One party is a consumer (Art. 2(b))
        - Other party is a seller or supplier (Art. 2(c))
        - Term forms part of a contract
    - label: Unfairness test (Art. 3(1))
      all:
      - label: Contrary to the requirement of good faith
        all:
        - Agreement to the term in individual negotiations could not reasonably be assumed
        - label: Lack of fair and equitable dealing
          any:
          - Consumer improperly induced to agree to the term
          - Consumer's legitimate interests disregarded
          - Superior bargaining position or knowledge exploited
          - Term or its economic consequences not transparent
      - label: Significant imbalance to the detriment of the consumer
        all:
        - label: Imbalance in the parties' contractual rights and obligations
          any:
          - Other one-sided allocation of rights, obligations or risks
          - label: Position less favourable than under the national default rules
            any:
            - Additional obligation imposed on the consumer
            - Constraint on the exercise of the consumer's rights
            - Restriction of the consumer's rights
          - Term of a type in the indicative list (Art. 3(3), Annex)
        - Imbalance is significant in the circumstances at conclusion (Art. 4(1))
        - Imbalance operates to the detriment of the consumer
        - No adequate counterbalance in the other terms of the contract
