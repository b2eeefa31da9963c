format: 1
rules:
  outcome:
    label: Commercial practice is misleading
    all:
    - Business-to-consumer commercial practice
    - Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken
    - label: Misleading conduct
      any:
      - label: Misleading action
        any:
        - label: Breach of a code of conduct
          all:
          - Commitment is firm and verifiable
          - Trader does not comply with the commitment
          - Trader has undertaken to be bound by the code
          - Trader indicates in a commercial practice that it is bound
        - label: Confusing marketing
          all:
          - Creates confusion with a competitor's products or distinguishing marks
          - Marketing of a product, including comparative advertising
        - label: False or deceptive information
          all:
          - label: Relevant subject matter
            any:
            - Consumer's rights or risks
            - Existence or nature of the product
            - Main characteristics of the product
            - Nature, attributes and rights of the trader or agent
            - Need for a service, part, replacement or repair
            - Price, its calculation or a specific price advantage
            - Sponsorship or approval of the trader or product
            - Trader's commitments, motives or nature of the sales process
          - label: Untruthfulness or deception
            any:
            - Contains false information and is therefore untruthful
            - Deceives or is likely to deceive the average consumer, even if factually correct
      - label: Misleading omission
        any:
        - label: Material information not properly given
          all:
          - Failure not excused by limits of the medium and information made available by other means
          - label: Failure to inform
            any:
            - Information hidden
            - Information omitted
            - Information unclear, unintelligible or ambiguous
            - Information untimely
          - label: Information is material
            any:
            - Needed by the average consumer for an informed transactional decision
            - Required by Community law on commercial communication, including Annex II
            - label: Required in an invitation to purchase
              all:
              - Information not already apparent from the context
              - Practice is an invitation to purchase
              - label: Required item of information
                any:
                - Existence of a right of withdrawal or cancellation
                - Identity and geographical address of the trader and any principal
                - Main product characteristics, as appropriate to the medium and product
                - Payment, delivery, performance or complaint arrangements departing from professional diligence
                - Price including taxes, or its calculation, and additional charges
        - label: Undisclosed commercial intent
          all:
          - Commercial intent not already apparent from the context
          - Commercial intent not identified
