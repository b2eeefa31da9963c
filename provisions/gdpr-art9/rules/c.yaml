# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Processing of special-category data is prohibited
  all:
    - label: Scope of the prohibition
      all:
        - Processing of personal data
        - label: Special category
          any:
            - label: Data revealing origin, beliefs or affiliation
              any:
                - Racial or ethnic origin
                - Political opinions
                - Religious or philosophical beliefs
                - Trade union membership
            - label: Physical and intimate data
              any:
                - Genetic data
                - Biometric data for unique identification
                - Health data
                - Sex life or sexual orientation
    - label: No justification
      not_all:
        - label: Exception
          any:
            - label: Self-determination of the data subject
              any:
                - label: Explicit consent
                  all:
                    - Valid and explicit declaration
                    - Specified purposes
                    - No statutory bar to consent
                - Data manifestly made public by the data subject
            - label: Overriding individual or associational interests
              any:
                - label: Employment and social protection
                  all:
                    - Necessity for rights or duties under employment or social law
                    - Authorisation by law or collective agreement
                    - Appropriate safeguards
                - label: Vital interests
                  all:
                    - Necessity to protect a natural person's vital interests
                    - Data subject incapable of consenting
                - label: Not-for-profit privilege
                  all:
                    - Not-for-profit body with ideological or trade union aim
                    - Legitimate activities
                    - Only current or former members or regular contacts
                    - No external disclosure without consent
                    - Appropriate safeguards
                - label: Administration of justice
                  any:
                    - Necessity for legal claims
                    - Court acting in its judicial capacity
            - label: Overriding public interests
              any:
                - label: Health and social care
                  all:
                    - Necessity for medical or social care purposes
                    - label: Basis
                      any:
                        - Union or Member State law
                        - Contract with a health professional
                    - Responsible person bound by secrecy
                - label: Public health
                  all:
                    - Necessity for a public-health interest
                    - Basis in Union or Member State law
                    - Suitable and specific safeguards
                - label: Substantial public interest and research privilege
                  all:
                    - label: Privileged purpose
                      any:
                        - Necessity for a substantial public interest
                        - label: Archiving, research or statistics
                          all:
                            - Necessity for the privileged purpose
                            - Compliance with Art. 89(1) GDPR
                    - label: Qualified legal basis
                      all:
                        - Union or Member State law
                        - Proportionality
                        - Respect for the essence of data protection
                        - Suitable and specific safeguards
        - Compliance with any national conditions on genetic, biometric or health data
