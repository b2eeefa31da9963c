# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Commercial practice is misleading
  all:
    - label: Business-to-consumer commercial practice (Art. 2(d))
      all:
        - Conduct or communication of a trader
        - Directed at consumers
        - Directly connected with the promotion, sale or supply of a product
    - label: Misleading action or omission
      any:
        - label: Misleading action (Art. 6)
          any:
            - label: Deception (Art. 6(1))
              all:
                - label: Deceptive character
                  any:
                    - False and therefore untruthful information
                    - label: Actual or likely deception of the average consumer
                      any:
                        - Deception through the overall presentation
                        - Deception through factually correct information
                        - Deception in any other way
                - label: Relevant subject of the deception
                  any:
                    - label: Product as such (Art. 6(1)(a))
                      any:
                        - Existence of the product
                        - Nature of the product
                    - label: Main characteristics of the product (Art. 6(1)(b))
                      any:
                        - Availability
                        - Benefits
                        - Risks
                        - Execution
                        - Composition
                        - Accessories
                        - After-sale assistance and complaint handling
                        - Method and date of manufacture or provision
                        - Delivery
                        - Fitness for purpose
                        - Usage
                        - Quantity
                        - Specification
                        - Geographical or commercial origin
                        - Results to be expected from use
                        - Results and material features of tests or checks
                        - Other main characteristic
                    - label: Commitments and sales context (Art. 6(1)(c))
                      any:
                        - Extent of the trader's commitments
                        - Motives for the commercial practice
                        - Nature of the sales process
                        - Statement or symbol of sponsorship or approval
                    - label: Price (Art. 6(1)(d))
                      any:
                        - Amount of the price
                        - Manner of calculating the price
                        - Existence of a specific price advantage
                    - Need for a service, part, replacement or repair (Art. 6(1)(e))
                    - label: Nature, attributes and rights of the trader or agent (Art. 6(1)(f))
                      any:
                        - Identity
                        - Assets
                        - Qualifications
                        - Status or approval
                        - Affiliation or connection
                        - Ownership of industrial, commercial or intellectual property rights
                        - Awards and distinctions
                        - Other attribute or right
                    - label: Consumer's rights and risks (Art. 6(1)(g))
                      any:
                        - Right to replacement or reimbursement under Directive 1999/44/EC
                        - Other rights of the consumer
                        - Risks the consumer may face
                - label: Transactional relevance of the deception
                  any:
                    - Causes the average consumer to take a different transactional decision
                    - Likely to cause the average consumer to take a different transactional decision
            - label: Specific misleading conduct (Art. 6(2))
              all:
                - label: Type of conduct
                  any:
                    - label: Confusing marketing (Art. 6(2)(a))
                      all:
                        - Marketing of a product, including comparative advertising
                        - label: Competitor's product or sign concerned
                          any:
                            - Product of a competitor
                            - Trade mark of a competitor
                            - Trade name of a competitor
                            - Other distinguishing mark of a competitor
                        - Marketing creates confusion with that product or sign
                    - label: Breach of a code of conduct (Art. 6(2)(b))
                      all:
                        - Trader has undertaken to be bound by a code of conduct
                        - label: Qualified commitment in the code (Art. 6(2)(b)(i))
                          all:
                            - Firm rather than aspirational
                            - Capable of being verified
                        - Trader indicates being bound in a commercial practice (Art. 6(2)(b)(ii))
                        - Non-compliance with the commitment
                - label: Transactional relevance of the conduct in its full factual context
                  any:
                    - Causes the average consumer to take a different transactional decision
                    - Likely to cause the average consumer to take a different transactional decision
        - label: Misleading omission (Art. 7)
          all:
            - label: Information deficit
              any:
                - label: Material information withheld
                  all:
                    - label: Material information
                      any:
                        - Needed by the average consumer for an informed transactional decision (Art. 7(1))
                        - label: Material information in an invitation to purchase (Art. 7(4))
                          all:
                            - Invitation to purchase (Art. 2(i))
                            - label: Required item of information
                              any:
                                - Main characteristics, as appropriate to the medium and product (Art. 7(4)(a))
                                - label: Trader details (Art. 7(4)(b))
                                  any:
                                    - Identity of the trader
                                    - Geographical address of the trader
                                    - Identity and address of any trader on whose behalf the trader acts
                                - label: Price information (Art. 7(4)(c))
                                  any:
                                    - Price inclusive of taxes, where calculable in advance
                                    - Manner of calculation, where the price is not calculable in advance
                                    - Additional freight, delivery or postal charges, where calculable in advance
                                    - Possibility of additional charges, where not calculable in advance
                                - label: Unusual arrangements (Art. 7(4)(d))
                                  all:
                                    - label: Arrangement concerned
                                      any:
                                        - Payment arrangements
                                        - Delivery arrangements
                                        - Performance arrangements
                                        - Complaint handling policy
                                    - Departure from the requirements of professional diligence
                                - Existence of an applicable right of withdrawal or cancellation (Art. 7(4)(e))
                            - Information not already apparent from the context
                        - Information required by Community law on commercial communication (Art. 7(5), Annex II)
                    - label: Manner of withholding
                      any:
                        - label: Omission (Art. 7(1))
                          all:
                            - Information not provided in the commercial practice
                            - label: Omission not excused by the medium (Art. 7(3))
                              not_all:
                                - Medium imposes limitations of space or time
                                - Information cannot reasonably be included within those limitations
                                - Adequate measures to make the information available by other means
                        - label: Defective presentation, given the context and medium (Art. 7(2))
                          any:
                            - Information hidden
                            - Information unclear
                            - Information unintelligible
                            - Information ambiguous
                            - Information untimely
                - label: Undisclosed commercial intent (Art. 7(2))
                  all:
                    - Failure to identify the commercial intent
                    - Commercial intent not already apparent from the context
            - label: Transactional relevance of the deficit, given the context and medium
              any:
                - Causes the average consumer to take a different transactional decision
                - Likely to cause the average consumer to take a different transactional decision
