format: 1
verdict: different
findings:
- direction: gain
  where: Exception
  changes:
  - moved Compliance with Art. 89(1), to "Archiving, research or statistics"
  - moved Necessity for the privileged purpose, to "Archiving, research or statistics"
  - regrouped Archiving, research and statistics (Art. 9(2)(j)) (all of) removed
  - regrouped Overriding individual or associational interests (any of) added
  - regrouped Overriding public interests (any of) added
  - regrouped Self-determination of the data subject (any of) added
  - regrouped Substantial public interest (Art. 9(2)(g)) (all of) removed
  - regrouped Substantial public interest and research privilege (all of) added
  - removed Qualified basis in law
  when:
  - 'Privileged purpose (as in a), Necessity for the privileged purpose, Compliance with Art. 89(1), Qualified basis in law, not: Qualified legal basis, and no other ground applies'
  example: Privileged purpose · Necessity for the privileged purpose · Compliance with Art. 89(1) · Archiving, research and statistics (Art. 9(2)(j)) > Qualified basis in law · No bar under further national conditions (Art. 9(4)) · Processing of personal data · Sex life or sexual orientation · not Explicit consent · not Data manifestly made public by the data subject · not Employment and social protection · not Vital interests · not Not-for-profit privilege · not Administration of justice · not Health and social care · not Public health · not Qualified legal basis
- direction: gain
  where: Explicit consent
  changes:
  - added Valid and explicit declaration
  - regrouped Valid consent (Art. 4(11), Art. 7) (all of) removed
  - removed Express statement covering the special-category data
  - removed Freely given
  - removed Informed
  - removed Not withdrawn
  - removed Processing within the scope of the consent
  when:
  - 'Freely given, Informed, Not withdrawn, Express statement covering the special-category data, Processing within the scope of the consent, not: Valid and explicit declaration, and every other condition is met'
  example: Freely given · Informed · Given for one or more specified purposes · Not withdrawn · Express statement covering the special-category data · Processing within the scope of the consent · No Union or Member State law barring consent · No bar under further national conditions (Art. 9(4)) · Processing of personal data · Sex life or sexual orientation · not Valid and explicit declaration · not Data manifestly made public by the data subject · not Employment and social protection · not Vital interests · not Not-for-profit privilege · not Administration of justice · not Health and social care · not Public health · not Privileged purpose
- direction: gain
  where: Not-for-profit privilege
  changes:
  - added Not-for-profit body with ideological or trade union aim
  - removed Foundation, association or other not-for-profit body
  - removed Privileged aim of the body
  when:
  - 'Foundation, association or other not-for-profit body, Privileged aim of the body, not: Not-for-profit body with ideological or trade union aim, and every other condition is met'
  example: Foundation, association or other not-for-profit body · Privileged aim of the body · Processing in the course of its legitimate activities · Internal processing by a not-for-profit body (Art. 9(2)(d)) > Appropriate safeguards · Processing confined to affiliated persons · Confidentiality towards outsiders · No bar under further national conditions (Art. 9(4)) · Processing of personal data · Sex life or sexual orientation · not Explicit consent · not Data manifestly made public by the data subject · not Employment and social protection · not Vital interests · not Not-for-profit body with ideological or trade union aim · not Administration of justice · not Health and social care · not Public health · not Privileged purpose
