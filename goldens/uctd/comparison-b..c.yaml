format: 1
verdict: different
findings:
- direction: gain
  where: Significant imbalance in rights and obligations
  changes:
  - added Significant departure from default law
  - added Significant imbalance on overall assessment
  - removed Significant imbalance caused by any other term
  when:
  - 'Significant departure from default law, not: Imbalance indicated by the Annex and confirmed in the case, not: Significant imbalance caused by any other term'
  - 'Significant imbalance on overall assessment, not: Imbalance indicated by the Annex and confirmed in the case, not: Significant imbalance caused by any other term'
  example: Term in a contract between trader and consumer · No individual negotiation · Significant imbalance on overall assessment · Detriment to the consumer · Contrary to good faith · not Significant imbalance caused by a term of a type listed in the Annex · not Significant imbalance caused by any other term
- direction: loss
  where: Significant imbalance in rights and obligations
  changes:
  - added Significant departure from default law
  - added Significant imbalance on overall assessment
  - removed Significant imbalance caused by any other term
  when:
  - 'Significant imbalance caused by any other term, not: Imbalance indicated by the Annex and confirmed in the case, not: Significant departure from default law, not: Significant imbalance on overall assessment'
  example: Term in a contract between a seller or supplier and a consumer · Term not individually negotiated · Contrary to the requirement of good faith · Significant imbalance caused by any other term · Imbalance is to the detriment of the consumer · not Imbalance indicated by the Annex and confirmed in the case · not Significant departure from default law · not Significant imbalance on overall assessment
assumptions:
- kind: parts
  old: Unrebutted standard term
  new: Negotiation of a standard term not proved by the trader
- kind: wording
  old: Consumer therefore unable to influence its substance
  new: No consumer influence on its substance
- kind: wording
  old: Contract is a pre-formulated standard contract on overall assessment
  new: Standard contract on overall assessment
- kind: wording
  old: Contrary to the requirement of good faith
  new: Contrary to good faith
- kind: wording
  old: Imbalance is to the detriment of the consumer
  new: Detriment to the consumer
- kind: wording
  old: Negotiation confined to other terms or aspects
  new: Term outside the negotiated part
- kind: wording
  old: Significant imbalance caused by a term of a type listed in the Annex
  new: Imbalance indicated by the Annex and confirmed in the case
- kind: wording
  old: Term drafted in advance
  new: Drafted in advance
- kind: wording
  old: Term in a contract between a seller or supplier and a consumer
  new: Term in a contract between trader and consumer
- kind: wording
  old: Term otherwise shown not to have been individually negotiated
  new: Absence of negotiation otherwise established
compared:
  matching:
  - members:
      old: Significant imbalance in the parties' contractual rights and obligations
      new: Significant imbalance in rights and obligations
  - members:
      old: Consumer therefore unable to influence its substance
      new: No consumer influence on its substance
  - members:
      old: Contract is a pre-formulated standard contract on overall assessment
      new: Standard contract on overall assessment
  - members:
      old: Contractual term is unfair
      new: Contractual term is unfair
  - members:
      old: Contrary to the requirement of good faith
      new: Contrary to good faith
  - members:
      old: Imbalance is to the detriment of the consumer
      new: Detriment to the consumer
  - members:
      old: Negotiation confined to other terms or aspects
      new: Term outside the negotiated part
  - members:
      old: Pre-drafted term
      new: Pre-formulated term
  - members:
      old: Remainder of a partly negotiated standard contract
      new: Remainder of a partly negotiated contract
  - members:
      old: Significant imbalance caused by a term of a type listed in the Annex
      new: Imbalance indicated by the Annex and confirmed in the case
  - members:
      old: Term drafted in advance
      new: Drafted in advance
  - members:
      old: Term in a contract between a seller or supplier and a consumer
      new: Term in a contract between trader and consumer
  - members:
      old: Term not individually negotiated
      new: No individual negotiation
  - members:
      old: Term otherwise shown not to have been individually negotiated
      new: Absence of negotiation otherwise established
  - members:
      old: Unfairness of the term
      new: Review of content
  - members:
      old: Unrebutted standard term
      new: Negotiation of a standard term not proved by the trader
  old:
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
