format: 1
verdict: different
findings:
- direction: gain
  where: Commercial practice is misleading
  changes:
  - added Actual or likely effect on the average consumer's transactional decision
  - regrouped Deception (Art. 6(1)) (all of) removed
  - regrouped Deception (all of) added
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
  - 'Business-to-consumer commercial practice, Breach of a code of conduct, Actual or likely effect on the average consumer''s transactional decision, not: Relevant subject of the deception (as in 2005), not: Transactional relevance of the conduct in its full factual context, not: Information deficit (as in 2005)'
  - 'Business-to-consumer commercial practice, Breach of a code of conduct, Actual or likely effect on the average consumer''s transactional decision, not: Transactional relevance of the deception, not: Transactional relevance of the conduct in its full factual context, not: Information deficit (as in 2005)'
  - 'Business-to-consumer commercial practice, Breach of a code of conduct, Actual or likely effect on the average consumer''s transactional decision, not: Transactional relevance of the deception, not: Transactional relevance of the conduct in its full factual context, not: Transactional relevance of the deficit, given the context and medium'
  - 'Business-to-consumer commercial practice, Confusing marketing (as in 2005-c), Actual or likely effect on the average consumer''s transactional decision, not: Transactional relevance of the deception, not: Transactional relevance of the conduct in its full factual context, not: Information deficit (as in 2005)'
  - 'Business-to-consumer commercial practice, Confusing marketing (as in 2005-c), Actual or likely effect on the average consumer''s transactional decision, not: Transactional relevance of the deception, not: Transactional relevance of the conduct in its full factual context, not: Transactional relevance of the deficit, given the context and medium'
  - 'Business-to-consumer commercial practice, Misleading omission (as in 2005-c), Actual or likely effect on the average consumer''s transactional decision, not: Breach of a code of conduct, not: Relevant subject of the deception (as in 2005), not: Confusing marketing (Art. 6(2)(a)) (as in 2005), not: Transactional relevance of the deficit, given the context and medium'
  - 'Business-to-consumer commercial practice, Misleading omission (as in 2005-c), Actual or likely effect on the average consumer''s transactional decision, not: Breach of a code of conduct, not: Transactional relevance of the deception, not: Confusing marketing (Art. 6(2)(a)) (as in 2005), not: Transactional relevance of the deficit, given the context and medium'
  - and more
  example: Business-to-consumer commercial practice · Misleading omission · Actual or likely effect on the average consumer's transactional decision · not Deceptive character · not Confusing marketing (Art. 6(2)(a)) · not Breach of a code of conduct (Art. 6(2)(b)) · not Transactional relevance of the deficit, given the context and medium
- direction: gain
  where: Confusing marketing
  changes:
  - removed Competitor's product or sign concerned
  when:
  - 'not: Competitor''s product or sign concerned, and every other condition is met'
  example: Business-to-consumer commercial practice · Marketing of a product · Confusion with a competitor's products or signs · Actual or likely effect on the average consumer's transactional decision · not Deceptive character · not Competitor's product or sign concerned · not Breach of a code of conduct (Art. 6(2)(b)) · not Information deficit
- direction: gain
  where: Subject of deception
  changes:
  - added Motives or nature of the sales process
  - regrouped Commitments and sales context (Art. 6(1)(c)) (any of) removed
  - regrouped Product (any of) added
  - regrouped Trader (any of) added
  - regrouped Transaction (any of) added
  - removed Motives for the commercial practice
  - removed Nature of the sales process
  when:
  - 'Motives or nature of the sales process, not: Motives for the commercial practice, not: Nature of the sales process, and no other ground applies'
  example: Business-to-consumer commercial practice · Misleading omission · Actual or likely effect on the average consumer's transactional decision · not Product as such (Art. 6(1)(a)) · not Main characteristics of the product (Art. 6(1)(b)) · not Extent of the trader's commitments · not Motives for the commercial practice · not Nature of the sales process · not Statement or symbol of sponsorship or approval · not Price (Art. 6(1)(d)) · not Need for a service, part, replacement or repair (Art. 6(1)(e)) · not Nature, attributes and rights of the trader or agent (Art. 6(1)(f)) · not Consumer's rights and risks (Art. 6(1)(g)) · not Confusing marketing (Art. 6(2)(a)) · not Breach of a code of conduct (Art. 6(2)(b)) · not Transactional relevance of the deficit, given the context and medium
