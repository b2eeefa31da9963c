format: 1
verdict: different
findings:
- direction: gain
  where: Subject of deception
  changes:
  - added Extent of the trader's commitments
  - added Motives or nature of the sales process
  - regrouped Product (any of) added
  - regrouped Trader (any of) added
  - regrouped Transaction (any of) added
  - removed Trader's commitments, motives or nature of the sales process
  when:
  - 'Extent of the trader''s commitments, not: Trader''s commitments, motives or nature of the sales process, and no other ground applies'
  - 'Motives or nature of the sales process, not: Trader''s commitments, motives or nature of the sales process, and no other ground applies'
  example: Business-to-consumer commercial practice · Means of deception · Motives or nature of the sales process · Actual or likely effect on the average consumer's transactional decision · not Existence or nature of the product · not Main characteristics of the product · not Trader's commitments, motives or nature of the sales process · not Sponsorship or approval of the trader or product · not Price, its calculation or a specific price advantage · not Need for a service, part, replacement or repair · not Nature, attributes and rights of the trader or agent · not Consumer's rights or risks · not Confusing marketing · not Breach of a code of conduct · not Misleading omission
- direction: gain
  where: Withholding
  changes:
  - added Unclear or untimely provision
  - removed Information unclear, unintelligible or ambiguous
  - removed Information untimely
  when:
  - 'Unclear or untimely provision, not: Information unclear, unintelligible or ambiguous, not: Information untimely, and no other ground applies'
  example: Business-to-consumer commercial practice · Material information · Unclear or untimely provision · Not excused by the medium · Actual or likely effect on the average consumer's transactional decision · not Misleading action · not Information omitted · not Information hidden · not Information unclear, unintelligible or ambiguous · not Information untimely · not Undisclosed commercial intent
- direction: loss
  where: Subject of deception
  changes:
  - added Extent of the trader's commitments
  - added Motives or nature of the sales process
  - regrouped Product (any of) added
  - regrouped Trader (any of) added
  - regrouped Transaction (any of) added
  - removed Trader's commitments, motives or nature of the sales process
  when:
  - 'Trader''s commitments, motives or nature of the sales process, not: Extent of the trader''s commitments, not: Motives or nature of the sales process, and no other ground applies'
  example: Business-to-consumer commercial practice · Untruthfulness or deception · Trader's commitments, motives or nature of the sales process · Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken · not Existence or nature · not Main characteristics · not Need for service, parts, replacement or repair · not Price, its calculation or price advantage · not Extent of the trader's commitments · not Motives or nature of the sales process · not Consumer's rights or risks · not Nature, attributes or rights of trader or agent · not Sponsorship or approval · not Confusing marketing · not Breach of a code of conduct · not Misleading omission
- direction: loss
  where: Withholding
  changes:
  - added Unclear or untimely provision
  - removed Information unclear, unintelligible or ambiguous
  - removed Information untimely
  when:
  - 'Information unclear, unintelligible or ambiguous, not: Unclear or untimely provision, and no other ground applies'
  - 'Information untimely, not: Unclear or untimely provision, and no other ground applies'
  example: Business-to-consumer commercial practice · Information is material · Information untimely · Failure not excused by limits of the medium and information made available by other means · Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken · not Misleading action · not Omission · not Concealment · not Unclear or untimely provision · not Covert commercial intent
assumptions:
- kind: headings
  old: Misleading conduct > Misleading action > False or deceptive information > Relevant subject matter > Consumer's rights or risks
  new: Misleading conduct > Misleading action > Deception > Subject of deception > Transaction > Consumer's rights or risks
- kind: headings
  old: Misleading conduct > Misleading omission > Undisclosed commercial intent > Commercial intent not identified
  new: Misleading conduct > Misleading omission > Covert commercial intent > Commercial intent not identified
- kind: parts
  old: Failure not excused by limits of the medium and information made available by other means
  new: Not excused by the medium
- kind: wording
  old: Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken
  new: Actual or likely effect on the average consumer's transactional decision
- kind: wording
  old: Commercial intent not already apparent from the context
  new: Not apparent from the context
- kind: wording
  old: Commitment is firm and verifiable
  new: Firm and verifiable commitment
- kind: wording
  old: Contains false information and is therefore untruthful
  new: False information
- kind: wording
  old: Creates confusion with a competitor's products or distinguishing marks
  new: Confusion with a competitor's products or signs
- kind: wording
  old: Deceives or is likely to deceive the average consumer, even if factually correct
  new: Presentation liable to deceive the average consumer
- kind: wording
  old: Existence of a right of withdrawal or cancellation
  new: Right of withdrawal or cancellation
- kind: wording
  old: Existence or nature of the product
  new: Existence or nature
- kind: wording
  old: Identity and geographical address of the trader and any principal
  new: Identity and address of trader or principal
- kind: wording
  old: Information hidden
  new: Concealment
- kind: wording
  old: Information not already apparent from the context
  new: Not apparent from the context
- kind: wording
  old: Information omitted
  new: Omission
- kind: wording
  old: Main characteristics of the product
  new: Main characteristics
- kind: wording
  old: Main product characteristics, as appropriate to the medium and product
  new: Main product characteristics
- kind: wording
  old: Marketing of a product, including comparative advertising
  new: Marketing of a product
- kind: wording
  old: Nature, attributes and rights of the trader or agent
  new: Nature, attributes or rights of trader or agent
