format: 1
rules:
  outcome:
    label: Processing of special-category data is prohibited
    all:
    - label: No justification
      not_all:
      - Compliance with any national conditions on genetic, biometric or health data
      - label: Exception
        any:
        - label: Overriding individual or associational interests
          any:
          - label: Administration of justice
            any:
            - Court acting in its judicial capacity
            - Necessity for legal claims
          - label: Employment and social protection
            all:
            - Appropriate safeguards
            - Authorisation by law or collective agreement
            - Necessity for rights or duties under employment or social law
          - label: Not-for-profit privilege
            all:
            - Appropriate safeguards
            - Legitimate activities
            - No external disclosure without consent
            - Not-for-profit body with ideological or trade union aim
            - Only current or former members or regular contacts
          - label: Vital interests
            all:
            - Data subject incapable of consenting
            - Necessity to protect a natural person's vital interests
        - label: Overriding public interests
          any:
          - label: Health and social care
            all:
            - label: Basis
              any:
              - Contract with a health professional
              - Union or Member State law
            - Necessity for medical or social care purposes
            - Responsible person bound by secrecy
          - label: Public health
            all:
            - Basis in Union or Member State law
            - Necessity for a public-health interest
            - Suitable and specific safeguards
          - label: Substantial public interest and research privilege
            all:
            - label: Privileged purpose
              any:
              - label: Archiving, research or statistics
                all:
                - Compliance with Art. 89(1) GDPR
                - Necessity for the privileged purpose
              - Necessity for a substantial public interest
            - label: Qualified legal basis
              all:
              - Proportionality
              - Respect for the essence of data protection
              - Suitable and specific safeguards
              - Union or Member State law
        - label: Self-determination of the data subject
          any:
          - Data manifestly made public by the data subject
          - label: Explicit consent
            all:
            - No statutory bar to consent
            - Specified purposes
            - Valid and explicit declaration
    - label: Scope of the prohibition
      all:
      - Processing of personal data
      - label: Special category
        any:
        - label: Data revealing origin, beliefs or affiliation
          any:
          - Political opinions
          - Racial or ethnic origin
          - Religious or philosophical beliefs
          - Trade union membership
        - label: Physical and intimate data
          any:
          - Biometric data for unique identification
          - Genetic data
          - Health data
          - Sex life or sexual orientation