- direction: gain
  where: Withholding
  changes:
  - added Unclear or untimely provision
  - regrouped Defective presentation, given the context and medium (Art. 7(2)) (any of) removed
  - regrouped Omission (Art. 7(1)) (all of) removed
  - removed Information ambiguous
  - removed Information unclear
  - removed Information unintelligible
  - removed Information untimely
  when:
  - 'Unclear or untimely provision, not: Omission, not: Concealment, not: Information unclear, not: Information unintelligible, not: Information ambiguous, not: Information untimely'
  example: Business-to-consumer commercial practice · Material information · Unclear or untimely provision · Not excused by the medium · Actual or likely effect on the average consumer's transactional decision · not Deceptive character · not Confusing marketing (Art. 6(2)(a)) · not Breach of a code of conduct (Art. 6(2)(b)) · not Information not provided in the commercial practice · not Information hidden · not Information unclear · not Information unintelligible · not Information ambiguous · not Information untimely · not Undisclosed commercial intent (Art. 7(2))
- direction: loss
  where: Commercial practice is misleading
  changes:
  - added Actual or likely effect on the average consumer's transactional decision
  - regrouped Deception (Art. 6(1)) (all of) removed
  - regrouped Deception (all of) added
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
  - 'Business-to-consumer commercial practice, Breach of a code of conduct, Transactional relevance of the conduct in its full factual context, not: Actual or likely effect on the average consumer''s transactional decision'
  - 'Business-to-consumer commercial practice, Confusing marketing (Art. 6(2)(a)) (as in 2005), Transactional relevance of the conduct in its full factual context, not: Actual or likely effect on the average consumer''s transactional decision'
  - 'Business-to-consumer commercial practice, Information deficit (as in 2005), Transactional relevance of the deficit, given the context and medium, not: Actual or likely effect on the average consumer''s transactional decision'
  - 'Business-to-consumer commercial practice, Means of deception, Relevant subject of the deception (as in 2005), Transactional relevance of the deception, not: Actual or likely effect on the average consumer''s transactional decision'
  example: Business-to-consumer commercial practice (Art. 2(d)) · Information deficit · Transactional relevance of the deficit, given the context and medium · not Actual or likely effect on the average consumer's transactional decision
- direction: loss
  where: Not excused by the medium
  changes:
  - removed Information cannot reasonably be included within those limitations
  when:
  - 'not: Information cannot reasonably be included within those limitations, and every other condition is met'
  example: Business-to-consumer commercial practice (Art. 2(d)) · Material information · Information untimely · Transactional relevance of the deficit, given the context and medium · not Means of deception · not Confusing marketing · not Breach of a code of conduct · not Omission · not Concealment · not Unclear or untimely provision · not Covert commercial intent
- direction: loss
  where: Subject of deception
  changes:
  - added Motives or nature of the sales process
  - regrouped Commitments and sales context (Art. 6(1)(c)) (any of) removed
  - regrouped Product (any of) added
  - regrouped Trader (any of) added
  - regrouped Transaction (any of) added
  - removed Motives for the commercial practice
  - removed Nature of the sales process
  when:
  - 'Motives for the commercial practice, not: Motives or nature of the sales process, and no other ground applies'
  - 'Nature of the sales process, not: Motives or nature of the sales process, and no other ground applies'
  example: Business-to-consumer commercial practice (Art. 2(d)) · Information deficit · Transactional relevance of the deficit, given the context and medium · not Actual or likely effect on the average consumer's transactional decision
- direction: loss
  where: Withholding
  changes:
  - added Unclear or untimely provision
  - regrouped Defective presentation, given the context and medium (Art. 7(2)) (any of) removed
  - regrouped Omission (Art. 7(1)) (all of) removed
  - removed Information ambiguous
  - removed Information unclear
  - removed Information unintelligible
  - removed Information untimely
  when:
  - 'Information ambiguous, not: Omission, not: Concealment, not: Unclear or untimely provision'
  - 'Information unclear, not: Omission, not: Concealment, not: Unclear or untimely provision'
  - 'Information unintelligible, not: Omission, not: Concealment, not: Unclear or untimely provision'
  - 'Information untimely, not: Omission, not: Concealment, not: Unclear or untimely provision'
  example: Business-to-consumer commercial practice (Art. 2(d)) · Material information · Information untimely · Transactional relevance of the deficit, given the context and medium · not Means of deception · not Confusing marketing · not Breach of a code of conduct · not Omission · not Concealment · not Unclear or untimely provision · not Covert commercial intent
