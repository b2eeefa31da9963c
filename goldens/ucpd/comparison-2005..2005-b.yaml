format: 1
verdict: different
findings:
- direction: gain
  where: Commercial practice is misleading
  changes:
  - added Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken
  - regrouped Deception (Art. 6(1)) (all of) removed
  - regrouped False or deceptive information (all of) added
  - regrouped Misleading action (Art. 6) (any of) removed
  - regrouped Misleading action (any of) added
  - regrouped Misleading action or omission (any of) removed
  - regrouped Misleading conduct (any of) added
  - regrouped Misleading omission (Art. 7) (all of) removed
  - regrouped Specific misleading conduct (Art. 6(2)) (all of) removed
  - regrouped Type of conduct (any of) removed
  - removed Transactional relevance of the conduct in its full factual context
  - removed Transactional relevance of the deception
  - removed Transactional relevance of the deficit, given the context and medium
  when:
  - 'Business-to-consumer commercial practice, Breach of a code of conduct, Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken, not: Relevant subject of the deception (as in 2005), not: Transactional relevance of the conduct in its full factual context, not: Information deficit (as in 2005)'
  - 'Business-to-consumer commercial practice, Breach of a code of conduct, Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken, not: Relevant subject of the deception (as in 2005), not: Transactional relevance of the conduct in its full factual context, not: Transactional relevance of the deficit, given the context and medium'
  - 'Business-to-consumer commercial practice, Breach of a code of conduct, Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken, not: Transactional relevance of the deception, not: Transactional relevance of the conduct in its full factual context, not: Information deficit (as in 2005)'
  - 'Business-to-consumer commercial practice, Breach of a code of conduct, Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken, not: Transactional relevance of the deception, not: Transactional relevance of the conduct in its full factual context, not: Transactional relevance of the deficit, given the context and medium'
  - 'Business-to-consumer commercial practice, Confusing marketing (as in 2005-b), Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken, not: Transactional relevance of the deception, not: Transactional relevance of the conduct in its full factual context, not: Information deficit (as in 2005)'
  - 'Business-to-consumer commercial practice, Confusing marketing (as in 2005-b), Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken, not: Transactional relevance of the deception, not: Transactional relevance of the conduct in its full factual context, not: Transactional relevance of the deficit, given the context and medium'
  - 'Business-to-consumer commercial practice, Misleading omission (as in 2005-b), Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken, not: Breach of a code of conduct, not: Relevant subject of the deception (as in 2005), not: Confusing marketing (Art. 6(2)(a)) (as in 2005), not: Transactional relevance of the deficit, given the context and medium'
  - 'Business-to-consumer commercial practice, Misleading omission (as in 2005-b), Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken, not: Breach of a code of conduct, not: Transactional relevance of the deception, not: Confusing marketing (Art. 6(2)(a)) (as in 2005), not: Transactional relevance of the deficit, given the context and medium'
  - and more
  example: Business-to-consumer commercial practice · Misleading omission · Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken · not Deceptive character · not Confusing marketing (Art. 6(2)(a)) · not Breach of a code of conduct (Art. 6(2)(b)) · not Transactional relevance of the deficit, given the context and medium
- direction: gain
  where: Confusing marketing
  changes:
  - removed Competitor's product or sign concerned
  when:
  - 'not: Competitor''s product or sign concerned, and every other condition is met'
  example: Business-to-consumer commercial practice · Marketing of a product, including comparative advertising · Creates confusion with a competitor's products or distinguishing marks · Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken · not Deceptive character · not Competitor's product or sign concerned · not Breach of a code of conduct (Art. 6(2)(b)) · not Information deficit