- direction: gain
  where: Privileged purpose
  changes:
  - moved Compliance with Art. 89(1) GDPR, here from "Archiving, research and statistics (Art. 9(2)(j))"
  - moved Necessity for a substantial public interest, here from "Substantial public interest (Art. 9(2)(g))"
  - moved Necessity for the privileged purpose, here from "Archiving, research and statistics (Art. 9(2)(j))"
  - regrouped Archiving, research or statistics (all of) added
  - removed Archiving in the public interest
  - removed Historical research
  - removed Scientific research
  - removed Statistics
  when:
  - 'Archiving in the public interest, not: Necessity for a substantial public interest, not: Compliance with Art. 89(1) GDPR'
  - 'Archiving in the public interest, not: Necessity for a substantial public interest, not: Necessity for the privileged purpose'
  - 'Historical research, not: Necessity for a substantial public interest, not: Compliance with Art. 89(1) GDPR'
  - 'Historical research, not: Necessity for a substantial public interest, not: Necessity for the privileged purpose'
  - 'Scientific research, not: Necessity for a substantial public interest, not: Compliance with Art. 89(1) GDPR'
  - 'Scientific research, not: Necessity for a substantial public interest, not: Necessity for the privileged purpose'
  - 'Statistics, not: Necessity for a substantial public interest, not: Compliance with Art. 89(1) GDPR'
  - 'Statistics, not: Necessity for a substantial public interest, not: Necessity for the privileged purpose'
  example: Foundation, association or other not-for-profit body · Privileged aim of the body · Processing in the course of its legitimate activities · Internal processing by a not-for-profit body (Art. 9(2)(d)) > Appropriate safeguards · Processing confined to affiliated persons · Confidentiality towards outsiders · No bar under further national conditions (Art. 9(4)) · Processing of personal data · Sex life or sexual orientation · not Explicit consent · not Data manifestly made public by the data subject · not Employment and social protection · not Vital interests · not Not-for-profit body with ideological or trade union aim · not Administration of justice · not Health and social care · not Public health · not Necessity for a substantial public interest · not Necessity for the privileged purpose
- direction: gain
  where: Special category
  changes:
  - added Sex life or sexual orientation
  - regrouped Physical and intimate data (any of) added
  - removed Data concerning sex life
  - removed Data concerning sexual orientation
  when:
  - 'Sex life or sexual orientation, not: Data concerning sex life, not: Data concerning sexual orientation, and no other ground applies'
  example: Processing of personal data · Sex life or sexual orientation · No justification · not Data directly or indirectly revealing a protected attribute · not Special category of data > Genetic data (Art. 4(13)) · not Biometric identification data · not Special category of data > Data concerning health (Art. 4(15)) · not Data concerning sex life · not Data concerning sexual orientation
- direction: loss
  where: Administration of justice
  changes:
  - regrouped Judicial activity (all of) removed
  - removed Necessity for the judicial activity
  when:
  - 'Court acting in its judicial capacity, not: Necessity for legal claims, not: Necessity for the judicial activity'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Court acting in its judicial capacity · Compliance with any national conditions on genetic, biometric or health data · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims · not Necessity for the judicial activity · not Reasons of substantial public interest · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Privileged purpose
- direction: loss
  where: Employment and social protection
  changes:
  - removed Legal position of the controller or the data subject
  - removed Privileged field of law
  when:
  - 'not: Legal position of the controller or the data subject, and every other condition is met'
  - 'not: Privileged field of law, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessity for rights or duties under employment or social law · Authorisation by law or collective agreement · Employment and social protection > Appropriate safeguards · Compliance with any national conditions on genetic, biometric or health data · not Explicit consent (Art. 9(2)(a)) · not Privileged field of law · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Reasons of substantial public interest · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Privileged purpose
- direction: loss
  where: Exception
  changes:
  - moved Compliance with Art. 89(1), to "Archiving, research or statistics"
  - moved Necessity for the privileged purpose, to "Archiving, research or statistics"
  - moved Necessity for the substantial public interest, to "Privileged purpose"
  - regrouped Archiving, research and statistics (Art. 9(2)(j)) (all of) removed
  - regrouped Overriding individual or associational interests (any of) added
  - regrouped Overriding public interests (any of) added
  - regrouped Self-determination of the data subject (any of) added
  - regrouped Substantial public interest (Art. 9(2)(g)) (all of) removed
  - regrouped Substantial public interest and research privilege (all of) added
  - removed Qualified basis in law
  - removed Reasons of substantial public interest
  when:
  - 'Privileged purpose (as in c), Qualified legal basis, not: Necessity for the substantial public interest, not: Qualified basis in law, and no other ground applies'
  - 'Privileged purpose (as in c), Qualified legal basis, not: Reasons of substantial public interest, not: Compliance with Art. 89(1), and no other ground applies'
  - 'Privileged purpose (as in c), Qualified legal basis, not: Reasons of substantial public interest, not: Necessity for the privileged purpose, and no other ground applies'
  - 'Privileged purpose (as in c), Qualified legal basis, not: Reasons of substantial public interest, not: Qualified basis in law, and no other ground applies'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Privileged purpose · Qualified legal basis · Compliance with any national conditions on genetic, biometric or health data · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Reasons of substantial public interest · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Archiving, research and statistics (Art. 9(2)(j)) > Qualified basis in law
