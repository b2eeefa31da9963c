format: 1
verdict: different
findings:
- direction: gain
  where: Administration of justice
  changes:
  - added Court acting in its judicial capacity
  - removed Necessary for courts acting in their judicial capacity
  when:
  - 'Necessary for courts acting in their judicial capacity, not: Necessity for legal claims, not: Court acting in its judicial capacity'
  example: Necessary for courts acting in their judicial capacity · Any further national conditions for genetic, biometric or health data are met · Processing of personal data · Special category · not Explicit consent · not Data manifestly made public by the data subject · not Employment and social protection · not Vital interests · not Not-for-profit privilege · not Necessity for legal claims · not Court acting in its judicial capacity · not Health and social care · not Public health · not Necessity for a substantial public interest · not Necessity for the privileged purpose
- direction: gain
  where: Exception
  changes:
  - added Proportionality
  - added Respect for the essence of data protection
  - regrouped Archiving, research and statistics (all of) removed
  - regrouped Archiving, research or statistics (all of) added
  - regrouped Overriding individual or associational interests (any of) added
  - regrouped Overriding public interests (any of) added
  - regrouped Privileged purpose (any of) added
  - regrouped Qualified legal basis (all of) added
  - regrouped Self-determination of the data subject (any of) added
  - regrouped Substantial public interest (all of) removed
  - regrouped Substantial public interest and research privilege (all of) added
  - removed Archiving, research or statistics basis in Union or Member State law
  - removed Law is proportionate and respects the essence of data protection
  - removed That law is proportionate and respects the essence of data protection
  - removed That law provides suitable and specific safeguards
  when:
  - 'Necessity for a substantial public interest, Union or Member State law, Suitable and specific safeguards, Law is proportionate and respects the essence of data protection, not: Proportionality, and no other ground applies'
  - 'Necessity for a substantial public interest, Union or Member State law, Suitable and specific safeguards, Law is proportionate and respects the essence of data protection, not: Respect for the essence of data protection, and no other ground applies'
  - 'Necessity for the privileged purpose, Compliance with Art. 89(1) GDPR, Archiving, research or statistics basis in Union or Member State law, That law is proportionate and respects the essence of data protection, That law provides suitable and specific safeguards, not: Proportionality, and no other ground applies'
  - 'Necessity for the privileged purpose, Compliance with Art. 89(1) GDPR, Archiving, research or statistics basis in Union or Member State law, That law is proportionate and respects the essence of data protection, That law provides suitable and specific safeguards, not: Respect for the essence of data protection, and no other ground applies'
  - 'Necessity for the privileged purpose, Compliance with Art. 89(1) GDPR, Archiving, research or statistics basis in Union or Member State law, That law is proportionate and respects the essence of data protection, That law provides suitable and specific safeguards, not: Suitable and specific safeguards, and no other ground applies'
  - 'Necessity for the privileged purpose, Compliance with Art. 89(1) GDPR, Archiving, research or statistics basis in Union or Member State law, That law is proportionate and respects the essence of data protection, That law provides suitable and specific safeguards, not: Union or Member State law, and no other ground applies'
  example: Necessary for public-interest archiving, scientific or historical research or statistics · In accordance with Art. 89(1) GDPR · Archiving, research or statistics basis in Union or Member State law · That law is proportionate and respects the essence of data protection · That law provides suitable and specific safeguards · Any further national conditions for genetic, biometric or health data are met · Processing of personal data · Special category · not Explicit consent · not Data manifestly made public by the data subject · not Employment and social protection · not Vital interests · not Not-for-profit privilege · not Administration of justice · not Health and social care · not Public health · not Qualified legal basis > Union or Member State law
- direction: loss
  where: Administration of justice
  changes:
  - added Court acting in its judicial capacity
  - removed Necessary for courts acting in their judicial capacity
  when:
  - 'Court acting in its judicial capacity, not: Necessity for legal claims, not: Necessary for courts acting in their judicial capacity'
  example: Processing of personal data · Special category of data · Court acting in its judicial capacity · Compliance with any national conditions on genetic, biometric or health data · not Explicit consent · not Employment, social security and social protection · not Vital interests · not Not-for-profit body · not Data manifestly made public by the data subject · not Necessary to establish, exercise or defend legal claims · not Necessary for courts acting in their judicial capacity · not Necessary for reasons of substantial public interest · not Health and social care · not Public health · not Necessary for public-interest archiving, scientific or historical research or statistics
