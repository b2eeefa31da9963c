format: 1
verdict: different
findings:
- direction: gain
  where: Archiving, research and statistics
  changes:
  - added That law is proportionate and respects the essence of data protection
  - regrouped Qualified basis in law (all of) removed
  - removed Law is proportionate to the aim pursued
  - removed Law respects the essence of the right to data protection
  - removed Privileged purpose
  when:
  - 'Privileged purpose, Law is proportionate to the aim pursued, Law respects the essence of the right to data protection, not: That law is proportionate and respects the essence of data protection, and every other condition is met'
  example: Privileged purpose · Necessity for the privileged purpose · Compliance with Art. 89(1) · Archiving, research and statistics (Art. 9(2)(j)) > Qualified basis in law > Basis in Union or Member State law · Archiving, research and statistics (Art. 9(2)(j)) > Qualified basis in law > Law is proportionate to the aim pursued · Archiving, research and statistics (Art. 9(2)(j)) > Qualified basis in law > Law respects the essence of the right to data protection · Archiving, research and statistics (Art. 9(2)(j)) > Qualified basis in law > Law provides suitable and specific safeguards · No bar under further national conditions (Art. 9(4)) · Processing of personal data · Data concerning sex life or sexual orientation · not Explicit consent · not Employment, social security and social protection · not Vital interests · not Not-for-profit body · not Data manifestly made public by the data subject · not Legal claims and courts · not Substantial public interest · not Health and social care · not Public health · not That law is proportionate and respects the essence of data protection
- direction: gain
  where: Explicit consent
  changes:
  - added Data subject has given explicit consent
  - regrouped Valid consent (Art. 4(11), Art. 7) (all of) removed
  - removed Express statement covering the special-category data
  - removed Freely given
  - removed Informed
  - removed Not withdrawn
  - removed Processing within the scope of the consent
  when:
  - 'Freely given, Informed, Not withdrawn, Express statement covering the special-category data, Processing within the scope of the consent, not: Data subject has given explicit consent, and every other condition is met'
  example: Freely given · Informed · Given for one or more specified purposes · Not withdrawn · Express statement covering the special-category data · Processing within the scope of the consent · No Union or Member State law barring consent · No bar under further national conditions (Art. 9(4)) · Processing of personal data · Data concerning sex life or sexual orientation · not Data subject has given explicit consent · not Employment, social security and social protection · not Vital interests · not Not-for-profit body · not Data manifestly made public by the data subject · not Legal claims and courts · not Substantial public interest · not Health and social care · not Public health · not Archiving, research and statistics
- direction: gain
  where: Not-for-profit body
  changes:
  - added Not-for-profit body with a political, philosophical, religious or trade union aim
  - removed Foundation, association or other not-for-profit body
  - removed Privileged aim of the body
  when:
  - 'Foundation, association or other not-for-profit body, Privileged aim of the body, not: Not-for-profit body with a political, philosophical, religious or trade union aim, and every other condition is met'
  example: Foundation, association or other not-for-profit body · Privileged aim of the body · Processing in the course of its legitimate activities · Appropriate safeguards · Processing confined to affiliated persons · Confidentiality towards outsiders · No bar under further national conditions (Art. 9(4)) · Processing of personal data · Data concerning sex life or sexual orientation · not Explicit consent · not Employment, social security and social protection · not Vital interests · not Not-for-profit body with a political, philosophical, religious or trade union aim · not Data manifestly made public by the data subject · not Legal claims and courts · not Substantial public interest · not Health and social care · not Public health · not Archiving, research and statistics
- direction: gain
  where: Secrecy obligation
  changes:
  - added Processed by or under the responsibility of a professional bound by professional secrecy
  - operator all of -> any of
  - regrouped Person bound by secrecy (any of) removed
  - removed Processing by a professional bound by professional secrecy
  - removed Processing under the responsibility of such a professional
  - removed Source of the obligation of secrecy
  when:
  - 'Processing by a professional bound by professional secrecy, Source of the obligation of secrecy, not: Processed by or under the responsibility of a professional bound by professional secrecy, not: Processed by another person bound by an obligation of secrecy'
  - 'Processing under the responsibility of such a professional, Source of the obligation of secrecy, not: Processed by or under the responsibility of a professional bound by professional secrecy, not: Processed by another person bound by an obligation of secrecy'
  example: Management of health or social care systems and services · Necessity for the care-related purpose · Basis of the processing · Processing under the responsibility of such a professional · Source of the obligation of secrecy · No bar under further national conditions (Art. 9(4)) · Processing of personal data · Data concerning sex life or sexual orientation · not Explicit consent · not Employment, social security and social protection · not Vital interests · not Not-for-profit body · not Data manifestly made public by the data subject · not Legal claims and courts · not Substantial public interest · not Processed by or under the responsibility of a professional bound by professional secrecy · not Processed by another person bound by an obligation of secrecy · not Public health · not Archiving, research and statistics