- direction: gain
  where: Failure to inform
  changes:
  - added Information unclear, unintelligible or ambiguous
  - regrouped Defective presentation, given the context and medium (Art. 7(2)) (any of) removed
  - regrouped Omission (Art. 7(1)) (all of) removed
  - removed Information ambiguous
  - removed Information unclear
  - removed Information unintelligible
  when:
  - 'Information unclear, unintelligible or ambiguous, not: Information omitted, not: Information unclear, not: Information unintelligible, not: Information ambiguous, and no other ground applies'
  example: Business-to-consumer commercial practice · Information is material · Information unclear, unintelligible or ambiguous · Failure not excused by limits of the medium and information made available by other means · Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken · not Deceptive character · not Confusing marketing (Art. 6(2)(a)) · not Breach of a code of conduct (Art. 6(2)(b)) · not Information not provided in the commercial practice · not Information hidden · not Information unclear · not Information unintelligible · not Information ambiguous · not Information untimely · not Undisclosed commercial intent (Art. 7(2))
- direction: gain
  where: Relevant subject matter
  changes:
  - added Trader's commitments, motives or nature of the sales process
  - regrouped Commitments and sales context (Art. 6(1)(c)) (any of) removed
  - removed Extent of the trader's commitments
  - removed Motives for the commercial practice
  - removed Nature of the sales process
  when:
  - 'Trader''s commitments, motives or nature of the sales process, not: Extent of the trader''s commitments, not: Motives for the commercial practice, not: Nature of the sales process, and no other ground applies'
  example: Business-to-consumer commercial practice · Misleading omission · Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken · not Product as such (Art. 6(1)(a)) · not Main characteristics of the product (Art. 6(1)(b)) · not Extent of the trader's commitments · not Motives for the commercial practice · not Nature of the sales process · not Statement or symbol of sponsorship or approval · not Price (Art. 6(1)(d)) · not Need for a service, part, replacement or repair (Art. 6(1)(e)) · not Nature, attributes and rights of the trader or agent (Art. 6(1)(f)) · not Consumer's rights and risks (Art. 6(1)(g)) · not Confusing marketing (Art. 6(2)(a)) · not Breach of a code of conduct (Art. 6(2)(b)) · not Transactional relevance of the deficit, given the context and medium
- direction: loss
  where: Commercial practice is misleading
  changes:
  - added Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken
  - regrouped Deception (Art. 6(1)) (all of) removed
  - regrouped False or deceptive information (all of) added
  - regrouped Misleading action (Art. 6) (any of) removed
  - regrouped Misleading action (any of) added
  - regrouped Misleading action or omission (any of) removed
  - regrouped Misleading conduct (any of) added
  - regrouped Misleading omission (Art. 7) (all of) removed
  - regrouped Specific misleading conduct (Art. 6(2)) (all of) removed
  - regrouped Type of conduct (any of) removed
  - removed Transactional relevance of the conduct in its full factual context
  - removed Transactional relevance of the deception
  - removed Transactional relevance of the deficit, given the context and medium
  when:
  - 'Business-to-consumer commercial practice, Breach of a code of conduct, Transactional relevance of the conduct in its full factual context, not: Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken'
  - 'Business-to-consumer commercial practice, Confusing marketing (Art. 6(2)(a)) (as in 2005), Transactional relevance of the conduct in its full factual context, not: Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken'
  - 'Business-to-consumer commercial practice, Information deficit (as in 2005), Transactional relevance of the deficit, given the context and medium, not: Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken'
  - 'Business-to-consumer commercial practice, Untruthfulness or deception, Relevant subject of the deception (as in 2005), Transactional relevance of the deception, not: Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken'
  example: Business-to-consumer commercial practice (Art. 2(d)) · Information deficit · Transactional relevance of the deficit, given the context and medium · not Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken
- direction: loss
  where: Failure to inform
  changes:
  - added Information unclear, unintelligible or ambiguous
  - regrouped Defective presentation, given the context and medium (Art. 7(2)) (any of) removed
  - regrouped Omission (Art. 7(1)) (all of) removed
  - removed Information ambiguous
  - removed Information unclear
  - removed Information unintelligible
  when:
  - 'Information ambiguous, not: Information omitted, not: Information unclear, unintelligible or ambiguous, and no other ground applies'
  - 'Information unclear, not: Information omitted, not: Information unclear, unintelligible or ambiguous, and no other ground applies'
  - 'Information unintelligible, not: Information omitted, not: Information unclear, unintelligible or ambiguous, and no other ground applies'
  example: Business-to-consumer commercial practice (Art. 2(d)) · Material information · Information ambiguous · Transactional relevance of the deficit, given the context and medium · not Untruthfulness or deception · not Confusing marketing · not Breach of a code of conduct · not Information omitted · not Information hidden · not Information unclear, unintelligible or ambiguous · not Information untimely · not Undisclosed commercial intent
- direction: loss
  where: Material information not properly given
  changes:
  - moved Failure not excused by limits of the medium and information made available by other means, here from "Omission (Art. 7(1))"
  when:
  - 'not: Failure not excused by limits of the medium and information made available by other means, and every other condition is met'
  example: Business-to-consumer commercial practice (Art. 2(d)) · Material information · Manner of withholding · Transactional relevance of the deficit, given the context and medium · not Untruthfulness or deception · not Confusing marketing · not Breach of a code of conduct · not Failure not excused by limits of the medium and information made available by other means · not Undisclosed commercial intent
- direction: loss
  where: Relevant subject matter
  changes:
  - added Trader's commitments, motives or nature of the sales process
  - regrouped Commitments and sales context (Art. 6(1)(c)) (any of) removed
  - removed Extent of the trader's commitments
  - removed Motives for the commercial practice
  - removed Nature of the sales process
  when:
  - 'Extent of the trader''s commitments, not: Trader''s commitments, motives or nature of the sales process, and no other ground applies'
  - 'Motives for the commercial practice, not: Trader''s commitments, motives or nature of the sales process, and no other ground applies'
  - 'Nature of the sales process, not: Trader''s commitments, motives or nature of the sales process, and no other ground applies'
  example: Business-to-consumer commercial practice (Art. 2(d)) · Information deficit · Transactional relevance of the deficit, given the context and medium · not Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken
assumptions:
- kind: headings
  old: Misleading action or omission > Misleading action (Art. 6) > Specific misleading conduct (Art. 6(2)) > Type of conduct > Confusing marketing (Art. 6(2)(a)) > Marketing of a product, including comparative advertising
  new: Misleading conduct > Misleading action > Confusing marketing > Marketing of a product, including comparative advertising
- kind: headings
  old: Misleading action or omission > Misleading omission (Art. 7) > Information deficit > Material information withheld > Manner of withholding > Defective presentation, given the context and medium (Art. 7(2)) > Information hidden
  new: Misleading conduct > Misleading omission > Material information not properly given > Failure to inform > Information hidden
- kind: headings
  old: Misleading action or omission > Misleading omission (Art. 7) > Information deficit > Material information withheld > Manner of withholding > Defective presentation, given the context and medium (Art. 7(2)) > Information untimely
  new: Misleading conduct > Misleading omission > Material information not properly given > Failure to inform > Information untimely
- kind: headings
  old: Misleading action or omission > Misleading omission (Art. 7) > Information deficit > Material information withheld > Material information > Material information in an invitation to purchase (Art. 7(4)) > Information not already apparent from the context
  new: Misleading conduct > Misleading omission > Material information not properly given > Information is material > Required in an invitation to purchase > Information not already apparent from the context
- kind: headings
  old: Misleading action or omission > Misleading omission (Art. 7) > Information deficit > Undisclosed commercial intent (Art. 7(2)) > Commercial intent not already apparent from the context
  new: Misleading conduct > Misleading omission > Undisclosed commercial intent > Commercial intent not already apparent from the context
- kind: parts
  old: Actual or likely deception of the average consumer
  new: Deceives or is likely to deceive the average consumer, even if factually correct
