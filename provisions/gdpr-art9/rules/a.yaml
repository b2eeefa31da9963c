# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Processing of special-category data is prohibited
  all:
    - label: Scope of the prohibition (Art. 9(1))
      all:
        - Processing of personal data (Art. 4(1), (2))
        - label: Special category of data
          any:
            - label: Data directly or indirectly revealing a protected attribute
              any:
                - Racial or ethnic origin
                - Political opinions
                - Religious or philosophical beliefs
                - Trade union membership
            - Genetic data (Art. 4(13))
            - label: Biometric identification data
              all:
                - Biometric data (Art. 4(14))
                - Purpose of uniquely identifying a natural person
            - Data concerning health (Art. 4(15))
            - Data concerning sex life
            - Data concerning sexual orientation
    - label: Prohibition not lifted
      not_all:
        - label: Exception (Art. 9(2))
          any:
            - label: Explicit consent (Art. 9(2)(a))
              all:
                - label: Valid consent (Art. 4(11), Art. 7)
                  all:
                    - Freely given
                    - Informed
                    - Given for one or more specified purposes
                    - Not withdrawn
                - Express statement covering the special-category data
                - Processing within the scope of the consent
                - No Union or Member State law barring consent
            - label: Employment and social protection (Art. 9(2)(b))
              all:
                - label: Privileged field of law
                  any:
                    - Employment law
                    - Social security law
                    - Social protection law
                - label: Legal position of the controller or the data subject
                  any:
                    - Carrying out obligations
                    - Exercising specific rights
                - Necessity for those obligations or rights
                - label: Authorising instrument
                  any:
                    - Union law
                    - Member State law
                    - Collective agreement pursuant to Member State law
                - Instrument provides appropriate safeguards for the data subject
            - label: Vital interests (Art. 9(2)(c))
              all:
                - label: Vital interest at stake
                  any:
                    - Vital interest of the data subject
                    - Vital interest of another natural person
                - Necessity for protecting the vital interest
                - label: Data subject unable to consent
                  any:
                    - Physical incapacity
                    - Legal incapacity
            - label: Internal processing by a not-for-profit body (Art. 9(2)(d))
              all:
                - Foundation, association or other not-for-profit body
                - label: Privileged aim of the body
                  any:
                    - Political aim
                    - Philosophical aim
                    - Religious aim
                    - Trade union aim
                - Processing in the course of its legitimate activities
                - Appropriate safeguards
                - label: Processing confined to affiliated persons
                  any:
                    - Members
                    - Former members
                    - Persons in regular contact in connection with its purposes
                - label: Confidentiality towards outsiders
                  any:
                    - No disclosure outside the body
                    - Disclosure with the consent of the data subjects
            - label: Data manifestly made public (Art. 9(2)(e))
              all:
                - Data accessible to the general public
                - Publication by the data subject
                - Manifest intention to make the data public
            - label: Legal claims and judicial activity (Art. 9(2)(f))
              any:
                - label: Legal claims
                  all:
                    - Establishment, exercise or defence of a legal claim
                    - Necessity for pursuing or defending the claim
                - label: Judicial activity
                  all:
                    - Court acting in its judicial capacity
                    - Necessity for the judicial activity
            - label: Substantial public interest (Art. 9(2)(g))
              all:
                - Reasons of substantial public interest
                - Necessity for the substantial public interest
                - label: Qualified basis in law
                  all:
                    - Basis in Union or Member State law
                    - Law is proportionate to the aim pursued
                    - Law respects the essence of the right to data protection
                    - Law provides suitable and specific safeguards
            - label: Health and social care (Art. 9(2)(h))
              all:
                - label: Care-related purpose
                  any:
                    - Preventive medicine
                    - Occupational medicine
                    - Assessment of an employee's working capacity
                    - Medical diagnosis
                    - Provision of health or social care or treatment
                    - Management of health or social care systems and services
                - Necessity for the care-related purpose
                - label: Basis of the processing
                  any:
                    - Union or Member State law
                    - Contract with a health professional
                - label: Secrecy safeguard (Art. 9(3))
                  all:
                    - label: Person bound by secrecy
                      any:
                        - Processing by a professional bound by professional secrecy
                        - Processing under the responsibility of such a professional
                        - Processing by another person bound by an obligation of secrecy
                    - label: Source of the obligation of secrecy
                      any:
                        - Union or Member State law
                        - Rules established by national competent bodies
            - label: Public health (Art. 9(2)(i))
              all:
                - label: Public interest in the area of public health
                  any:
                    - Protection against serious cross-border threats to health
                    - Quality and safety of health care, medicinal products or medical devices
                    - Other public-health interest
                - Necessity for the public-health interest
                - label: Qualified basis in law
                  all:
                    - Basis in Union or Member State law
                    - Law provides suitable and specific safeguards, in particular professional secrecy
            - label: Archiving, research and statistics (Art. 9(2)(j))
              all:
                - label: Privileged purpose
                  any:
                    - Archiving in the public interest
                    - Scientific research
                    - Historical research
                    - Statistics
                - Necessity for the privileged purpose
                - Compliance with Art. 89(1)
                - label: Qualified basis in law
                  all:
                    - Basis in Union or Member State law
                    - Law is proportionate to the aim pursued
                    - Law respects the essence of the right to data protection
                    - Law provides suitable and specific safeguards
        - label: No bar under further national conditions (Art. 9(4))
          not_all:
            - label: Data open to further national conditions
              any:
                - Genetic data (Art. 4(13))
                - Biometric data (Art. 4(14))
                - Data concerning health (Art. 4(15))
            - Further condition or limitation in applicable Member State law
            - Processing fails to meet that condition or limitation