- direction: gain
  where: Special category of data
  changes:
  - added Data concerning sex life or sexual orientation
  - regrouped Data directly or indirectly revealing a protected attribute (any of) removed
  - removed Data concerning sex life
  - removed Data concerning sexual orientation
  when:
  - 'Data concerning sex life or sexual orientation, not: Data concerning sex life, not: Data concerning sexual orientation, and no other ground applies'
  example: Processing of personal data · Data concerning sex life or sexual orientation · Prohibition is not lifted · not Racial or ethnic origin · not Political opinions · not Religious or philosophical beliefs · not Trade union membership · not Special category of data > Genetic data (Art. 4(13)) · not Biometric identification data · not Special category of data > Data concerning health (Art. 4(15)) · not Data concerning sex life · not Data concerning sexual orientation
- direction: gain
  where: Substantial public interest
  changes:
  - added Law is proportionate and respects the essence of data protection
  - regrouped Qualified basis in law (all of) removed
  - removed Law is proportionate to the aim pursued
  - removed Law respects the essence of the right to data protection
  - removed Reasons of substantial public interest
  when:
  - 'Reasons of substantial public interest, Law is proportionate to the aim pursued, Law respects the essence of the right to data protection, not: Law is proportionate and respects the essence of data protection, and every other condition is met'
  example: Reasons of substantial public interest · Necessity for the substantial public interest · Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Basis in Union or Member State law · Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Law is proportionate to the aim pursued · Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Law respects the essence of the right to data protection · Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Law provides suitable and specific safeguards · No bar under further national conditions (Art. 9(4)) · Processing of personal data · Data concerning sex life or sexual orientation · not Explicit consent · not Employment, social security and social protection · not Vital interests · not Not-for-profit body · not Data manifestly made public by the data subject · not Legal claims and courts · not Law is proportionate and respects the essence of data protection · not Health and social care · not Public health · not Archiving, research and statistics
- direction: loss
  where: Archiving, research and statistics
  changes:
  - added That law is proportionate and respects the essence of data protection
  - regrouped Qualified basis in law (all of) removed
  - removed Law is proportionate to the aim pursued
  - removed Law respects the essence of the right to data protection
  - removed Privileged purpose
  when:
  - 'That law is proportionate and respects the essence of data protection, not: Law is proportionate to the aim pursued, and every other condition is met'
  - 'That law is proportionate and respects the essence of data protection, not: Law respects the essence of the right to data protection, and every other condition is met'
  - 'That law is proportionate and respects the essence of data protection, not: Privileged purpose, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessary for public-interest archiving, scientific or historical research or statistics · In accordance with Art. 89(1) GDPR · Archiving, research or statistics basis in Union or Member State law · That law is proportionate and respects the essence of data protection · That law provides suitable and specific safeguards · Any further national conditions for genetic, biometric or health data are met · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Substantial public interest (Art. 9(2)(g)) · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Privileged purpose
- direction: loss
  where: Employment, social security and social protection
  changes:
  - removed Legal position of the controller or the data subject
  - removed Privileged field of law
  when:
  - 'not: Legal position of the controller or the data subject, and every other condition is met'
  - 'not: Privileged field of law, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessary for obligations or specific rights of the controller or data subject in that field · Authorised by Union or Member State law or a collective agreement · Authorisation provides appropriate safeguards for the data subject · Any further national conditions for genetic, biometric or health data are met · not Explicit consent (Art. 9(2)(a)) · not Privileged field of law · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Substantial public interest (Art. 9(2)(g)) · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Archiving, research and statistics (Art. 9(2)(j))