- direction: loss
  where: Exception
  changes:
  - added Proportionality
  - added Respect for the essence of data protection
  - regrouped Archiving, research and statistics (all of) removed
  - regrouped Archiving, research or statistics (all of) added
  - regrouped Overriding individual or associational interests (any of) added
  - regrouped Overriding public interests (any of) added
  - regrouped Privileged purpose (any of) added
  - regrouped Qualified legal basis (all of) added
  - regrouped Self-determination of the data subject (any of) added
  - regrouped Substantial public interest (all of) removed
  - regrouped Substantial public interest and research privilege (all of) added
  - removed Archiving, research or statistics basis in Union or Member State law
  - removed Law is proportionate and respects the essence of data protection
  - removed That law is proportionate and respects the essence of data protection
  - removed That law provides suitable and specific safeguards
  when:
  - 'Necessity for a substantial public interest, Union or Member State law, Proportionality, Respect for the essence of data protection, Suitable and specific safeguards, not: Compliance with Art. 89(1) GDPR, not: Law is proportionate and respects the essence of data protection, and no other ground applies'
  - 'Necessity for a substantial public interest, Union or Member State law, Proportionality, Respect for the essence of data protection, Suitable and specific safeguards, not: Law is proportionate and respects the essence of data protection, not: Archiving, research or statistics basis in Union or Member State law, and no other ground applies'
  - 'Necessity for a substantial public interest, Union or Member State law, Proportionality, Respect for the essence of data protection, Suitable and specific safeguards, not: Law is proportionate and respects the essence of data protection, not: That law is proportionate and respects the essence of data protection, and no other ground applies'
  - 'Necessity for a substantial public interest, Union or Member State law, Proportionality, Respect for the essence of data protection, Suitable and specific safeguards, not: Law is proportionate and respects the essence of data protection, not: That law provides suitable and specific safeguards, and no other ground applies'
  - 'Necessity for a substantial public interest, Union or Member State law, Proportionality, Respect for the essence of data protection, Suitable and specific safeguards, not: Necessity for the privileged purpose, not: Law is proportionate and respects the essence of data protection, and no other ground applies'
  - 'Necessity for the privileged purpose, Compliance with Art. 89(1) GDPR, Union or Member State law, Proportionality, Respect for the essence of data protection, Suitable and specific safeguards, not: Necessity for a substantial public interest, not: Archiving, research or statistics basis in Union or Member State law, and no other ground applies'
  - 'Necessity for the privileged purpose, Compliance with Art. 89(1) GDPR, Union or Member State law, Proportionality, Respect for the essence of data protection, Suitable and specific safeguards, not: Necessity for a substantial public interest, not: That law is proportionate and respects the essence of data protection, and no other ground applies'
  - 'Necessity for the privileged purpose, Compliance with Art. 89(1) GDPR, Union or Member State law, Proportionality, Respect for the essence of data protection, Suitable and specific safeguards, not: Necessity for a substantial public interest, not: That law provides suitable and specific safeguards, and no other ground applies'
  example: Processing of personal data · Special category of data · Necessity for the privileged purpose · Compliance with Art. 89(1) GDPR · Qualified legal basis > Union or Member State law · Proportionality · Respect for the essence of data protection · Qualified legal basis > Suitable and specific safeguards · Compliance with any national conditions on genetic, biometric or health data · not Explicit consent · not Employment, social security and social protection · not Vital interests · not Not-for-profit body · not Data manifestly made public by the data subject · not Legal claims and courts · not Necessary for reasons of substantial public interest · not Health and social care · not Public health · not Archiving, research or statistics basis in Union or Member State law
assumptions:
- kind: headings
  old: Processing of personal data
  new: Scope of the prohibition > Processing of personal data
- kind: headings
  old: Prohibition is not lifted > An exception applies > Data manifestly made public by the data subject
  new: No justification > Exception > Self-determination of the data subject > Data manifestly made public by the data subject
