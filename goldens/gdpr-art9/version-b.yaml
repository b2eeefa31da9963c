format: 1
rules:
  outcome:
    label: Processing of special-category data is prohibited
    all:
    - Processing of personal data
    - label: Prohibition is not lifted
      not_all:
      - label: An exception applies
        any:
        - label: Archiving, research and statistics
          all:
          - Archiving, research or statistics basis in Union or Member State law
          - In accordance with Art. 89(1) GDPR
          - Necessary for public-interest archiving, scientific or historical research or statistics
          - That law is proportionate and respects the essence of data protection
          - That law provides suitable and specific safeguards
        - Data manifestly made public by the data subject
        - label: Employment, social security and social protection
          all:
          - Authorisation provides appropriate safeguards for the data subject
          - Authorised by Union or Member State law or a collective agreement
          - Necessary for obligations or specific rights of the controller or data subject in that field
        - label: Explicit consent
          all:
          - Consent covers one or more specified purposes
          - Data subject has given explicit consent
          - No Union or Member State law bars lifting the prohibition by consent
        - label: Health and social care
          all:
          - label: Basis for the care processing
            any:
            - Contract with a health professional
            - Union or Member State law
          - label: Necessary for a care purpose
            any:
            - Management of health or social care systems and services
            - Medical diagnosis, treatment or provision of health or social care
            - Preventive or occupational medicine or assessment of working capacity
          - label: Secrecy obligation
            any:
            - Processed by another person bound by an obligation of secrecy
            - Processed by or under the responsibility of a professional bound by professional secrecy
        - label: Legal claims and courts
          any:
          - Necessary for courts acting in their judicial capacity
          - Necessary to establish, exercise or defend legal claims
        - label: Not-for-profit body
          all:
          - Appropriate safeguards in place
          - No disclosure outside the body without consent
          - Not-for-profit body with a political, philosophical, religious or trade union aim
          - Processing in the course of its legitimate activities
          - Relates solely to members, former members or regular contacts
        - label: Public health
          all:
          - Law provides suitable and specific safeguards, in particular professional secrecy
          - Necessary for reasons of public interest in public health
          - Public-health basis in Union or Member State law
        - label: Substantial public interest
          all:
          - Law is proportionate and respects the essence of data protection
          - Law provides suitable and specific safeguards
          - Necessary for reasons of substantial public interest
          - Public-interest basis in Union or Member State law
        - label: Vital interests
          all:
          - Data subject physically or legally incapable of consenting
          - Necessary to protect vital interests of the data subject or another natural person
      - Any further national conditions for genetic, biometric or health data are met
    - label: Special category of data
      any:
      - Biometric data processed to uniquely identify a natural person
      - Data concerning health
      - Data concerning sex life or sexual orientation
      - Data revealing political opinions
      - Data revealing racial or ethnic origin
      - Data revealing religious or philosophical beliefs
      - Data revealing trade union membership
      - Genetic data