- direction: loss
  where: Explicit consent
  changes:
  - added Data subject has given explicit consent
  - regrouped Valid consent (Art. 4(11), Art. 7) (all of) removed
  - removed Express statement covering the special-category data
  - removed Freely given
  - removed Informed
  - removed Not withdrawn
  - removed Processing within the scope of the consent
  when:
  - 'Data subject has given explicit consent, not: Express statement covering the special-category data, and every other condition is met'
  - 'Data subject has given explicit consent, not: Freely given, and every other condition is met'
  - 'Data subject has given explicit consent, not: Informed, and every other condition is met'
  - 'Data subject has given explicit consent, not: Not withdrawn, and every other condition is met'
  - 'Data subject has given explicit consent, not: Processing within the scope of the consent, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Data subject has given explicit consent · Consent covers one or more specified purposes · No Union or Member State law bars lifting the prohibition by consent · Any further national conditions for genetic, biometric or health data are met · not Freely given · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Substantial public interest (Art. 9(2)(g)) · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Archiving, research and statistics (Art. 9(2)(j))
- direction: loss
  where: Health and social care
  changes:
  - moved Management of health or social care systems and services, to "Necessary for a care purpose"
  - regrouped Care-related purpose (any of) removed
  - removed Assessment of an employee's working capacity
  - removed Medical diagnosis
  - removed Occupational medicine
  - removed Preventive medicine
  - removed Provision of health or social care or treatment
  when:
  - 'not: Preventive medicine, not: Occupational medicine, not: Assessment of an employee''s working capacity, not: Medical diagnosis, not: Provision of health or social care or treatment, not: Management of health or social care systems and services, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessary for a care purpose · Basis for the care processing · Secrecy obligation · Any further national conditions for genetic, biometric or health data are met · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Substantial public interest (Art. 9(2)(g)) · not Preventive medicine · not Occupational medicine · not Assessment of an employee's working capacity · not Medical diagnosis · not Provision of health or social care or treatment · not Management of health or social care systems and services · not Public health (Art. 9(2)(i)) · not Archiving, research and statistics (Art. 9(2)(j))
- direction: loss
  where: Not-for-profit body
  changes:
  - added Not-for-profit body with a political, philosophical, religious or trade union aim
  - removed Foundation, association or other not-for-profit body
  - removed Privileged aim of the body
  when:
  - 'Not-for-profit body with a political, philosophical, religious or trade union aim, not: Foundation, association or other not-for-profit body, and every other condition is met'
  - 'Not-for-profit body with a political, philosophical, religious or trade union aim, not: Privileged aim of the body, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Not-for-profit body with a political, philosophical, religious or trade union aim · Processing in the course of its legitimate activities · Appropriate safeguards in place · Relates solely to members, former members or regular contacts · No disclosure outside the body without consent · Any further national conditions for genetic, biometric or health data are met · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Foundation, association or other not-for-profit body · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Substantial public interest (Art. 9(2)(g)) · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Archiving, research and statistics (Art. 9(2)(j))
- direction: loss
  where: Public health
  changes:
  - regrouped Qualified basis in law (all of) removed
  - removed Public interest in the area of public health
  when:
  - 'not: Public interest in the area of public health, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessary for reasons of public interest in public health · Public-health basis in Union or Member State law · Law provides suitable and specific safeguards, in particular professional secrecy · Any further national conditions for genetic, biometric or health data are met · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Substantial public interest (Art. 9(2)(g)) · not Health and social care (Art. 9(2)(h)) · not Public interest in the area of public health · not Archiving, research and statistics (Art. 9(2)(j))
- direction: loss
  where: Secrecy obligation
  changes:
  - added Processed by or under the responsibility of a professional bound by professional secrecy
  - operator all of -> any of
  - regrouped Person bound by secrecy (any of) removed
  - removed Processing by a professional bound by professional secrecy
  - removed Processing under the responsibility of such a professional
  - removed Source of the obligation of secrecy
  when:
  - 'Processed by another person bound by an obligation of secrecy, not: Source of the obligation of secrecy'
  - 'Processed by or under the responsibility of a professional bound by professional secrecy, not: Processed by another person bound by an obligation of secrecy, not: Processing by a professional bound by professional secrecy, not: Processing under the responsibility of such a professional'
  - 'Processed by or under the responsibility of a professional bound by professional secrecy, not: Source of the obligation of secrecy'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessary for a care purpose · Basis for the care processing · Processed by another person bound by an obligation of secrecy · Any further national conditions for genetic, biometric or health data are met · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Substantial public interest (Art. 9(2)(g)) · not Source of the obligation of secrecy · not Public health (Art. 9(2)(i)) · not Archiving, research and statistics (Art. 9(2)(j))