- kind: headings
  old: Prohibition is not lifted > An exception applies > Health and social care > Basis for the care processing > Contract with a health professional
  new: No justification > Exception > Overriding public interests > Health and social care > Basis > Contract with a health professional
- kind: headings
  old: Prohibition is not lifted > An exception applies > Health and social care > Basis for the care processing > Union or Member State law
  new: No justification > Exception > Overriding public interests > Health and social care > Basis > Union or Member State law
- kind: headings
  old: Special category of data > Genetic data
  new: Scope of the prohibition > Special category > Physical and intimate data > Genetic data
- kind: parts
  old: Necessary for a care purpose
  new: Necessity for medical or social care purposes
- kind: parts
  old: Secrecy obligation
  new: Responsible person bound by secrecy
- kind: wording
  old: Any further national conditions for genetic, biometric or health data are met
  new: Compliance with any national conditions on genetic, biometric or health data
- kind: wording
  old: Appropriate safeguards in place
  new: Appropriate safeguards
- kind: wording
  old: Authorisation provides appropriate safeguards for the data subject
  new: Appropriate safeguards
- kind: wording
  old: Authorised by Union or Member State law or a collective agreement
  new: Authorisation by law or collective agreement
- kind: wording
  old: Biometric data processed to uniquely identify a natural person
  new: Biometric data for unique identification
- kind: wording
  old: Consent covers one or more specified purposes
  new: Specified purposes
- kind: wording
  old: Data concerning health
  new: Health data
- kind: wording
  old: Data concerning sex life or sexual orientation
  new: Sex life or sexual orientation
- kind: wording
  old: Data revealing political opinions
  new: Political opinions
- kind: wording
  old: Data revealing racial or ethnic origin
  new: Racial or ethnic origin
- kind: wording
  old: Data revealing religious or philosophical beliefs
  new: Religious or philosophical beliefs
- kind: wording
  old: Data revealing trade union membership
  new: Trade union membership
- kind: wording
  old: Data subject has given explicit consent
  new: Valid and explicit declaration
- kind: wording
  old: Data subject physically or legally incapable of consenting
  new: Data subject incapable of consenting
- kind: wording
  old: In accordance with Art. 89(1) GDPR
  new: Compliance with Art. 89(1) GDPR
- kind: wording
  old: Law provides suitable and specific safeguards
  new: Suitable and specific safeguards
- kind: wording
  old: Law provides suitable and specific safeguards, in particular professional secrecy
  new: Suitable and specific safeguards
- kind: wording
  old: Necessary for obligations or specific rights of the controller or data subject in that field
  new: Necessity for rights or duties under employment or social law
- kind: wording
  old: Necessary for public-interest archiving, scientific or historical research or statistics
  new: Necessity for the privileged purpose
- kind: wording
  old: Necessary for reasons of public interest in public health
  new: Necessity for a public-health interest
- kind: wording
  old: Necessary for reasons of substantial public interest
  new: Necessity for a substantial public interest
- kind: wording
  old: Necessary to establish, exercise or defend legal claims
  new: Necessity for legal claims
- kind: wording
  old: Necessary to protect vital interests of the data subject or another natural person
  new: Necessity to protect a natural person's vital interests
- kind: wording
  old: No disclosure outside the body without consent
  new: No external disclosure without consent
- kind: wording
  old: No Union or Member State law bars lifting the prohibition by consent
  new: No statutory bar to consent
- kind: wording
  old: Not-for-profit body with a political, philosophical, religious or trade union aim
  new: Not-for-profit body with ideological or trade union aim
- kind: wording
  old: Processing in the course of its legitimate activities
  new: Legitimate activities
- kind: wording
  old: Public-health basis in Union or Member State law
  new: Basis in Union or Member State law
- kind: wording
  old: Public-interest basis in Union or Member State law
  new: Union or Member State law
- kind: wording
  old: Relates solely to members, former members or regular contacts
  new: Only current or former members or regular contacts
