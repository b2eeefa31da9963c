format: 1
verdict: different
findings:
- direction: gain
  where: Contractual term is unfair
  changes:
  - regrouped Term open to the fairness review (all of) removed
  - removed No core-term exemption (Art. 4(2))
  - removed Term does not reflect mandatory statutory or regulatory provisions (Art. 1(2))
  when:
  - 'not: No core-term exemption (Art. 4(2)), and every other condition is met'
  - 'not: Term does not reflect mandatory statutory or regulatory provisions (Art. 1(2)), and every other condition is met'
  example: Term in a contract between a seller or supplier and a consumer · Term not individually negotiated · Unfairness of the term · not Term does not reflect mandatory statutory or regulatory provisions (Art. 1(2))
- direction: gain
  where: Remainder of a partly negotiated standard contract
  changes:
  - removed Negotiation confined to certain aspects or to a specific term
  when:
  - 'not: Negotiation confined to certain aspects or to a specific term, and every other condition is met'
  example: Term in a contract between a seller or supplier and a consumer · Negotiation confined to other terms or aspects · Contract is a pre-formulated standard contract on overall assessment · Contrary to the requirement of good faith · Significant imbalance in the parties' contractual rights and obligations · Imbalance is to the detriment of the consumer · not Pre-formulated term (Art. 3(2), first subparagraph) · not Negotiation confined to certain aspects or to a specific term · not Negotiation of a standard term unproven (Art. 3(2), third subparagraph) · not Absence of individual negotiation otherwise established
- direction: gain
  where: Unfairness of the term
  changes:
  - regrouped Significant imbalance to the detriment of the consumer (all of) removed
  - removed Imbalance in the parties' contractual rights and obligations
  - removed No adequate counterbalance in the other terms of the contract
  when:
  - 'not: Imbalance in the parties'' contractual rights and obligations, and every other condition is met'
  - 'not: No adequate counterbalance in the other terms of the contract, and every other condition is met'
  example: Term in a contract between a seller or supplier and a consumer · Term not individually negotiated · Contrary to the requirement of good faith · Significant imbalance in the parties' contractual rights and obligations · Imbalance is to the detriment of the consumer · not Imbalance in the parties' contractual rights and obligations
assumptions:
- kind: headings
  old: Term not individually negotiated (Art. 3(1), (2)) > Negotiation of a standard term unproven (Art. 3(2), third subparagraph) > Seller or supplier has not proved individual negotiation
  new: Term not individually negotiated > Unrebutted standard term > Seller or supplier has not proved individual negotiation
- kind: headings
  old: Term not individually negotiated (Art. 3(1), (2)) > Pre-formulated term (Art. 3(2), first subparagraph) > Consumer therefore unable to influence its substance
  new: Term not individually negotiated > Pre-drafted term > Consumer therefore unable to influence its substance
- kind: parts
  old: Contrary to the requirement of good faith
  new: Contrary to the requirement of good faith
- kind: parts
  old: Drafted in advance
  new: Term drafted in advance
- kind: parts
  old: Imbalance is significant in the circumstances at conclusion (Art. 4(1))
  new: Significant imbalance in the parties' contractual rights and obligations
- kind: parts
  old: Term of a consumer contract
  new: Term in a contract between a seller or supplier and a consumer
- kind: wording
  old: Absence of individual negotiation otherwise established
  new: Term otherwise shown not to have been individually negotiated
- kind: wording
  old: Contested content lies outside the negotiated part
  new: Negotiation confined to other terms or aspects
- kind: wording
  old: Imbalance operates to the detriment of the consumer
  new: Imbalance is to the detriment of the consumer
- kind: wording
  old: Pre-formulated standard contract on an overall assessment
  new: Contract is a pre-formulated standard contract on overall assessment
- kind: wording
  old: Standard term
  new: Term is a standard term
compared:
  matching:
  - members:
      old: Absence of individual negotiation otherwise established
      new: Term otherwise shown not to have been individually negotiated
  - members:
      old: Consumer therefore unable to influence its substance
      new: Consumer therefore unable to influence its substance
  - members:
      old: Contested content lies outside the negotiated part
      new: Negotiation confined to other terms or aspects
  - members:
      old: Contractual term is unfair
      new: Contractual term is unfair
  - members:
      old: Contrary to the requirement of good faith
      new: Contrary to the requirement of good faith
  - members:
      old: Drafted in advance
      new: Term drafted in advance
  - members:
      old: Imbalance is significant in the circumstances at conclusion (Art. 4(1))
      new: Significant imbalance in the parties' contractual rights and obligations
  - members:
      old: Imbalance operates to the detriment of the consumer
      new: Imbalance is to the detriment of the consumer
  - members:
      old: Negotiation of a standard term unproven (Art. 3(2), third subparagraph)
      new: Unrebutted standard term
  - members:
      old: Pre-formulated standard contract on an overall assessment
      new: Contract is a pre-formulated standard contract on overall assessment
  - members:
      old: Pre-formulated term (Art. 3(2), first subparagraph)
      new: Pre-drafted term
  - members:
      old: Remainder of a partly negotiated contract (Art. 3(2), second subparagraph)
      new: Remainder of a partly negotiated standard contract
  - members:
      old: Seller or supplier has not proved individual negotiation
      new: Seller or supplier has not proved individual negotiation
  - members:
      old: Standard term
      new: Term is a standard term
  - members:
      old: Term not individually negotiated (Art. 3(1), (2))
      new: Term not individually negotiated
  - members:
      old: Term of a consumer contract
      new: Term in a contract between a seller or supplier and a consumer
  - members:
      old: Unfairness test (Art. 3(1))
      new: Unfairness of the term
  old:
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
  new:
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
