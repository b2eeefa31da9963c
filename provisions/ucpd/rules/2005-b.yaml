# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Commercial practice is misleading
  all:
    - Business-to-consumer commercial practice
    - label: Misleading conduct
      any:
        - label: Misleading action
          any:
            - label: False or deceptive information
              all:
                - label: Untruthfulness or deception
                  any:
                    - Contains false information and is therefore untruthful
                    - Deceives or is likely to deceive the average consumer, even if factually correct
                - label: Relevant subject matter
                  any:
                    - Existence or nature of the product
                    - Main characteristics of the product
                    - Trader's commitments, motives or nature of the sales process
                    - Sponsorship or approval of the trader or product
                    - Price, its calculation or a specific price advantage
                    - Need for a service, part, replacement or repair
                    - Nature, attributes and rights of the trader or agent
                    - Consumer's rights or risks
            - label: Confusing marketing
              all:
                - Marketing of a product, including comparative advertising
                - Creates confusion with a competitor's products or distinguishing marks
            - label: Breach of a code of conduct
              all:
                - Trader has undertaken to be bound by the code
                - Commitment is firm and verifiable
                - Trader indicates in a commercial practice that it is bound
                - Trader does not comply with the commitment
        - label: Misleading omission
          any:
            - label: Material information not properly given
              all:
                - label: Information is material
                  any:
                    - Needed by the average consumer for an informed transactional decision
                    - label: Required in an invitation to purchase
                      all:
                        - Practice is an invitation to purchase
                        - label: Required item of information
                          any:
                            - Main product characteristics, as appropriate to the medium and product
                            - Identity and geographical address of the trader and any principal
                            - Price including taxes, or its calculation, and additional charges
                            - Payment, delivery, performance or complaint arrangements departing from professional diligence
                            - Existence of a right of withdrawal or cancellation
                        - Information not already apparent from the context
                    - Required by Community law on commercial communication, including Annex II
                - label: Failure to inform
                  any:
                    - Information omitted
                    - Information hidden
                    - Information unclear, unintelligible or ambiguous
                    - Information untimely
                - Failure not excused by limits of the medium and information made available by other means
            - label: Undisclosed commercial intent
              all:
                - Commercial intent not identified
                - Commercial intent not already apparent from the context
    - Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken
