format: 1
rules:
  outcome:
    label: Commercial practice is misleading
    all:
    - Actual or likely effect on the average consumer's transactional decision
    - Business-to-consumer commercial practice
    - label: Misleading conduct
      any:
      - label: Misleading action
        any:
        - label: Breach of a code of conduct
          all:
          - Adherence indicated in a commercial practice
          - Firm and verifiable commitment
          - Non-compliance
          - Trader bound by the code
        - label: Confusing marketing
          all:
          - Confusion with a competitor's products or signs
          - Marketing of a product
        - label: Deception
          all:
          - label: Means of deception
            any:
            - False information
            - Presentation liable to deceive the average consumer
          - label: Subject of deception
            any:
            - label: Product
              any:
              - Existence or nature
              - Main characteristics
              - Need for service, parts, replacement or repair
            - label: Trader
              any:
              - Nature, attributes or rights of trader or agent
              - Sponsorship or approval
            - label: Transaction
              any:
              - Consumer's rights or risks
              - Extent of the trader's commitments
              - Motives or nature of the sales process
              - Price, its calculation or price advantage
      - label: Misleading omission
        any:
        - label: Covert commercial intent
          all:
          - Commercial intent not identified
          - Not apparent from the context
        - label: Withholding of material information
          all:
          - label: Material information
            any:
            - Community-law information requirement (incl. Annex II)
            - label: Essentials of an invitation to purchase
              all:
              - Invitation to purchase
              - label: Mandatory particular
                any:
                - Arrangements departing from professional diligence
                - Identity and address of trader or principal
                - Main product characteristics
                - Right of withdrawal or cancellation
                - Total price or its calculation and additional charges
              - Not apparent from the context
            - Needed by the average consumer for an informed decision
          - label: Not excused by the medium
            not_all:
            - Information adequately available by other means
            - Limitations of space or time
          - label: Withholding
            any:
            - Concealment
            - Omission
            - Unclear or untimely provision