- direction: loss
  where: Explicit consent
  changes:
  - added Valid and explicit declaration
  - regrouped Valid consent (Art. 4(11), Art. 7) (all of) removed
  - removed Express statement covering the special-category data
  - removed Freely given
  - removed Informed
  - removed Not withdrawn
  - removed Processing within the scope of the consent
  when:
  - 'Valid and explicit declaration, not: Express statement covering the special-category data, and every other condition is met'
  - 'Valid and explicit declaration, not: Freely given, and every other condition is met'
  - 'Valid and explicit declaration, not: Informed, and every other condition is met'
  - 'Valid and explicit declaration, not: Not withdrawn, and every other condition is met'
  - 'Valid and explicit declaration, not: Processing within the scope of the consent, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Valid and explicit declaration · Specified purposes · No statutory bar to consent · Compliance with any national conditions on genetic, biometric or health data · not Freely given · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Reasons of substantial public interest · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Privileged purpose
- direction: loss
  where: Health and social care
  changes:
  - removed Care-related purpose
  when:
  - 'not: Care-related purpose, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessity for medical or social care purposes · Basis · Responsible person bound by secrecy · Compliance with any national conditions on genetic, biometric or health data · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Reasons of substantial public interest · not Care-related purpose · not Public health (Art. 9(2)(i)) · not Privileged purpose
- direction: loss
  where: Not-for-profit privilege
  changes:
  - added Not-for-profit body with ideological or trade union aim
  - removed Foundation, association or other not-for-profit body
  - removed Privileged aim of the body
  when:
  - 'Not-for-profit body with ideological or trade union aim, not: Foundation, association or other not-for-profit body, and every other condition is met'
  - 'Not-for-profit body with ideological or trade union aim, not: Privileged aim of the body, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Not-for-profit body with ideological or trade union aim · Legitimate activities · Only current or former members or regular contacts · No external disclosure without consent · Not-for-profit privilege > Appropriate safeguards · Compliance with any national conditions on genetic, biometric or health data · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Foundation, association or other not-for-profit body · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Reasons of substantial public interest · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Privileged purpose
- direction: loss
  where: Privileged purpose
  changes:
  - moved Compliance with Art. 89(1) GDPR, here from "Archiving, research and statistics (Art. 9(2)(j))"
  - moved Necessity for a substantial public interest, here from "Substantial public interest (Art. 9(2)(g))"
  - moved Necessity for the privileged purpose, here from "Archiving, research and statistics (Art. 9(2)(j))"
  - regrouped Archiving, research or statistics (all of) added
  - removed Archiving in the public interest
  - removed Historical research
  - removed Scientific research
  - removed Statistics
  when:
  - 'Necessity for a substantial public interest, not: Archiving in the public interest, not: Scientific research, not: Historical research, not: Statistics'
  - 'Necessity for the privileged purpose, Compliance with Art. 89(1) GDPR, not: Archiving in the public interest, not: Scientific research, not: Historical research, not: Statistics'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessity for a public-health interest · Public health > Basis in Union or Member State law · Public health > Suitable and specific safeguards · Compliance with any national conditions on genetic, biometric or health data · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Reasons of substantial public interest · not Health and social care (Art. 9(2)(h)) · not Public interest in the area of public health · not Archiving in the public interest · not Scientific research · not Historical research · not Statistics