- direction: loss
  where: Special category of data
  changes:
  - added Data concerning sex life or sexual orientation
  - regrouped Data directly or indirectly revealing a protected attribute (any of) removed
  - removed Data concerning sex life
  - removed Data concerning sexual orientation
  when:
  - 'Data concerning sex life, not: Data concerning sex life or sexual orientation, and no other ground applies'
  - 'Data concerning sexual orientation, not: Data concerning sex life or sexual orientation, and no other ground applies'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Prohibition not lifted · not Data revealing racial or ethnic origin · not Data revealing political opinions · not Data revealing religious or philosophical beliefs · not Data revealing trade union membership · not Genetic data · not Biometric data processed to uniquely identify a natural person · not Data concerning health · not Data concerning sex life or sexual orientation
- direction: loss
  where: Substantial public interest
  changes:
  - added Law is proportionate and respects the essence of data protection
  - regrouped Qualified basis in law (all of) removed
  - removed Law is proportionate to the aim pursued
  - removed Law respects the essence of the right to data protection
  - removed Reasons of substantial public interest
  when:
  - 'Law is proportionate and respects the essence of data protection, not: Law is proportionate to the aim pursued, and every other condition is met'
  - 'Law is proportionate and respects the essence of data protection, not: Law respects the essence of the right to data protection, and every other condition is met'
  - 'Law is proportionate and respects the essence of data protection, not: Reasons of substantial public interest, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessary for reasons of substantial public interest · Public-interest basis in Union or Member State law · Law is proportionate and respects the essence of data protection · Substantial public interest > Law provides suitable and specific safeguards · Any further national conditions for genetic, biometric or health data are met · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Reasons of substantial public interest · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Archiving, research and statistics (Art. 9(2)(j))
- direction: loss
  where: Vital interests
  changes:
  - removed Vital interest at stake
  when:
  - 'not: Vital interest at stake, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessary to protect vital interests of the data subject or another natural person · Data subject physically or legally incapable of consenting · Any further national conditions for genetic, biometric or health data are met · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interest at stake · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Substantial public interest (Art. 9(2)(g)) · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Archiving, research and statistics (Art. 9(2)(j))
assumptions:
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Health and social care (Art. 9(2)(h)) > Basis of the processing > Contract with a health professional
  new: Prohibition is not lifted > An exception applies > Health and social care > Basis for the care processing > Contract with a health professional
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Health and social care (Art. 9(2)(h)) > Basis of the processing > Union or Member State law
  new: Prohibition is not lifted > An exception applies > Health and social care > Basis for the care processing > Union or Member State law
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Health and social care (Art. 9(2)(h)) > Care-related purpose > Management of health or social care systems and services
  new: Prohibition is not lifted > An exception applies > Health and social care > Necessary for a care purpose > Management of health or social care systems and services
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Internal processing by a not-for-profit body (Art. 9(2)(d)) > Processing in the course of its legitimate activities
  new: Prohibition is not lifted > An exception applies > Not-for-profit body > Processing in the course of its legitimate activities
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Public health (Art. 9(2)(i)) > Qualified basis in law > Law provides suitable and specific safeguards, in particular professional secrecy
  new: Prohibition is not lifted > An exception applies > Public health > Law provides suitable and specific safeguards, in particular professional secrecy
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Law provides suitable and specific safeguards
  new: Prohibition is not lifted > An exception applies > Substantial public interest > Law provides suitable and specific safeguards
- kind: parts
  old: Authorising instrument
  new: Authorised by Union or Member State law or a collective agreement
- kind: parts
  old: Biometric identification data
  new: Biometric data processed to uniquely identify a natural person
- kind: parts
  old: Confidentiality towards outsiders
  new: No disclosure outside the body without consent
