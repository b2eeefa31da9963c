format: 1
rules:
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
            - label: Actual or likely deception of the average consumer
              any:
              - Deception in any other way
              - Deception through factually correct information
              - Deception through the overall presentation
            - False and therefore untruthful information
          - label: Relevant subject of the deception
            any:
            - label: Commitments and sales context (Art. 6(1)(c))
              any:
              - Extent of the trader's commitments
              - Motives for the commercial practice
              - Nature of the sales process
              - Statement or symbol of sponsorship or approval
            - label: Consumer's rights and risks (Art. 6(1)(g))
              any:
              - Other rights of the consumer
              - Right to replacement or reimbursement under Directive 1999/44/EC
              - Risks the consumer may face
            - label: Main characteristics of the product (Art. 6(1)(b))
              any:
              - Accessories
              - After-sale assistance and complaint handling
              - Availability
              - Benefits
              - Composition
              - Delivery
              - Execution
              - Fitness for purpose
              - Geographical or commercial origin
              - Method and date of manufacture or provision
              - Other main characteristic
              - Quantity
              - Results and material features of tests or checks
              - Results to be expected from use
              - Risks
              - Specification
              - Usage
            - label: Nature, attributes and rights of the trader or agent (Art. 6(1)(f))
              any:
              - Affiliation or connection
              - Assets
              - Awards and distinctions
              - Identity
              - Other attribute or right
              - Ownership of industrial, commercial or intellectual property rights
              - Qualifications
              - Status or approval
            - Need for a service, part, replacement or repair (Art. 6(1)(e))
            - label: Price (Art. 6(1)(d))
              any:
              - Amount of the price
              - Existence of a specific price advantage
              - Manner of calculating the price
            - label: Product as such (Art. 6(1)(a))
              any:
              - Existence of the product
              - Nature of the product
          - label: Transactional relevance of the deception
            any:
            - Causes the average consumer to take a different transactional decision
            - Likely to cause the average consumer to take a different transactional decision
        - label: Specific misleading conduct (Art. 6(2))
          all:
          - label: Transactional relevance of the conduct in its full factual context
            any:
            - Causes the average consumer to take a different transactional decision
            - Likely to cause the average consumer to take a different transactional decision
          - label: Type of conduct
            any:
            - label: Breach of a code of conduct (Art. 6(2)(b))
              all:
              - Non-compliance with the commitment
              - label: Qualified commitment in the code (Art. 6(2)(b)(i))
                all:
                - Capable of being verified
                - Firm rather than aspirational
              - Trader has undertaken to be bound by a code of conduct
              - Trader indicates being bound in a commercial practice (Art. 6(2)(b)(ii))
            - label: Confusing marketing (Art. 6(2)(a))
              all:
              - label: Competitor's product or sign concerned
                any:
                - Other distinguishing mark of a competitor
                - Product of a competitor
                - Trade mark of a competitor
                - Trade name of a competitor
              - Marketing creates confusion with that product or sign
              - Marketing of a product, including comparative advertising
      - label: Misleading omission (Art. 7)
        all:
        - label: Information deficit
          any:
          - label: Material information withheld
            all:
            - label: Manner of withholding
              any:
              - label: Defective presentation, given the context and medium (Art. 7(2))
                any:
                - Information ambiguous
                - Information hidden
                - Information unclear
                - Information unintelligible
                - Information untimely
              - label: Omission (Art. 7(1))
                all:
                - Information not provided in the commercial practice
                - label: Omission not excused by the medium (Art. 7(3))
                  not_all:
                  - Adequate measures to make the information available by other means
                  - Information cannot reasonably be included within those limitations
                  - Medium imposes limitations of space or time
            - label: Material information
              any:
              - Information required by Community law on commercial communication (Art. 7(5), Annex II)
              - label: Material information in an invitation to purchase (Art. 7(4))
                all:
                - Information not already apparent from the context
                - Invitation to purchase (Art. 2(i))
                - label: Required item of information
                  any:
                  - Existence of an applicable right of withdrawal or cancellation (Art. 7(4)(e))
                  - Main characteristics, as appropriate to the medium and product (Art. 7(4)(a))
                  - label: Price information (Art. 7(4)(c))
                    any:
                    - Additional freight, delivery or postal charges, where calculable in advance
                    - Manner of calculation, where the price is not calculable in advance
                    - Possibility of additional charges, where not calculable in advance
                    - Price inclusive of taxes, where calculable in advance
                  - label: Trader details (Art. 7(4)(b))
                    any:
                    - Geographical address of the trader
                    - Identity and address of any trader on whose behalf the trader acts
                    - Identity of the trader
                  - label: Unusual arrangements (Art. 7(4)(d))
                    all:
                    - label: Arrangement concerned
                      any:
                      - Complaint handling policy
                      - Delivery arrangements
                      - Payment arrangements
                      - Performance arrangements
                    - Departure from the requirements of professional diligence
              - Needed by the average consumer for an informed transactional decision (Art. 7(1))
          - label: Undisclosed commercial intent (Art. 7(2))
            all:
            - Commercial intent not already apparent from the context
            - Failure to identify the commercial intent
        - label: Transactional relevance of the deficit, given the context and medium
          any:
          - Causes the average consumer to take a different transactional decision
          - Likely to cause the average consumer to take a different transactional decision
