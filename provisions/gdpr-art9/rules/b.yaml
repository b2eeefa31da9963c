# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Processing of special-category data is prohibited
  all:
    - Processing of personal data
    - label: Special category of data
      any:
        - Data revealing racial or ethnic origin
        - Data revealing political opinions
        - Data revealing religious or philosophical beliefs
        - Data revealing trade union membership
        - Genetic data
        - Biometric data processed to uniquely identify a natural person
        - Data concerning health
        - Data concerning sex life or sexual orientation
    - label: Prohibition is not lifted
      not_all:
        - label: An exception applies
          any:
            - label: Explicit consent
              all:
                - Data subject has given explicit consent
                - Consent covers one or more specified purposes
                - No Union or Member State law bars lifting the prohibition by consent
            - label: Employment, social security and social protection
              all:
                - Necessary for obligations or specific rights of the controller or data subject in that field
                - Authorised by Union or Member State law or a collective agreement
                - Authorisation provides appropriate safeguards for the data subject
            - label: Vital interests
              all:
                - Necessary to protect vital interests of the data subject or another natural person
                - Data subject physically or legally incapable of consenting
            - label: Not-for-profit body
              all:
                - Not-for-profit body with a political, philosophical, religious or trade union aim
                - Processing in the course of its legitimate activities
                - Appropriate safeguards in place
                - Relates solely to members, former members or regular contacts
                - No disclosure outside the body without consent
            - Data manifestly made public by the data subject
            - label: Legal claims and courts
              any:
                - Necessary to establish, exercise or defend legal claims
                - Necessary for courts acting in their judicial capacity
            - label: Substantial public interest
              all:
                - Necessary for reasons of substantial public interest
                - Public-interest basis in Union or Member State law
                - Law is proportionate and respects the essence of data protection
                - Law provides suitable and specific safeguards
            - label: Health and social care
              all:
                - label: Necessary for a care purpose
                  any:
                    - Preventive or occupational medicine or assessment of working capacity
                    - Medical diagnosis, treatment or provision of health or social care
                    - Management of health or social care systems and services
                - label: Basis for the care processing
                  any:
                    - Union or Member State law
                    - Contract with a health professional
                - label: Secrecy obligation
                  any:
                    - Processed by or under the responsibility of a professional bound by professional secrecy
                    - Processed by another person bound by an obligation of secrecy
            - label: Public health
              all:
                - Necessary for reasons of public interest in public health
                - Public-health basis in Union or Member State law
                - Law provides suitable and specific safeguards, in particular professional secrecy
            - label: Archiving, research and statistics
              all:
                - Necessary for public-interest archiving, scientific or historical research or statistics
                - In accordance with Art. 89(1) GDPR
                - Archiving, research or statistics basis in Union or Member State law
                - That law is proportionate and respects the essence of data protection
                - That law provides suitable and specific safeguards
        - Any further national conditions for genetic, biometric or health data are met
