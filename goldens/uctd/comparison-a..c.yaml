format: 1
verdict: different
findings:
- direction: gain
  where: Contractual term is unfair
  changes:
  - regrouped Term open to review (all of) added
  - regrouped Term open to the fairness review (all of) removed
  - removed No core-term exemption (Art. 4(2))
  - removed Term does not reflect mandatory statutory or regulatory provisions (Art. 1(2))
  when:
  - 'not: No core-term exemption (Art. 4(2)), and every other condition is met'
  - 'not: Term does not reflect mandatory statutory or regulatory provisions (Art. 1(2)), and every other condition is met'
  example: Term in a contract between trader and consumer · No individual negotiation · Review of content · not Term does not reflect mandatory statutory or regulatory provisions (Art. 1(2))
- direction: gain
  where: Remainder of a partly negotiated contract
  changes:
  - removed Negotiation confined to certain aspects or to a specific term
  when:
  - 'not: Negotiation confined to certain aspects or to a specific term, and every other condition is met'
  example: Term in a contract between trader and consumer · Term outside the negotiated part · Standard contract on overall assessment · Significant imbalance in rights and obligations · Detriment to the consumer · Contrary to good faith · not Pre-formulated term (Art. 3(2), first subparagraph) · not Negotiation confined to certain aspects or to a specific term · not Negotiation of a standard term unproven (Art. 3(2), third subparagraph) · not Absence of individual negotiation otherwise established
- direction: gain
  where: Review of content
  changes:
  - regrouped Significant imbalance to the detriment of the consumer (all of) removed
  - removed Imbalance in the parties' contractual rights and obligations
  - removed No adequate counterbalance in the other terms of the contract
  when:
  - 'not: Imbalance in the parties'' contractual rights and obligations, and every other condition is met'
  - 'not: No adequate counterbalance in the other terms of the contract, and every other condition is met'
  example: Term in a contract between trader and consumer · No individual negotiation · Significant imbalance in rights and obligations · Detriment to the consumer · Contrary to good faith · not Imbalance in the parties' contractual rights and obligations
assumptions:
- kind: parts
  old: Contrary to the requirement of good faith
  new: Contrary to good faith
- kind: parts
  old: Drafted in advance
  new: Drafted in advance
- kind: parts
  old: Imbalance is significant in the circumstances at conclusion (Art. 4(1))
  new: Significant imbalance in rights and obligations
- kind: parts
  old: Negotiation of a standard term unproven (Art. 3(2), third subparagraph)
  new: Negotiation of a standard term not proved by the trader
- kind: parts
  old: Term of a consumer contract
  new: Term in a contract between trader and consumer
- kind: wording
  old: Absence of individual negotiation otherwise established
  new: Absence of negotiation otherwise established
- kind: wording
  old: Consumer therefore unable to influence its substance
  new: No consumer influence on its substance
- kind: wording
  old: Contested content lies outside the negotiated part
  new: Term outside the negotiated part
- kind: wording
  old: Imbalance operates to the detriment of the consumer
  new: Detriment to the consumer
- kind: wording
  old: Pre-formulated standard contract on an overall assessment
  new: Standard contract on overall assessment
compared:
  matching:
  - members:
      old: Absence of individual negotiation otherwise established
      new: Absence of negotiation otherwise established
  - members:
      old: Consumer therefore unable to influence its substance
      new: No consumer influence on its substance
  - members:
      old: Contested content lies outside the negotiated part
      new: Term outside the negotiated part
  - members:
      old: Contractual term is unfair
      new: Contractual term is unfair
  - members:
      old: Contrary to the requirement of good faith
      new: Contrary to good faith
  - members:
      old: Drafted in advance
      new: Drafted in advance
  - members:
      old: Imbalance is significant in the circumstances at conclusion (Art. 4(1))
      new: Significant imbalance in rights and obligations
  - members:
      old: Imbalance operates to the detriment of the consumer
      new: Detriment to the consumer
  - members:
      old: Negotiation of a standard term unproven (Art. 3(2), third subparagraph)
      new: Negotiation of a standard term not proved by the trader
  - members:
      old: Pre-formulated standard contract on an overall assessment
      new: Standard contract on overall assessment
  - members:
      old: Pre-formulated term (Art. 3(2), first subparagraph)
      new: Pre-formulated term
  - members:
      old: Remainder of a partly negotiated contract (Art. 3(2), second subparagraph)
      new: Remainder of a partly negotiated contract
  - members:
      old: Term not individually negotiated (Art. 3(1), (2))
      new: No individual negotiation
  - members:
      old: Term of a consumer contract
      new: Term in a contract between trader and consumer
  - members:
      old: Unfairness test (Art. 3(1))
      new: Review of content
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