- kind: parts
  old: Data manifestly made public (Art. 9(2)(e))
  new: Data manifestly made public by the data subject
- kind: parts
  old: Data subject unable to consent
  new: Data subject physically or legally incapable of consenting
- kind: parts
  old: Judicial activity
  new: Necessary for courts acting in their judicial capacity
- kind: parts
  old: Legal claims
  new: Necessary to establish, exercise or defend legal claims
- kind: parts
  old: Necessity for the care-related purpose
  new: Necessary for a care purpose
- kind: parts
  old: No bar under further national conditions (Art. 9(4))
  new: Any further national conditions for genetic, biometric or health data are met
- kind: parts
  old: Processing confined to affiliated persons
  new: Relates solely to members, former members or regular contacts
- kind: wording
  old: Appropriate safeguards
  new: Appropriate safeguards in place
- kind: wording
  old: Basis in Union or Member State law
  new: Archiving, research or statistics basis in Union or Member State law
- kind: wording
  old: Basis in Union or Member State law
  new: Public-health basis in Union or Member State law
- kind: wording
  old: Basis in Union or Member State law
  new: Public-interest basis in Union or Member State law
- kind: wording
  old: Compliance with Art. 89(1)
  new: In accordance with Art. 89(1) GDPR
- kind: wording
  old: Data concerning health (Art. 4(15))
  new: Data concerning health
- kind: wording
  old: Genetic data (Art. 4(13))
  new: Genetic data
- kind: wording
  old: Given for one or more specified purposes
  new: Consent covers one or more specified purposes
- kind: wording
  old: Instrument provides appropriate safeguards for the data subject
  new: Authorisation provides appropriate safeguards for the data subject
- kind: wording
  old: Law provides suitable and specific safeguards
  new: That law provides suitable and specific safeguards
- kind: wording
  old: Necessity for protecting the vital interest
  new: Necessary to protect vital interests of the data subject or another natural person
- kind: wording
  old: Necessity for the privileged purpose
  new: Necessary for public-interest archiving, scientific or historical research or statistics
- kind: wording
  old: Necessity for the public-health interest
  new: Necessary for reasons of public interest in public health
- kind: wording
  old: Necessity for the substantial public interest
  new: Necessary for reasons of substantial public interest
- kind: wording
  old: Necessity for those obligations or rights
  new: Necessary for obligations or specific rights of the controller or data subject in that field
- kind: wording
  old: No Union or Member State law barring consent
  new: No Union or Member State law bars lifting the prohibition by consent
- kind: wording
  old: Political opinions
  new: Data revealing political opinions
- kind: wording
  old: Processing by another person bound by an obligation of secrecy
  new: Processed by another person bound by an obligation of secrecy
- kind: wording
  old: Processing of personal data (Art. 4(1), (2))
  new: Processing of personal data
- kind: wording
  old: Racial or ethnic origin
  new: Data revealing racial or ethnic origin
- kind: wording
  old: Religious or philosophical beliefs
  new: Data revealing religious or philosophical beliefs
- kind: wording
  old: Trade union membership
  new: Data revealing trade union membership