- kind: wording
  old: Need for a service, part, replacement or repair
  new: Need for service, parts, replacement or repair
- kind: wording
  old: Needed by the average consumer for an informed transactional decision
  new: Needed by the average consumer for an informed decision
- kind: wording
  old: Payment, delivery, performance or complaint arrangements departing from professional diligence
  new: Arrangements departing from professional diligence
- kind: wording
  old: Practice is an invitation to purchase
  new: Invitation to purchase
- kind: wording
  old: Price including taxes, or its calculation, and additional charges
  new: Total price or its calculation and additional charges
- kind: wording
  old: Price, its calculation or a specific price advantage
  new: Price, its calculation or price advantage
- kind: wording
  old: Required by Community law on commercial communication, including Annex II
  new: Community-law information requirement (incl. Annex II)
- kind: wording
  old: Sponsorship or approval of the trader or product
  new: Sponsorship or approval
- kind: wording
  old: Trader does not comply with the commitment
  new: Non-compliance
- kind: wording
  old: Trader has undertaken to be bound by the code
  new: Trader bound by the code
- kind: wording
  old: Trader indicates in a commercial practice that it is bound
  new: Adherence indicated in a commercial practice
compared:
  matching:
  - members:
      old: Consumer's rights or risks
      new: Consumer's rights or risks
  - members:
      old: Creates confusion with a competitor's products or distinguishing marks
      new: Confusion with a competitor's products or signs
  - members:
      old: Breach of a code of conduct
      new: Breach of a code of conduct
  - members:
      old: Business-to-consumer commercial practice
      new: Business-to-consumer commercial practice
  - members:
      old: Causes or is likely to cause the average consumer to take a transactional decision not otherwise taken
      new: Actual or likely effect on the average consumer's transactional decision
  - members:
      old: Commercial intent not already apparent from the context
      new: Covert commercial intent > Not apparent from the context
  - members:
      old: Commercial intent not identified
      new: Commercial intent not identified
  - members:
      old: Commercial practice is misleading
      new: Commercial practice is misleading
  - members:
      old: Commitment is firm and verifiable
      new: Firm and verifiable commitment
  - members:
      old: Confusing marketing
      new: Confusing marketing
  - members:
      old: Contains false information and is therefore untruthful
      new: False information
  - members:
      old: Deceives or is likely to deceive the average consumer, even if factually correct
      new: Presentation liable to deceive the average consumer
  - members:
      old: Existence of a right of withdrawal or cancellation
      new: Right of withdrawal or cancellation
  - members:
      old: Existence or nature of the product
      new: Existence or nature
  - members:
      old: Failure not excused by limits of the medium and information made available by other means
      new: Not excused by the medium
  - members:
      old: Failure to inform
      new: Withholding
  - members:
      old: False or deceptive information
      new: Deception
  - members:
      old: Identity and geographical address of the trader and any principal
      new: Identity and address of trader or principal
  - members:
      old: Information hidden
      new: Concealment
  - members:
      old: Information is material
      new: Material information
  - members:
      old: Information not already apparent from the context
      new: Essentials of an invitation to purchase > Not apparent from the context
  - members:
      old: Information omitted
      new: Omission
  - members:
      old: Main characteristics of the product
      new: Main characteristics
  - members:
      old: Main product characteristics, as appropriate to the medium and product
      new: Main product characteristics
  - members:
      old: Marketing of a product, including comparative advertising
      new: Marketing of a product
  - members:
      old: Material information not properly given
      new: Withholding of material information
  - members:
      old: Misleading action
      new: Misleading action
  - members:
      old: Misleading conduct
      new: Misleading conduct
  - members:
      old: Misleading omission
      new: Misleading omission
  - members:
      old: Nature, attributes and rights of the trader or agent
      new: Nature, attributes or rights of trader or agent
  - members:
      old: Need for a service, part, replacement or repair
      new: Need for service, parts, replacement or repair
  - members:
      old: Needed by the average consumer for an informed transactional decision
      new: Needed by the average consumer for an informed decision
  - members:
      old: Payment, delivery, performance or complaint arrangements departing from professional diligence
      new: Arrangements departing from professional diligence
  - members:
      old: Practice is an invitation to purchase
      new: Invitation to purchase
  - members:
      old: Price including taxes, or its calculation, and additional charges
      new: Total price or its calculation and additional charges
  - members:
      old: Price, its calculation or a specific price advantage
      new: Price, its calculation or price advantage
  - members:
      old: Relevant subject matter
      new: Subject of deception
  - members:
      old: Required by Community law on commercial communication, including Annex II
      new: Community-law information requirement (incl. Annex II)
  - members:
      old: Required in an invitation to purchase
      new: Essentials of an invitation to purchase
  - members:
      old: Required item of information
      new: Mandatory particular
  - members:
      old: Sponsorship or approval of the trader or product
      new: Sponsorship or approval
  - members:
      old: Trader does not comply with the commitment
      new: Non-compliance
  - members:
      old: Trader has undertaken to be bound by the code
      new: Trader bound by the code
  - members:
      old: Trader indicates in a commercial practice that it is bound
      new: Adherence indicated in a commercial practice
  - members:
      old: Undisclosed commercial intent
      new: Covert commercial intent
  - members:
      old: Untruthfulness or deception
      new: Means of deception
  old:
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