- direction: loss
  where: Public health
  changes:
  - regrouped Qualified basis in law (all of) removed
  - removed Public interest in the area of public health
  when:
  - 'not: Public interest in the area of public health, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessity for a public-health interest · Public health > Basis in Union or Member State law · Public health > Suitable and specific safeguards · Compliance with any national conditions on genetic, biometric or health data · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interests (Art. 9(2)(c)) · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Reasons of substantial public interest · not Health and social care (Art. 9(2)(h)) · not Public interest in the area of public health · not Privileged purpose
- direction: loss
  where: Special category
  changes:
  - added Sex life or sexual orientation
  - regrouped Physical and intimate data (any of) added
  - removed Data concerning sex life
  - removed Data concerning sexual orientation
  when:
  - 'Data concerning sex life, not: Sex life or sexual orientation, and no other ground applies'
  - 'Data concerning sexual orientation, not: Sex life or sexual orientation, and no other ground applies'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Prohibition not lifted · not Data revealing origin, beliefs or affiliation · not Genetic data · not Biometric data for unique identification · not Health data · not Sex life or sexual orientation
- direction: loss
  where: Vital interests
  changes:
  - removed Vital interest at stake
  when:
  - 'not: Vital interest at stake, and every other condition is met'
  example: Processing of personal data (Art. 4(1), (2)) · Data concerning sexual orientation · Necessity to protect a natural person's vital interests · Data subject incapable of consenting · Compliance with any national conditions on genetic, biometric or health data · not Explicit consent (Art. 9(2)(a)) · not Employment and social protection (Art. 9(2)(b)) · not Vital interest at stake · not Internal processing by a not-for-profit body (Art. 9(2)(d)) · not Data manifestly made public (Art. 9(2)(e)) · not Legal claims and judicial activity (Art. 9(2)(f)) · not Reasons of substantial public interest · not Health and social care (Art. 9(2)(h)) · not Public health (Art. 9(2)(i)) · not Privileged purpose
assumptions:
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Archiving, research and statistics (Art. 9(2)(j)) > Necessity for the privileged purpose
  new: No justification > Exception > Overriding public interests > Substantial public interest and research privilege > Privileged purpose > Archiving, research or statistics > Necessity for the privileged purpose
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Health and social care (Art. 9(2)(h)) > Basis of the processing > Contract with a health professional
  new: No justification > Exception > Overriding public interests > Health and social care > Basis > Contract with a health professional
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Health and social care (Art. 9(2)(h)) > Basis of the processing > Union or Member State law
  new: No justification > Exception > Overriding public interests > Health and social care > Basis > Union or Member State law
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Internal processing by a not-for-profit body (Art. 9(2)(d)) > Appropriate safeguards
  new: No justification > Exception > Overriding individual or associational interests > Not-for-profit privilege > Appropriate safeguards
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Legal claims and judicial activity (Art. 9(2)(f)) > Judicial activity > Court acting in its judicial capacity
  new: No justification > Exception > Overriding individual or associational interests > Administration of justice > Court acting in its judicial capacity
- kind: headings
  old: Prohibition not lifted > Exception (Art. 9(2)) > Public health (Art. 9(2)(i)) > Qualified basis in law > Basis in Union or Member State law
  new: No justification > Exception > Overriding public interests > Public health > Basis in Union or Member State law
- kind: headings
  old: Scope of the prohibition (Art. 9(1)) > Special category of data > Data directly or indirectly revealing a protected attribute > Political opinions
  new: Scope of the prohibition > Special category > Data revealing origin, beliefs or affiliation > Political opinions
- kind: headings
  old: Scope of the prohibition (Art. 9(1)) > Special category of data > Data directly or indirectly revealing a protected attribute > Racial or ethnic origin
  new: Scope of the prohibition > Special category > Data revealing origin, beliefs or affiliation > Racial or ethnic origin