- direction: loss
  where: Withholding of material information
  changes:
  - moved Not excused by the medium, here from "Omission (Art. 7(1))"
  when:
  - 'not: Not excused by the medium (as in 2005-c), and every other condition is met'
  example: Business-to-consumer commercial practice (Art. 2(d)) · Material information · Manner of withholding · Transactional relevance of the deficit, given the context and medium · not Means of deception · not Confusing marketing · not Breach of a code of conduct · not Not excused by the medium · not Covert commercial intent
assumptions:
- kind: headings
  old: Misleading action or omission > Misleading action (Art. 6) > Deception (Art. 6(1)) > Relevant subject of the deception > Commitments and sales context (Art. 6(1)(c)) > Extent of the trader's commitments
  new: Misleading conduct > Misleading action > Deception > Subject of deception > Transaction > Extent of the trader's commitments
- kind: parts
  old: Actual or likely deception of the average consumer
  new: Presentation liable to deceive the average consumer
- kind: parts
  old: Business-to-consumer commercial practice (Art. 2(d))
  new: Business-to-consumer commercial practice
- kind: parts
  old: Consumer's rights and risks (Art. 6(1)(g))
  new: Consumer's rights or risks
- kind: parts
  old: Main characteristics of the product (Art. 6(1)(b))
  new: Main characteristics
- kind: parts
  old: Nature, attributes and rights of the trader or agent (Art. 6(1)(f))
  new: Nature, attributes or rights of trader or agent
- kind: parts
  old: Price (Art. 6(1)(d))
  new: Price, its calculation or price advantage
- kind: parts
  old: Price information (Art. 7(4)(c))
  new: Total price or its calculation and additional charges
- kind: parts
  old: Product as such (Art. 6(1)(a))
  new: Existence or nature
- kind: parts
  old: Qualified commitment in the code (Art. 6(2)(b)(i))
  new: Firm and verifiable commitment
- kind: parts
  old: Trader details (Art. 7(4)(b))
  new: Identity and address of trader or principal
- kind: parts
  old: Unusual arrangements (Art. 7(4)(d))
  new: Arrangements departing from professional diligence
- kind: wording
  old: Adequate measures to make the information available by other means
  new: Information adequately available by other means
- kind: wording
  old: Commercial intent not already apparent from the context
  new: Not apparent from the context
- kind: wording
  old: Existence of an applicable right of withdrawal or cancellation (Art. 7(4)(e))
  new: Right of withdrawal or cancellation
- kind: wording
  old: Failure to identify the commercial intent
  new: Commercial intent not identified
- kind: wording
  old: False and therefore untruthful information
  new: False information
- kind: wording
  old: Information hidden
  new: Concealment
- kind: wording
  old: Information not already apparent from the context
  new: Not apparent from the context
- kind: wording
  old: Information not provided in the commercial practice
  new: Omission
- kind: wording
  old: Information required by Community law on commercial communication (Art. 7(5), Annex II)
  new: Community-law information requirement (incl. Annex II)
- kind: wording
  old: Invitation to purchase (Art. 2(i))
  new: Invitation to purchase
- kind: wording
  old: Main characteristics, as appropriate to the medium and product (Art. 7(4)(a))
  new: Main product characteristics
- kind: wording
  old: Marketing creates confusion with that product or sign
  new: Confusion with a competitor's products or signs
- kind: wording
  old: Marketing of a product, including comparative advertising
  new: Marketing of a product
- kind: wording
  old: Medium imposes limitations of space or time
  new: Limitations of space or time
- kind: wording
  old: Need for a service, part, replacement or repair (Art. 6(1)(e))
  new: Need for service, parts, replacement or repair
- kind: wording
  old: Needed by the average consumer for an informed transactional decision (Art. 7(1))
  new: Needed by the average consumer for an informed decision
- kind: wording
  old: Non-compliance with the commitment
  new: Non-compliance
- kind: wording
  old: Statement or symbol of sponsorship or approval
  new: Sponsorship or approval
- kind: wording
  old: Trader has undertaken to be bound by a code of conduct
  new: Trader bound by the code
- kind: wording
  old: Trader indicates being bound in a commercial practice (Art. 6(2)(b)(ii))
  new: Adherence indicated in a commercial practice
