format: 1
verdict: different
findings:
- direction: gain
  where: Material information
  changes:
  - added Authenticity of consumer reviews (Art. 7(6))
  - added Ranking of search results (Art. 7(4a))
  when:
  - Authenticity of consumer reviews (Art. 7(6)), and no other ground applies
  - Ranking of search results (Art. 7(4a)), and no other ground applies
  example: Business-to-consumer commercial practice (Art. 2(d)) · Authenticity of consumer reviews (Art. 7(6)) · Manner of withholding · Transactional relevance of the deficit, given the context and medium · nothing else
- direction: gain
  where: Required item of information
  changes:
  - added Status of a marketplace seller (Art. 7(4)(f))
  when:
  - Status of a marketplace seller (Art. 7(4)(f)), and no other ground applies
  example: Business-to-consumer commercial practice (Art. 2(d)) · Invitation to purchase (Art. 2(i)) · Status of a marketplace seller (Art. 7(4)(f)) · Information not already apparent from the context · Manner of withholding · Transactional relevance of the deficit, given the context and medium · nothing else
- direction: gain
  where: Type of conduct
  changes:
  - added Dual-quality marketing (Art. 6(2)(c))
  when:
  - Dual-quality marketing (Art. 6(2)(c)), and no other ground applies
  example: Business-to-consumer commercial practice (Art. 2(d)) · Dual-quality marketing (Art. 6(2)(c)) · Transactional relevance of the conduct in its full factual context · nothing else
- direction: loss
  where: Arrangement concerned
  changes:
  - removed Complaint handling policy
  when:
  - Complaint handling policy, and no other ground applies
  example: Business-to-consumer commercial practice (Art. 2(d)) · Invitation to purchase (Art. 2(i)) · Complaint handling policy · Departure from the requirements of professional diligence · Information not already apparent from the context · Manner of withholding · Transactional relevance of the deficit, given the context and medium · nothing else
compared:
  old:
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
  new:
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
              - label: Dual-quality marketing (Art. 6(2)(c))
                all:
                - Good marketed in one Member State as identical to a good marketed in others
                - label: No justification for the difference
                  not_all:
                  - Difference due to legitimate factors
                  - Those factors are objective
                - label: Significant difference between the goods
                  any:
                  - Significantly different characteristics
                  - Significantly different composition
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
                - label: Authenticity of consumer reviews (Art. 7(6))
                  all:
                  - label: Information on review verification
                    any:
                    - How the trader ensures that reviews come from actual users or purchasers
                    - Whether the trader ensures that reviews come from actual users or purchasers
                  - Trader provides access to consumer reviews of products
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
                    - label: Status of a marketplace seller (Art. 7(4)(f))
                      all:
                      - Information on whether the third party has declared itself a trader
                      - Product offered by a third party on an online marketplace
                    - label: Trader details (Art. 7(4)(b))
                      any:
                      - Geographical address of the trader
                      - Identity and address of any trader on whose behalf the trader acts
                      - Identity of the trader
                    - label: Unusual arrangements (Art. 7(4)(d))
                      all:
                      - label: Arrangement concerned
                        any:
                        - Delivery arrangements
                        - Payment arrangements
                        - Performance arrangements
                      - Departure from the requirements of professional diligence
                - Needed by the average consumer for an informed transactional decision (Art. 7(1))
                - label: Ranking of search results (Art. 7(4a))
                  all:
                  - label: General ranking information due in a specific section directly and easily accessible from the results
                    any:
                    - Main parameters determining the ranking
                    - Relative importance of those parameters
                  - Not a provider of an online search engine (Art. 2(6) Regulation (EU) 2019/1150)
                  - label: Product search facility
                    all:
                    - Consumers can search by keyword, phrase or other input
                    - Search covers products offered by different traders or by consumers
            - label: Undisclosed commercial intent (Art. 7(2))
              all:
              - Commercial intent not already apparent from the context
              - Failure to identify the commercial intent
          - label: Transactional relevance of the deficit, given the context and medium
            any:
            - Causes the average consumer to take a different transactional decision
            - Likely to cause the average consumer to take a different transactional decision