- kind: headings
  old: Scope of the prohibition (Art. 9(1)) > Special category of data > Data directly or indirectly revealing a protected attribute > Religious or philosophical beliefs
  new: Scope of the prohibition > Special category > Data revealing origin, beliefs or affiliation > Religious or philosophical beliefs
- kind: headings
  old: Scope of the prohibition (Art. 9(1)) > Special category of data > Data directly or indirectly revealing a protected attribute > Trade union membership
  new: Scope of the prohibition > Special category > Data revealing origin, beliefs or affiliation > Trade union membership
- kind: parts
  old: Authorising instrument
  new: Authorisation by law or collective agreement
- kind: parts
  old: Biometric identification data
  new: Biometric data for unique identification
- kind: parts
  old: Confidentiality towards outsiders
  new: No external disclosure without consent
- kind: parts
  old: Data manifestly made public (Art. 9(2)(e))
  new: Data manifestly made public by the data subject
- kind: parts
  old: Data subject unable to consent
  new: Data subject incapable of consenting
- kind: parts
  old: Legal claims
  new: Necessity for legal claims
- kind: parts
  old: No bar under further national conditions (Art. 9(4))
  new: Compliance with any national conditions on genetic, biometric or health data
- kind: parts
  old: Processing confined to affiliated persons
  new: Only current or former members or regular contacts
- kind: parts
  old: Secrecy safeguard (Art. 9(3))
  new: Responsible person bound by secrecy
- kind: wording
  old: Basis in Union or Member State law
  new: Union or Member State law
- kind: wording
  old: Compliance with Art. 89(1)
  new: Compliance with Art. 89(1) GDPR
- kind: wording
  old: Data concerning health (Art. 4(15))
  new: Health data
- kind: wording
  old: Genetic data (Art. 4(13))
  new: Genetic data
- kind: wording
  old: Given for one or more specified purposes
  new: Specified purposes
- kind: wording
  old: Instrument provides appropriate safeguards for the data subject
  new: Appropriate safeguards
- kind: wording
  old: Law is proportionate to the aim pursued
  new: Proportionality
- kind: wording
  old: Law provides suitable and specific safeguards
  new: Suitable and specific safeguards
- kind: wording
  old: Law provides suitable and specific safeguards, in particular professional secrecy
  new: Suitable and specific safeguards
- kind: wording
  old: Law respects the essence of the right to data protection
  new: Respect for the essence of data protection
- kind: wording
  old: Necessity for protecting the vital interest
  new: Necessity to protect a natural person's vital interests
- kind: wording
  old: Necessity for the care-related purpose
  new: Necessity for medical or social care purposes
- kind: wording
  old: Necessity for the public-health interest
  new: Necessity for a public-health interest
- kind: wording
  old: Necessity for the substantial public interest
  new: Necessity for a substantial public interest
- kind: wording
  old: Necessity for those obligations or rights
  new: Necessity for rights or duties under employment or social law
- kind: wording
  old: No Union or Member State law barring consent
  new: No statutory bar to consent
- kind: wording
  old: Processing in the course of its legitimate activities
  new: Legitimate activities
- kind: wording
  old: Processing of personal data (Art. 4(1), (2))
  new: Processing of personal data