compared:
  matching:
  - members:
      old: Consumer's rights and risks (Art. 6(1)(g))
      new: Consumer's rights or risks
  - members:
      old: Extent of the trader's commitments
      new: Extent of the trader's commitments
  - members:
      old: Actual or likely deception of the average consumer
      new: Presentation liable to deceive the average consumer
  - members:
      old: Adequate measures to make the information available by other means
      new: Information adequately available by other means
  - members:
      old: Breach of a code of conduct (Art. 6(2)(b))
      new: Breach of a code of conduct
  - members:
      old: Business-to-consumer commercial practice (Art. 2(d))
      new: Business-to-consumer commercial practice
  - members:
      old: Commercial intent not already apparent from the context
      new: Covert commercial intent > Not apparent from the context
  - members:
      old: Commercial practice is misleading
      new: Commercial practice is misleading
  - members:
      old: Confusing marketing (Art. 6(2)(a))
      new: Confusing marketing
  - members:
      old: Deceptive character
      new: Means of deception
  - members:
      old: Existence of an applicable right of withdrawal or cancellation (Art. 7(4)(e))
      new: Right of withdrawal or cancellation
  - members:
      old: Failure to identify the commercial intent
      new: Commercial intent not identified
  - members:
      old: False and therefore untruthful information
      new: False information
  - members:
      old: Information deficit
      new: Misleading omission
  - members:
      old: Information hidden
      new: Concealment
  - members:
      old: Information not already apparent from the context
      new: Essentials of an invitation to purchase > Not apparent from the context
  - members:
      old: Information not provided in the commercial practice
      new: Omission
  - members:
      old: Information required by Community law on commercial communication (Art. 7(5), Annex II)
      new: Community-law information requirement (incl. Annex II)
  - members:
      old: Invitation to purchase (Art. 2(i))
      new: Invitation to purchase
  - members:
      old: Main characteristics of the product (Art. 6(1)(b))
      new: Main characteristics
  - members:
      old: Main characteristics, as appropriate to the medium and product (Art. 7(4)(a))
      new: Main product characteristics
  - members:
      old: Manner of withholding
      new: Withholding
  - members:
      old: Marketing creates confusion with that product or sign
      new: Confusion with a competitor's products or signs
  - members:
      old: Marketing of a product, including comparative advertising
      new: Marketing of a product
  - members:
      old: Material information in an invitation to purchase (Art. 7(4))
      new: Essentials of an invitation to purchase
  - members:
      old: Material information withheld
      new: Withholding of material information
  - members:
      old: Material information
      new: Material information
  - members:
      old: Medium imposes limitations of space or time
      new: Limitations of space or time
  - members:
      old: Nature, attributes and rights of the trader or agent (Art. 6(1)(f))
      new: Nature, attributes or rights of trader or agent
  - members:
      old: Need for a service, part, replacement or repair (Art. 6(1)(e))
      new: Need for service, parts, replacement or repair
  - members:
      old: Needed by the average consumer for an informed transactional decision (Art. 7(1))
      new: Needed by the average consumer for an informed decision
  - members:
      old: Non-compliance with the commitment
      new: Non-compliance
  - members:
      old: Omission not excused by the medium (Art. 7(3))
      new: Not excused by the medium
  - members:
      old: Price (Art. 6(1)(d))
      new: Price, its calculation or price advantage
  - members:
      old: Price information (Art. 7(4)(c))
      new: Total price or its calculation and additional charges
  - members:
      old: Product as such (Art. 6(1)(a))
      new: Existence or nature
  - members:
      old: Qualified commitment in the code (Art. 6(2)(b)(i))
      new: Firm and verifiable commitment
  - members:
      old: Relevant subject of the deception
      new: Subject of deception
  - members:
      old: Required item of information
      new: Mandatory particular
  - members:
      old: Statement or symbol of sponsorship or approval
      new: Sponsorship or approval
  - members:
      old: Trader details (Art. 7(4)(b))
      new: Identity and address of trader or principal
  - members:
      old: Trader has undertaken to be bound by a code of conduct
      new: Trader bound by the code
  - members:
      old: Trader indicates being bound in a commercial practice (Art. 6(2)(b)(ii))
      new: Adherence indicated in a commercial practice
  - members:
      old: Undisclosed commercial intent (Art. 7(2))
      new: Covert commercial intent
  - members:
      old: Unusual arrangements (Art. 7(4)(d))
      new: Arrangements departing from professional diligence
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