- kind: parts
  old: Business-to-consumer commercial practice (Art. 2(d))
  new: Business-to-consumer commercial practice
- kind: parts
  old: Consumer's rights and risks (Art. 6(1)(g))
  new: Consumer's rights or risks
- kind: parts
  old: Main characteristics of the product (Art. 6(1)(b))
  new: Main characteristics of the product
- kind: parts
  old: Nature, attributes and rights of the trader or agent (Art. 6(1)(f))
  new: Nature, attributes and rights of the trader or agent
- kind: parts
  old: Omission not excused by the medium (Art. 7(3))
  new: Failure not excused by limits of the medium and information made available by other means
- kind: parts
  old: Price (Art. 6(1)(d))
  new: Price, its calculation or a specific price advantage
- kind: parts
  old: Price information (Art. 7(4)(c))
  new: Price including taxes, or its calculation, and additional charges
- kind: parts
  old: Product as such (Art. 6(1)(a))
  new: Existence or nature of the product
- kind: parts
  old: Qualified commitment in the code (Art. 6(2)(b)(i))
  new: Commitment is firm and verifiable
- kind: parts
  old: Trader details (Art. 7(4)(b))
  new: Identity and geographical address of the trader and any principal
- kind: parts
  old: Unusual arrangements (Art. 7(4)(d))
  new: Payment, delivery, performance or complaint arrangements departing from professional diligence
- kind: wording
  old: Existence of an applicable right of withdrawal or cancellation (Art. 7(4)(e))
  new: Existence of a right of withdrawal or cancellation
- kind: wording
  old: Failure to identify the commercial intent
  new: Commercial intent not identified
- kind: wording
  old: False and therefore untruthful information
  new: Contains false information and is therefore untruthful
- kind: wording
  old: Information not provided in the commercial practice
  new: Information omitted
- kind: wording
  old: Information required by Community law on commercial communication (Art. 7(5), Annex II)
  new: Required by Community law on commercial communication, including Annex II
- kind: wording
  old: Invitation to purchase (Art. 2(i))
  new: Practice is an invitation to purchase
- kind: wording
  old: Main characteristics, as appropriate to the medium and product (Art. 7(4)(a))
  new: Main product characteristics, as appropriate to the medium and product
- kind: wording
  old: Marketing creates confusion with that product or sign
  new: Creates confusion with a competitor's products or distinguishing marks
- kind: wording
  old: Need for a service, part, replacement or repair (Art. 6(1)(e))
  new: Need for a service, part, replacement or repair
- kind: wording
  old: Needed by the average consumer for an informed transactional decision (Art. 7(1))
  new: Needed by the average consumer for an informed transactional decision
- kind: wording
  old: Non-compliance with the commitment
  new: Trader does not comply with the commitment
- kind: wording
  old: Statement or symbol of sponsorship or approval
  new: Sponsorship or approval of the trader or product
- kind: wording
  old: Trader has undertaken to be bound by a code of conduct
  new: Trader has undertaken to be bound by the code
- kind: wording
  old: Trader indicates being bound in a commercial practice (Art. 6(2)(b)(ii))
  new: Trader indicates in a commercial practice that it is bound