compared:
  matching:
  - members:
      old: Appropriate safeguards
      new: Not-for-profit privilege > Appropriate safeguards
  - members:
      old: Authorising instrument
      new: Authorisation by law or collective agreement
  - members:
      old: Basis of the processing > Union or Member State law
      new: Basis > Union or Member State law
  - members:
      old: Basis of the processing
      new: Basis
  - members:
      old: Biometric identification data
      new: Biometric data for unique identification
  - members:
      old: Compliance with Art. 89(1)
      new: Compliance with Art. 89(1) GDPR
  - members:
      old: Confidentiality towards outsiders
      new: No external disclosure without consent
  - members:
      old: Contract with a health professional
      new: Contract with a health professional
  - members:
      old: Court acting in its judicial capacity
      new: Court acting in its judicial capacity
  - members:
      old: Data directly or indirectly revealing a protected attribute
      new: Data revealing origin, beliefs or affiliation
  - members:
      old: Data manifestly made public (Art. 9(2)(e))
      new: Data manifestly made public by the data subject
  - members:
      old: Data subject unable to consent
      new: Data subject incapable of consenting
  - members:
      old: Employment and social protection (Art. 9(2)(b))
      new: Employment and social protection
  - members:
      old: Exception (Art. 9(2))
      new: Exception
  - members:
      old: Explicit consent (Art. 9(2)(a))
      new: Explicit consent
  - members:
      old: Given for one or more specified purposes
      new: Specified purposes
  - members:
      old: Health and social care (Art. 9(2)(h))
      new: Health and social care
  - members:
      old: Instrument provides appropriate safeguards for the data subject
      new: Employment and social protection > Appropriate safeguards
  - members:
      old: Internal processing by a not-for-profit body (Art. 9(2)(d))
      new: Not-for-profit privilege
  - members:
      old: Law provides suitable and specific safeguards, in particular professional secrecy
      new: Public health > Suitable and specific safeguards
  - members:
      old: Legal claims and judicial activity (Art. 9(2)(f))
      new: Administration of justice
  - members:
      old: Legal claims
      new: Necessity for legal claims
  - members:
      old: Necessity for protecting the vital interest
      new: Necessity to protect a natural person's vital interests
  - members:
      old: Necessity for the care-related purpose
      new: Necessity for medical or social care purposes
  - members:
      old: Necessity for the privileged purpose
      new: Necessity for the privileged purpose
  - members:
      old: Necessity for the public-health interest
      new: Necessity for a public-health interest
  - members:
      old: Necessity for the substantial public interest
      new: Necessity for a substantial public interest
  - members:
      old: Necessity for those obligations or rights
      new: Necessity for rights or duties under employment or social law
  - members:
      old: No Union or Member State law barring consent
      new: No statutory bar to consent
  - members:
      old: No bar under further national conditions (Art. 9(4))
      new: Compliance with any national conditions on genetic, biometric or health data
  - members:
      old: Political opinions
      new: Political opinions
  - members:
      old: Processing confined to affiliated persons
      new: Only current or former members or regular contacts
  - members:
      old: Processing in the course of its legitimate activities
      new: Legitimate activities
  - members:
      old: Processing of personal data (Art. 4(1), (2))
      new: Processing of personal data
  - members:
      old: Processing of special-category data is prohibited
      new: Processing of special-category data is prohibited
  - members:
      old: Prohibition not lifted
      new: No justification
  - members:
      old: Public health (Art. 9(2)(i)) > Qualified basis in law > Basis in Union or Member State law
      new: Basis in Union or Member State law
  - members:
      old: Public health (Art. 9(2)(i))
      new: Public health
  - members:
      old: Racial or ethnic origin
      new: Racial or ethnic origin
  - members:
      old: Religious or philosophical beliefs
      new: Religious or philosophical beliefs
  - members:
      old: Scope of the prohibition (Art. 9(1))
      new: Scope of the prohibition
  - members:
      old: Secrecy safeguard (Art. 9(3))
      new: Responsible person bound by secrecy
  - members:
      old: Special category of data > Data concerning health (Art. 4(15))
      new: Health data
  - members:
      old: Special category of data > Genetic data (Art. 4(13))
      new: Genetic data
  - members:
      old: Special category of data
      new: Special category
  - members:
      old: Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Basis in Union or Member State law
      new: Qualified legal basis > Union or Member State law
  - members:
      old: Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Law is proportionate to the aim pursued
      new: Proportionality
  - members:
      old: Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Law provides suitable and specific safeguards
      new: Qualified legal basis > Suitable and specific safeguards
  - members:
      old: Substantial public interest (Art. 9(2)(g)) > Qualified basis in law > Law respects the essence of the right to data protection
      new: Respect for the essence of data protection
  - members:
      old: Substantial public interest (Art. 9(2)(g)) > Qualified basis in law
      new: Qualified legal basis
  - members:
      old: Trade union membership
      new: Trade union membership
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