compared:
  matching:
  - members:
      old: An exception applies
      new: Exception
  - members:
      old: Any further national conditions for genetic, biometric or health data are met
      new: Compliance with any national conditions on genetic, biometric or health data
  - members:
      old: Appropriate safeguards in place
      new: Not-for-profit privilege > Appropriate safeguards
  - members:
      old: Authorisation provides appropriate safeguards for the data subject
      new: Employment and social protection > Appropriate safeguards
  - members:
      old: Authorised by Union or Member State law or a collective agreement
      new: Authorisation by law or collective agreement
  - members:
      old: Basis for the care processing
      new: Basis
  - members:
      old: Biometric data processed to uniquely identify a natural person
      new: Biometric data for unique identification
  - members:
      old: Consent covers one or more specified purposes
      new: Specified purposes
  - members:
      old: Contract with a health professional
      new: Contract with a health professional
  - members:
      old: Data concerning health
      new: Health data
  - members:
      old: Data concerning sex life or sexual orientation
      new: Sex life or sexual orientation
  - members:
      old: Data manifestly made public by the data subject
      new: Data manifestly made public by the data subject
  - members:
      old: Data revealing political opinions
      new: Political opinions
  - members:
      old: Data revealing racial or ethnic origin
      new: Racial or ethnic origin
  - members:
      old: Data revealing religious or philosophical beliefs
      new: Religious or philosophical beliefs
  - members:
      old: Data revealing trade union membership
      new: Trade union membership
  - members:
      old: Data subject has given explicit consent
      new: Valid and explicit declaration
  - members:
      old: Data subject physically or legally incapable of consenting
      new: Data subject incapable of consenting
  - members:
      old: Employment, social security and social protection
      new: Employment and social protection
  - members:
      old: Explicit consent
      new: Explicit consent
  - members:
      old: Genetic data
      new: Genetic data
  - members:
      old: Health and social care
      new: Health and social care
  - members:
      old: In accordance with Art. 89(1) GDPR
      new: Compliance with Art. 89(1) GDPR
  - members:
      old: Law provides suitable and specific safeguards
      new: Qualified legal basis > Suitable and specific safeguards
  - members:
      old: Law provides suitable and specific safeguards, in particular professional secrecy
      new: Public health > Suitable and specific safeguards
  - members:
      old: Legal claims and courts
      new: Administration of justice
  - members:
      old: Necessary for a care purpose
      new: Necessity for medical or social care purposes
  - members:
      old: Necessary for obligations or specific rights of the controller or data subject in that field
      new: Necessity for rights or duties under employment or social law
  - members:
      old: Necessary for public-interest archiving, scientific or historical research or statistics
      new: Necessity for the privileged purpose
  - members:
      old: Necessary for reasons of public interest in public health
      new: Necessity for a public-health interest
  - members:
      old: Necessary for reasons of substantial public interest
      new: Necessity for a substantial public interest
  - members:
      old: Necessary to establish, exercise or defend legal claims
      new: Necessity for legal claims
  - members:
      old: Necessary to protect vital interests of the data subject or another natural person
      new: Necessity to protect a natural person's vital interests
  - members:
      old: No Union or Member State law bars lifting the prohibition by consent
      new: No statutory bar to consent
  - members:
      old: No disclosure outside the body without consent
      new: No external disclosure without consent
  - members:
      old: Not-for-profit body with a political, philosophical, religious or trade union aim
      new: Not-for-profit body with ideological or trade union aim
  - members:
      old: Not-for-profit body
      new: Not-for-profit privilege
  - members:
      old: Processing in the course of its legitimate activities
      new: Legitimate activities
  - members:
      old: Processing of personal data
      new: Processing of personal data
  - members:
      old: Processing of special-category data is prohibited
      new: Processing of special-category data is prohibited
  - members:
      old: Prohibition is not lifted
      new: No justification
  - members:
      old: Public health
      new: Public health
  - members:
      old: Public-health basis in Union or Member State law
      new: Basis in Union or Member State law
  - members:
      old: Public-interest basis in Union or Member State law
      new: Qualified legal basis > Union or Member State law
  - members:
      old: Relates solely to members, former members or regular contacts
      new: Only current or former members or regular contacts
  - members:
      old: Secrecy obligation
      new: Responsible person bound by secrecy
  - members:
      old: Special category of data
      new: Special category
  - members:
      old: Union or Member State law
      new: Basis > Union or Member State law
  - members:
      old: Vital interests
      new: Vital interests
  old:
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
  new:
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
