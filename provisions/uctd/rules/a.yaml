# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Contractual term is unfair
  all:
    - label: Term open to the fairness review
      all:
        - label: Term of a consumer contract
          all:
            - Term forms part of a contract
            - One party is a consumer (Art. 2(b))
            - Other party is a seller or supplier (Art. 2(c))
        - Term does not reflect mandatory statutory or regulatory provisions (Art. 1(2))
        - label: No core-term exemption (Art. 4(2))
          not_all:
            - label: Core term
              any:
                - Definition of the main subject matter of the contract
                - Adequacy of the price or remuneration
            - Plain, intelligible language
            - Exemption available under the applicable national law
    - label: Term not individually negotiated (Art. 3(1), (2))
      any:
        - label: Pre-formulated term (Art. 3(2), first subparagraph)
          all:
            - label: Drafted in advance
              any:
                - Term of a pre-formulated standard contract
                - Term drafted in advance for the individual contract
            - Consumer therefore unable to influence its substance
        - label: Remainder of a partly negotiated contract (Art. 3(2), second subparagraph)
          all:
            - Negotiation confined to certain aspects or to a specific term
            - Contested content lies outside the negotiated part
            - Pre-formulated standard contract on an overall assessment
        - label: Negotiation of a standard term unproven (Art. 3(2), third subparagraph)
          all:
            - Standard term
            - Seller or supplier has not proved individual negotiation
        - Absence of individual negotiation otherwise established
    - label: Unfairness test (Art. 3(1))
      all:
        - label: Significant imbalance to the detriment of the consumer
          all:
            - label: Imbalance in the parties' contractual rights and obligations
              any:
                - label: Position less favourable than under the national default rules
                  any:
                    - Restriction of the consumer's rights
                    - Constraint on the exercise of the consumer's rights
                    - Additional obligation imposed on the consumer
                - Term of a type in the indicative list (Art. 3(3), Annex)
                - Other one-sided allocation of rights, obligations or risks
            - Imbalance operates to the detriment of the consumer
            - Imbalance is significant in the circumstances at conclusion (Art. 4(1))
            - No adequate counterbalance in the other terms of the contract
        - label: Contrary to the requirement of good faith
          all:
            - label: Lack of fair and equitable dealing
              any:
                - Consumer's legitimate interests disregarded
                - Superior bargaining position or knowledge exploited
                - Consumer improperly induced to agree to the term
                - Term or its economic consequences not transparent
            - Agreement to the term in individual negotiations could not reasonably be assumed