compared:
  matching:
  - members:
      old: Consumer's rights and risks (Art. 6(1)(g))
      new: Consumer's rights or risks
  - members:
      old: Actual or likely deception of the average consumer
      new: Deceives or is likely to deceive the average consumer, even if factually correct
  - members:
      old: Breach of a code of conduct (Art. 6(2)(b))
      new: Breach of a code of conduct
  - members:
      old: Business-to-consumer commercial practice (Art. 2(d))
      new: Business-to-consumer commercial practice
  - members:
      old: Commercial intent not already apparent from the context
      new: Commercial intent not already apparent from the context
  - members:
      old: Commercial practice is misleading
      new: Commercial practice is misleading
  - members:
      old: Confusing marketing (Art. 6(2)(a))
      new: Confusing marketing
  - members:
      old: Deceptive character
      new: Untruthfulness or deception
  - members:
      old: Existence of an applicable right of withdrawal or cancellation (Art. 7(4)(e))
      new: Existence of a right of withdrawal or cancellation
  - members:
      old: Failure to identify the commercial intent
      new: Commercial intent not identified
  - members:
      old: False and therefore untruthful information
      new: Contains false information and is therefore untruthful
  - members:
      old: Information deficit
      new: Misleading omission
  - members:
      old: Information hidden
      new: Information hidden
  - members:
      old: Information not already apparent from the context
      new: Information not already apparent from the context
  - members:
      old: Information not provided in the commercial practice
      new: Information omitted
  - members:
      old: Information required by Community law on commercial communication (Art. 7(5), Annex II)
      new: Required by Community law on commercial communication, including Annex II
  - members:
      old: Information untimely
      new: Information untimely
  - members:
      old: Invitation to purchase (Art. 2(i))
      new: Practice is an invitation to purchase
  - members:
      old: Main characteristics of the product (Art. 6(1)(b))
      new: Main characteristics of the product
  - members:
      old: Main characteristics, as appropriate to the medium and product (Art. 7(4)(a))
      new: Main product characteristics, as appropriate to the medium and product
  - members:
      old: Manner of withholding
      new: Failure to inform
  - members:
      old: Marketing creates confusion with that product or sign
      new: Creates confusion with a competitor's products or distinguishing marks
  - members:
      old: Marketing of a product, including comparative advertising
      new: Marketing of a product, including comparative advertising
  - members:
      old: Material information in an invitation to purchase (Art. 7(4))
      new: Required in an invitation to purchase
  - members:
      old: Material information withheld
      new: Material information not properly given
  - members:
      old: Material information
      new: Information is material
  - members:
      old: Nature, attributes and rights of the trader or agent (Art. 6(1)(f))
      new: Nature, attributes and rights of the trader or agent
  - members:
      old: Need for a service, part, replacement or repair (Art. 6(1)(e))
      new: Need for a service, part, replacement or repair
  - members:
      old: Needed by the average consumer for an informed transactional decision (Art. 7(1))
      new: Needed by the average consumer for an informed transactional decision
  - members:
      old: Non-compliance with the commitment
      new: Trader does not comply with the commitment
  - members:
      old: Omission not excused by the medium (Art. 7(3))
      new: Failure not excused by limits of the medium and information made available by other means
  - members:
      old: Price (Art. 6(1)(d))
      new: Price, its calculation or a specific price advantage
  - members:
      old: Price information (Art. 7(4)(c))
      new: Price including taxes, or its calculation, and additional charges
  - members:
      old: Product as such (Art. 6(1)(a))
      new: Existence or nature of the product
  - members:
      old: Qualified commitment in the code (Art. 6(2)(b)(i))
      new: Commitment is firm and verifiable
  - members:
      old: Relevant subject of the deception
      new: Relevant subject matter
  - members:
      old: Required item of information
      new: Required item of information
  - members:
      old: Statement or symbol of sponsorship or approval
      new: Sponsorship or approval of the trader or product
  - members:
      old: Trader details (Art. 7(4)(b))
      new: Identity and geographical address of the trader and any principal
  - members:
      old: Trader has undertaken to be bound by a code of conduct
      new: Trader has undertaken to be bound by the code
  - members:
      old: Trader indicates being bound in a commercial practice (Art. 6(2)(b)(ii))
      new: Trader indicates in a commercial practice that it is bound
  - members:
      old: Undisclosed commercial intent (Art. 7(2))
      new: Undisclosed commercial intent
  - members:
      old: Unusual arrangements (Art. 7(4)(d))
      new: Payment, delivery, performance or complaint arrangements departing from professional diligence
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
