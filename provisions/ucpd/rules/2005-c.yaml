# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Commercial practice is misleading
  all:
    - Business-to-consumer commercial practice
    - label: Misleading conduct
      any:
        - label: Misleading action
          any:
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
                    - label: Transaction
                      any:
                        - Price, its calculation or price advantage
                        - Extent of the trader's commitments
                        - Motives or nature of the sales process
                        - Consumer's rights or risks
                    - label: Trader
                      any:
                        - Nature, attributes or rights of trader or agent
                        - Sponsorship or approval
            - label: Confusing marketing
              all:
                - Marketing of a product
                - Confusion with a competitor's products or signs
            - label: Breach of a code of conduct
              all:
                - Trader bound by the code
                - Firm and verifiable commitment
                - Adherence indicated in a commercial practice
                - Non-compliance
        - label: Misleading omission
          any:
            - label: Withholding of material information
              all:
                - label: Material information
                  any:
                    - Needed by the average consumer for an informed decision
                    - label: Essentials of an invitation to purchase
                      all:
                        - Invitation to purchase
                        - label: Mandatory particular
                          any:
                            - Main product characteristics
                            - Identity and address of trader or principal
                            - Total price or its calculation and additional charges
                            - Arrangements departing from professional diligence
                            - Right of withdrawal or cancellation
                        - Not apparent from the context
                    - Community-law information requirement (incl. Annex II)
                - label: Withholding
                  any:
                    - Omission
                    - Concealment
                    - Unclear or untimely provision
                - label: Not excused by the medium
                  not_all:
                    - Limitations of space or time
                    - Information adequately available by other means
            - label: Covert commercial intent
              all:
                - Commercial intent not identified
                - Not apparent from the context
    - Actual or likely effect on the average consumer's transactional decision