compared:
  matching:
  - members:
      old: Appropriate safeguards
      new: Appropriate safeguards in place
  - members:
      old: Archiving, research and statistics (Art. 9(2)(j)) > Qualified basis in law > Basis in Union or Member State law
      new: Archiving, research or statistics basis in Union or Member State law
  - members:
      old: Archiving, research and statistics (Art. 9(2)(j)) > Qualified basis in law > Law provides suitable and specific safeguards
      new: That law provides suitable and specific safeguards
  - members:
      old: Archiving, research and statistics (Art. 9(2)(j))
      new: Archiving, research and statistics
  - members:
      old: Authorising instrument
      new: Authorised by Union or Member State law or a collective agreement
  - members:
      old: Basis of the processing > Union or Member State law
      new: Union or Member State law
  - members:
      old: Basis of the processing
      new: Basis for the care processing
  - members:
      old: Biometric identification data
      new: Biometric data processed to uniquely identify a natural person
  - members:
      old: Compliance with Art. 89(1)
      new: In accordance with Art. 89(1) GDPR
  - members:
      old: Confidentiality towards outsiders
      new: No disclosure outside the body without consent
  - members:
      old: Contract with a health professional
      new: Contract with a health professional
  - members:
      old: Data manifestly made public (Art. 9(2)(e))
      new: Data manifestly made public by the data subject
  - members:
      old: Data subject unable to consent
      new: Data subject physically or legally incapable of consenting
  - members:
      old: Employment and social protection (Art. 9(2)(b))
      new: Employment, social security and social protection
  - members:
      old: Exception (Art. 9(2))
      new: An exception applies
  - members:
      old: Explicit consent (Art. 9(2)(a))
      new: Explicit consent
  - members:
      old: Given for one or more specified purposes
      new: Consent covers one or more specified purposes
  - members:
      old: Health and social care (Art. 9(2)(h))
      new: Health and social care
  - members:
      old: Instrument provides appropriate safeguards for the data subject
      new: Authorisation provides appropriate safeguards for the data subject
  - members:
      old: Internal processing by a not-for-profit body (Art. 9(2)(d))
      new: Not-for-profit body
  - members:
      old: Judicial activity
      new: Necessary for courts acting in their judicial capacity
  - members:
      old: Law provides suitable and specific safeguards, in particular professional secrecy
      new: Law provides suitable and specific safeguards, in particular professional secrecy
  - members:
      old: Legal claims and judicial activity (Art. 9(2)(f))
      new: Legal claims and courts
  - members:
      old: Legal claims
      new: Necessary to establish, exercise or defend legal claims
  - members:
      old: Necessity for protecting the vital interest
      new: Necessary to protect vital interests of the data subject or another natural person
  - members:
      old: Necessity for the care-related purpose
      new: Necessary for a care purpose
  - members:
      old: Necessity for the privileged purpose
      new: Necessary for public-interest archiving, scientific or historical research or statistics
  - members:
      old: Necessity for the public-health interest
      new: Necessary for reasons of public interest in public health
  - members:
      old: Necessity for the substantial public interest
      new: Necessary for reasons of substantial public interest
  - members:
      old: Necessity for those obligations or rights
      new: Necessary for obligations or specific rights of the controller or data subject in that field
  - members:
      old: No Union or Member State law barring consent
      new: No Union or Member State law bars lifting the prohibition by consent
  - members:
      old: No bar under further national conditions (Art. 9(4))
      new: Any further national conditions for genetic, biometric or health data are met
  - members:
      old: Political opinions
      new: Data revealing political opinions
  - members:
      old: Processing by another person bound by an obligation of secrecy
      new: Processed by another person bound by an obligation of secrecy
  - members:
      old: Processing confined to affiliated persons
      new: Relates solely to members, former members or regular contacts
  - members:
      old: Processing in the course of its legitimate activities
      new: Processing in the course of its legitimate activities
  - members:
      old: Processing of personal data (Art. 4(1), (2))
      new: Processing of personal data
  - members:
      old: Processing of special-category data is prohibited
      new: Processing of special-category data is prohibited
  - members:
      old: Prohibition not lifted
      new: Prohibition is not lifted
  - members:
      old: Public health (Art. 9(2)(i)) > Qualified basis in law > Basis in Union or Member State law
      new: Public-health basis in Union or Member State law
  - members:
      old: Public health (Art. 9(2)(i))
      new: Public health
  - members:
      old: Racial or ethnic origin
      new: Data revealing racial or ethnic origin
  - members:
      old: Religious or philosophical beliefs
      new: Data revealing religious or philosophical beliefs
  - members:
      old: Secrecy safeguard (Art. 9(3))
      new: Secrecy obligation
  - members:
      old: Special category of data > Data concerning health (Art. 4(15))
      new: Data concerning health
  - members:
      old: Special category of data > Genetic data (Art. 4(13))
      new: Genetic data
  - members:
      old: Special category of data
      new: Special category of data
  - members:
      old: Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Basis in Union or Member State law
      new: Public-interest basis in Union or Member State law
  - members:
      old: Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Law provides suitable and specific safeguards
      new: Law provides suitable and specific safeguards
  - members:
      old: Substantial public interest (Art. 9(2)(g))
      new: Substantial public interest
  - members:
      old: Trade union membership
      new: Data revealing trade union membership
  - members:
      old: Vital interests (Art. 9(2)(c))
      new: Vital interests
  old:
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
  new:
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
