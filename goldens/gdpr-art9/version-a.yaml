format: 1
rules:
  outcome:
    label: Processing of special-category data is prohibited
    all:
    - label: Prohibition not lifted
      not_all:
      - label: Exception (Art. 9(2))
        any:
        - label: Archiving, research and statistics (Art. 9(2)(j))
          all:
          - Compliance with Art. 89(1)
          - Necessity for the privileged purpose
          - label: Privileged purpose
            any:
            - Archiving in the public interest
            - Historical research
            - Scientific research
            - Statistics
          - label: Qualified basis in law
            all:
            - Basis in Union or Member State law
            - Law is proportionate to the aim pursued
            - Law provides suitable and specific safeguards
            - Law respects the essence of the right to data protection
        - label: Data manifestly made public (Art. 9(2)(e))
          all:
          - Data accessible to the general public
          - Manifest intention to make the data public
          - Publication by the data subject
        - label: Employment and social protection (Art. 9(2)(b))
          all:
          - label: Authorising instrument
            any:
            - Collective agreement pursuant to Member State law
            - Member State law
            - Union law
          - Instrument provides appropriate safeguards for the data subject
          - label: Legal position of the controller or the data subject
            any:
            - Carrying out obligations
            - Exercising specific rights
          - Necessity for those obligations or rights
          - label: Privileged field of law
            any:
            - Employment law
            - Social protection law
            - Social security law
        - label: Explicit consent (Art. 9(2)(a))
          all:
          - Express statement covering the special-category data
          - No Union or Member State law barring consent
          - Processing within the scope of the consent
          - label: Valid consent (Art. 4(11), Art. 7)
            all:
            - Freely given
            - Given for one or more specified purposes
            - Informed
            - Not withdrawn
        - label: Health and social care (Art. 9(2)(h))
          all:
          - label: Basis of the processing
            any:
            - Contract with a health professional
            - Union or Member State law
          - label: Care-related purpose
            any:
            - Assessment of an employee's working capacity
            - Management of health or social care systems and services
            - Medical diagnosis
            - Occupational medicine
            - Preventive medicine
            - Provision of health or social care or treatment
          - Necessity for the care-related purpose
          - label: Secrecy safeguard (Art. 9(3))
            all:
            - label: Person bound by secrecy
              any:
              - Processing by a professional bound by professional secrecy
              - Processing by another person bound by an obligation of secrecy
              - Processing under the responsibility of such a professional
            - label: Source of the obligation of secrecy
              any:
              - Rules established by national competent bodies
              - Union or Member State law
        - label: Internal processing by a not-for-profit body (Art. 9(2)(d))
          all:
          - Appropriate safeguards
          - label: Confidentiality towards outsiders
            any:
            - Disclosure with the consent of the data subjects
            - No disclosure outside the body
          - Foundation, association or other not-for-profit body
          - label: Privileged aim of the body
            any:
            - Philosophical aim
            - Political aim
            - Religious aim
            - Trade union aim
          - label: Processing confined to affiliated persons
            any:
            - Former members
            - Members
            - Persons in regular contact in connection with its purposes
          - Processing in the course of its legitimate activities
        - label: Legal claims and judicial activity (Art. 9(2)(f))
          any:
          - label: Judicial activity
            all:
            - Court acting in its judicial capacity
            - Necessity for the judicial activity
          - label: Legal claims
            all:
            - Establishment, exercise or defence of a legal claim
            - Necessity for pursuing or defending the claim
        - label: Public health (Art. 9(2)(i))
          all:
          - Necessity for the public-health interest
          - label: Public interest in the area of public health
            any:
            - Other public-health interest
            - Protection against serious cross-border threats to health
            - Quality and safety of health care, medicinal products or medical devices
          - label: Qualified basis in law
            all:
            - Basis in Union or Member State law
            - Law provides suitable and specific safeguards, in particular professional secrecy
        - label: Substantial public interest (Art. 9(2)(g))
          all:
          - Necessity for the substantial public interest
          - label: Qualified basis in law
            all:
            - Basis in Union or Member State law
            - Law is proportionate to the aim pursued
            - Law provides suitable and specific safeguards
            - Law respects the essence of the right to data protection
          - Reasons of substantial public interest
        - label: Vital interests (Art. 9(2)(c))
          all:
          - label: Data subject unable to consent
            any:
            - Legal incapacity
            - Physical incapacity
          - Necessity for protecting the vital interest
          - label: Vital interest at stake
            any:
            - Vital interest of another natural person
            - Vital interest of the data subject
      - label: No bar under further national conditions (Art. 9(4))
        not_all:
        - label: Data open to further national conditions
          any:
          - Biometric data (Art. 4(14))
          - Data concerning health (Art. 4(15))
          - Genetic data (Art. 4(13))
        - Further condition or limitation in applicable Member State law
        - Processing fails to meet that condition or limitation
    - label: Scope of the prohibition (Art. 9(1))
      all:
      - Processing of personal data (Art. 4(1), (2))
      - label: Special category of data
        any:
        - label: Biometric identification data
          all:
          - Biometric data (Art. 4(14))
          - Purpose of uniquely identifying a natural person
        - Data concerning health (Art. 4(15))
        - Data concerning sex life
        - Data concerning sexual orientation
        - label: Data directly or indirectly revealing a protected attribute
          any:
          - Political opinions
          - Racial or ethnic origin
          - Religious or philosophical beliefs
          - Trade union membership
        - Genetic data (Art. 4(13))
