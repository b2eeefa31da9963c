format: 1
verdict: different
findings:
- direction: gain
  where: AI practice is prohibited
  changes:
  - regrouped Applicability of the Regulation (all of) removed
  - removed Practice within the scope of the Regulation (Art. 2)
  when:
  - 'not: Practice within the scope of the Regulation (Art. 2), and every other condition is met'
  example: AI system · Prohibited practice · not Practice within the scope of the Regulation (Art. 2)
- direction: gain
  where: Criminal enforcement
  changes:
  - added Locating or identifying a suspect for proceedings or punishment
  - removed Criminal justice purpose
  - removed Localisation or identification of a suspect
  when:
  - 'Localisation or identification of a suspect, Criminal justice purpose, not: Locating or identifying a suspect for proceedings or punishment, and every other condition is met'
  example: Localisation or identification of a suspect · Criminal justice purpose · Offence referred to in Annex II · Maximum custodial sentence or detention order of at least four years in the Member State · Use strictly necessary for the objective · National enabling law (Art. 5(5)) · Use only to confirm the identity of the specifically targeted individual · Weighing of the situation and the consequences · Compliance with national safeguards and conditions · Fundamental rights impact assessment completed (Art. 27) · Registration in the EU database (Art. 49) · Authorisation of the individual use (Art. 5(3)) · No adverse legal decision based solely on the system's output (Art. 5(3)) · Notification of the use (Art. 5(4)) · AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · not Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Targeted search for abduction, trafficking or sexual exploitation victims or missing persons · not Prevention of danger · not Locating or identifying a suspect for proceedings or punishment
- direction: gain
  where: Emotion recognition
  changes:
  - removed Covered conduct
  when:
  - 'not: Covered conduct, and every other condition is met'
  example: AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · No justification · not Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) > Covered conduct · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Facial image scraping
  changes:
  - added Untargeted scraping from the internet or CCTV
  - removed Covered conduct
  - removed Source of the images
  - removed Untargeted scraping
  when:
  - 'Creation or expansion of a facial recognition database, Untargeted scraping from the internet or CCTV, not: Covered conduct'
  - 'Creation or expansion of a facial recognition database, Untargeted scraping from the internet or CCTV, not: Source of the images'
  - 'Creation or expansion of a facial recognition database, Untargeted scraping from the internet or CCTV, not: Untargeted scraping'
  example: AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · No justification · not Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) > Covered conduct · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: No justification
  changes:
  - added Proportionality of impact on rights to the harm averted
  - regrouped Conditions of deployment (Art. 5(2)) (all of) removed
  - regrouped Procedural requirements (all of) added
  - regrouped Substantive requirements (all of) added
  - removed Weighing of the situation and the consequences
  when:
  - 'Weighing of the situation and the consequences, not: Proportionality of impact on rights to the harm averted, and every other condition is met'
  example: Permitted objective · Use strictly necessary for the objective · National enabling law (Art. 5(5)) · Use only to confirm the identity of the specifically targeted individual · Weighing of the situation and the consequences · Compliance with national safeguards and conditions · Fundamental rights impact assessment completed (Art. 27) · Registration in the EU database (Art. 49) · Authorisation of the individual use (Art. 5(3)) · No adverse legal decision based solely on the system's output (Art. 5(3)) · Notification of the use (Art. 5(4)) · AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · not Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Proportionality of impact on rights to the harm averted
- direction: gain
  where: No mere support function
  changes:
  - added Assessment already based on objective, verifiable, crime-linked facts
  - removed Facts directly linked to a criminal activity
  - removed Human assessment already based on objective and verifiable facts
  when:
  - 'Support for human assessment of criminal involvement, Human assessment already based on objective and verifiable facts, Facts directly linked to a criminal activity, not: Assessment already based on objective, verifiable, crime-linked facts'
  example: System supports a human assessment of involvement in criminal activity · Human assessment already based on objective and verifiable facts · Facts directly linked to a criminal activity · AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · No justification · not Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Predictive policing
  changes:
  - moved Covered conduct, to "Purpose-specific bans"
  when:
  - 'not: Covered conduct, and every other condition is met'
  example: AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · No justification · not Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) > Covered conduct · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Prohibited practice
  changes:
  - added Material distortion of behaviour by object or effect
  - added Significant harm caused or reasonably likely
  - moved Placing on the market, putting into service for the purpose, or use, here from "Individual crime prediction (Art. 5(1)(d))"
  - regrouped Banned purpose (any of) added
  - regrouped Exploitation of vulnerability (all of) added
  - regrouped Harmful exploitation of vulnerabilities (Art. 5(1)(b)) (all of) removed
  - regrouped Harmful influence on behaviour (all of) added
  - regrouped Harmful influence or social scoring (any of) added
  - regrouped Harmful manipulation or deception (Art. 5(1)(a)) (all of) removed
  - regrouped Improper means (any of) added
  - regrouped Manipulation (all of) added
  - regrouped Material distortion of behaviour (all of) removed
  - regrouped Practices banned regardless of dedication (all of) added
  - regrouped Purpose-specific bans (all of) added
  - removed Covered conduct
  - removed Material distortion of behaviour
  - removed Objective or effect
  - removed Significant harm
  - removed Significant harm
  when:
  - 'Placing on the market, putting into service or use, Vulnerability due to age, disability or socio-economic situation, Exploitation, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Decision not otherwise taken, not: Covered conduct, not: Social scoring (Art. 5(1)(c)) (as in 2024), not: Individual crime prediction (Art. 5(1)(d)) (as in 2024), not: Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) (as in 2024)'
  - 'Placing on the market, putting into service or use, Vulnerability due to age, disability or socio-economic situation, Exploitation, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Decision not otherwise taken, not: Material distortion of behaviour, not: Social scoring (Art. 5(1)(c)) (as in 2024), not: Individual crime prediction (Art. 5(1)(d)) (as in 2024), not: Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) (as in 2024)'
  - 'Placing on the market, putting into service or use, Vulnerability due to age, disability or socio-economic situation, Exploitation, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Decision not otherwise taken, not: Significant harm, not: Social scoring (Art. 5(1)(c)) (as in 2024), not: Individual crime prediction (Art. 5(1)(d)) (as in 2024), not: Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) (as in 2024)'
  - 'Placing on the market, putting into service or use, Vulnerability due to age, disability or socio-economic situation, Exploitation, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Objective or effect, not: Covered conduct, not: Social scoring (Art. 5(1)(c)) (as in 2024), not: Individual crime prediction (Art. 5(1)(d)) (as in 2024), not: Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) (as in 2024)'
  - 'Placing on the market, putting into service or use, Vulnerability due to age, disability or socio-economic situation, Exploitation, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Objective or effect, not: Material distortion of behaviour, not: Social scoring (Art. 5(1)(c)) (as in 2024), not: Individual crime prediction (Art. 5(1)(d)) (as in 2024), not: Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) (as in 2024)'
  - 'Placing on the market, putting into service or use, Vulnerability due to age, disability or socio-economic situation, Exploitation, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Significant harm, not: Covered conduct, not: Social scoring (Art. 5(1)(c)) (as in 2024), not: Individual crime prediction (Art. 5(1)(d)) (as in 2024), not: Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) (as in 2024)'
  - 'Placing on the market, putting into service or use, Vulnerability due to age, disability or socio-economic situation, Exploitation, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Significant harm, not: Material distortion of behaviour, not: Social scoring (Art. 5(1)(c)) (as in 2024), not: Individual crime prediction (Art. 5(1)(d)) (as in 2024), not: Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) (as in 2024)'
  - 'Placing on the market, putting into service or use, Vulnerability due to age, disability or socio-economic situation, Exploitation, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Significant harm, not: Social scoring (Art. 5(1)(c)) (as in 2024), not: Individual crime prediction (Art. 5(1)(d)) (as in 2024), not: Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) (as in 2024)'
  - and more
  example: AI system · Placing on the market, putting into service or use · Vulnerability due to age, disability or socio-economic situation · Exploitation · Material distortion of behaviour by object or effect · Significant harm caused or reasonably likely · not Technique deployed by the system · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Real-time remote biometric identification for law enforcement (Art. 5(1)(h))
- direction: gain
  where: Scope
  changes:
  - added Use of a real-time remote biometric identification system
  - removed Real-time operation (Art. 3(42))
  - removed Use of a remote biometric identification system (Art. 3(41))
  when:
  - 'Use of a real-time remote biometric identification system, not: Real-time operation (Art. 3(42)), and every other condition is met'
  - 'Use of a real-time remote biometric identification system, not: Use of a remote biometric identification system (Art. 3(41)), and every other condition is met'
  example: AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · No justification · not Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Sensitive biometric categorisation
  changes:
  - removed Covered conduct
  when:
  - 'not: Covered conduct, and every other condition is met'
  example: AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · No justification · not Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) > Covered conduct · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Social scoring
  changes:
  - added Evaluation or classification of persons over time
  - regrouped Social score (all of) removed
  - removed Covered conduct
  - removed Evaluation or classification of natural persons or groups
  - removed Over a certain period of time
  when:
  - 'Evaluation or classification of persons over time, not: Covered conduct, and every other condition is met'
  - 'Evaluation or classification of persons over time, not: Evaluation or classification of natural persons or groups, and every other condition is met'
  - 'Evaluation or classification of persons over time, not: Over a certain period of time, and every other condition is met'
  example: AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · No justification · not Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) > Covered conduct · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Technique
  changes:
  - added Purposefully manipulative or deceptive
  - removed Deceptive technique
  - removed Purposefully manipulative technique
  when:
  - 'Purposefully manipulative or deceptive, not: Subliminal, not: Purposefully manipulative technique, not: Deceptive technique'
  example: AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · No justification · not Subliminal technique beyond a person's consciousness · not Purposefully manipulative technique · not Deceptive technique · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: loss
  where: Criminal enforcement
  changes:
  - added Locating or identifying a suspect for proceedings or punishment
  - removed Criminal justice purpose
  - removed Localisation or identification of a suspect
  when:
  - 'Locating or identifying a suspect for proceedings or punishment, not: Criminal justice purpose, and every other condition is met'
  - 'Locating or identifying a suspect for proceedings or punishment, not: Localisation or identification of a suspect, and every other condition is met'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Use of a remote biometric identification system (Art. 3(41)) · Real-time operation (Art. 3(42)) · Publicly accessible space (Art. 3(44)) · Law enforcement purpose (Art. 3(46)) · National enabling law covering the use · Locating or identifying a suspect for proceedings or punishment · Annex II offence · Maximum custodial term of at least four years · Confined to confirming the targeted individual's identity · Strict necessity · Proportionality of impact on rights to the harm averted · Temporal, geographic and personal limits and safeguards observed · No adverse decision based solely on the output · Fundamental rights impact assessment under Art. 27 · Registration under Art. 49 · Authorisation · Notification of market surveillance and data protection authorities · not Search for victims or missing persons (Art. 5(1)(h)(i)) · not Prevention of grave threats (Art. 5(1)(h)(ii)) · not Localisation or identification of a suspect · not Placing on the market, putting into service or use · not Placing on the market, putting into service for the purpose, or use
- direction: loss
  where: Facial image scraping
  changes:
  - added Untargeted scraping from the internet or CCTV
  - removed Covered conduct
  - removed Source of the images
  - removed Untargeted scraping
  when:
  - 'Creation or expansion of a facial recognition database, Covered conduct, Untargeted scraping, Source of the images, not: Untargeted scraping from the internet or CCTV'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Untargeted scraping of facial images (Art. 5(1)(e)) > Covered conduct · Creation or expansion of a facial recognition database · Untargeted scraping · Source of the images · not Placing on the market, putting into service or use · not Placing on the market, putting into service for the purpose, or use · not Real-time remote biometric identification
- direction: loss
  where: No justification
  changes:
  - added Proportionality of impact on rights to the harm averted
  - regrouped Conditions of deployment (Art. 5(2)) (all of) removed
  - regrouped Procedural requirements (all of) added
  - regrouped Substantive requirements (all of) added
  - removed Weighing of the situation and the consequences
  when:
  - 'Proportionality of impact on rights to the harm averted, not: Weighing of the situation and the consequences, and every other condition is met'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Use of a remote biometric identification system (Art. 3(41)) · Real-time operation (Art. 3(42)) · Publicly accessible space (Art. 3(44)) · Law enforcement purpose (Art. 3(46)) · National enabling law covering the use · Permitted objective · Confined to confirming the targeted individual's identity · Strict necessity · Proportionality of impact on rights to the harm averted · Temporal, geographic and personal limits and safeguards observed · No adverse decision based solely on the output · Fundamental rights impact assessment under Art. 27 · Registration under Art. 49 · Authorisation · Notification of market surveillance and data protection authorities · not Weighing of the situation and the consequences · not Placing on the market, putting into service or use · not Placing on the market, putting into service for the purpose, or use
- direction: loss
  where: No mere support function
  changes:
  - added Assessment already based on objective, verifiable, crime-linked facts
  - removed Facts directly linked to a criminal activity
  - removed Human assessment already based on objective and verifiable facts
  when:
  - 'Support for human assessment of criminal involvement, Assessment already based on objective, verifiable, crime-linked facts, not: Facts directly linked to a criminal activity'
  - 'Support for human assessment of criminal involvement, Assessment already based on objective, verifiable, crime-linked facts, not: Human assessment already based on objective and verifiable facts'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Individual crime prediction (Art. 5(1)(d)) > Covered conduct · Assessment or prediction of a natural person's risk of committing a criminal offence · Solely person-based assessment · Support for human assessment of criminal involvement · Assessment already based on objective, verifiable, crime-linked facts · not Human assessment already based on objective and verifiable facts · not Placing on the market, putting into service or use · not Facial image scraping · not Emotion recognition · not Sensitive biometric categorisation · not Real-time remote biometric identification
- direction: loss
  where: Prohibited practice
  changes:
  - added Material distortion of behaviour by object or effect
  - added Significant harm caused or reasonably likely
  - moved Placing on the market, putting into service for the purpose, or use, here from "Individual crime prediction (Art. 5(1)(d))"
  - regrouped Banned purpose (any of) added
  - regrouped Exploitation of vulnerability (all of) added
  - regrouped Harmful exploitation of vulnerabilities (Art. 5(1)(b)) (all of) removed
  - regrouped Harmful influence on behaviour (all of) added
  - regrouped Harmful influence or social scoring (any of) added
  - regrouped Harmful manipulation or deception (Art. 5(1)(a)) (all of) removed
  - regrouped Improper means (any of) added
  - regrouped Manipulation (all of) added
  - regrouped Material distortion of behaviour (all of) removed
  - regrouped Practices banned regardless of dedication (all of) added
  - regrouped Purpose-specific bans (all of) added
  - removed Covered conduct
  - removed Material distortion of behaviour
  - removed Objective or effect
  - removed Significant harm
  - removed Significant harm
  when:
  - 'Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Decision not otherwise taken, not: Vulnerability due to age, disability or socio-economic situation, not: Social scoring (as in 2024-c), not: Placing on the market, putting into service for the purpose, or use, not: Real-time remote biometric identification (as in 2024-c)'
  - 'Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Placing on the market, putting into service or use, not: Placing on the market, putting into service for the purpose, or use, not: Real-time remote biometric identification (as in 2024-c)'
  - 'Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Decision not otherwise taken, not: Vulnerability due to age, disability or socio-economic situation, not: Social scoring (as in 2024-c), not: Placing on the market, putting into service for the purpose, or use, not: Real-time remote biometric identification (as in 2024-c)'
  - 'Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Placing on the market, putting into service or use, not: Placing on the market, putting into service for the purpose, or use, not: Real-time remote biometric identification (as in 2024-c)'
  - 'Social scoring (Art. 5(1)(c)) (as in 2024), not: Placing on the market, putting into service or use, not: Placing on the market, putting into service for the purpose, or use, not: Real-time remote biometric identification (as in 2024-c)'
  - 'Social scoring (Art. 5(1)(c)) (as in 2024), not: Placing on the market, putting into service or use, not: Predictive policing (as in 2024-c), not: Facial image scraping (as in 2024-c), not: Emotion recognition (as in 2024-c), not: Sensitive biometric categorisation (as in 2024-c), not: Real-time remote biometric identification (as in 2024-c)'
  - 'Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Decision not otherwise taken, not: Vulnerability due to age, disability or socio-economic situation, not: Social scoring (as in 2024-c), not: Placing on the market, putting into service for the purpose, or use, not: Real-time remote biometric identification (as in 2024-c)'
  - 'Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Placing on the market, putting into service or use, not: Placing on the market, putting into service for the purpose, or use, not: Real-time remote biometric identification (as in 2024-c)'
  - and more
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Sensitive biometric categorisation (Art. 5(1)(g)) · not Placing on the market, putting into service or use · not Placing on the market, putting into service for the purpose, or use · not Real-time remote biometric identification
- direction: loss
  where: Scope
  changes:
  - added Use of a real-time remote biometric identification system
  - removed Real-time operation (Art. 3(42))
  - removed Use of a remote biometric identification system (Art. 3(41))
  when:
  - 'Use of a remote biometric identification system (Art. 3(41)), Real-time operation (Art. 3(42)), not: Use of a real-time remote biometric identification system, and every other condition is met'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Use of a remote biometric identification system (Art. 3(41)) · Real-time operation (Art. 3(42)) · Publicly accessible space (Art. 3(44)) · Law enforcement purpose (Art. 3(46)) · Use not exceptionally permitted · not Placing on the market, putting into service or use · not Placing on the market, putting into service for the purpose, or use · not Use of a real-time remote biometric identification system
- direction: loss
  where: Social scoring
  changes:
  - added Evaluation or classification of persons over time
  - regrouped Social score (all of) removed
  - removed Covered conduct
  - removed Evaluation or classification of natural persons or groups
  - removed Over a certain period of time
  when:
  - 'Covered conduct, Evaluation or classification of natural persons or groups, Over a certain period of time, not: Evaluation or classification of persons over time, and every other condition is met'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Social scoring (Art. 5(1)(c)) > Covered conduct · Evaluation or classification of natural persons or groups · Over a certain period of time · Basis of the score · Score leads to detrimental or unfavourable treatment · Unacceptable character of the treatment · not Placing on the market, putting into service or use · not Placing on the market, putting into service for the purpose, or use · not Real-time remote biometric identification
- direction: loss
  where: Technique
  changes:
  - added Purposefully manipulative or deceptive
  - removed Deceptive technique
  - removed Purposefully manipulative technique
  when:
  - 'Deceptive technique, not: Subliminal, not: Purposefully manipulative or deceptive'
  - 'Purposefully manipulative technique, not: Subliminal, not: Purposefully manipulative or deceptive'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Use of a remote biometric identification system (Art. 3(41)) · Real-time operation (Art. 3(42)) · Publicly accessible space (Art. 3(44)) · Law enforcement purpose (Art. 3(46)) · Use not exceptionally permitted · not Placing on the market, putting into service or use · not Placing on the market, putting into service for the purpose, or use · not Use of a real-time remote biometric identification system
assumptions:
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Emotion recognition at work or in education (Art. 5(1)(f)) > Inference of a natural person's emotions
  new: Prohibited practice > Purpose-specific bans > Banned purpose > Emotion recognition > Inference of a natural person's emotions
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Untargeted scraping of facial images (Art. 5(1)(e)) > Creation or expansion of a facial recognition database
  new: Prohibited practice > Purpose-specific bans > Banned purpose > Facial image scraping > Creation or expansion of a facial recognition database
- kind: parts
  old: Basis of the score
  new: Based on social behaviour or personal characteristics
- kind: parts
  old: Characteristic to be deduced or inferred
  new: Inference of a listed sensitive characteristic
- kind: parts
  old: Compliance with national safeguards and conditions
  new: Temporal, geographic and personal limits and safeguards observed
- kind: parts
  old: Covered conduct
  new: Placing on the market, putting into service for the purpose, or use
- kind: parts
  old: Covered conduct
  new: Placing on the market, putting into service or use
- kind: parts
  old: Deferred registration
  new: Justified urgency with prompt subsequent registration
- kind: parts
  old: Individual biometric categorisation
  new: Individual categorisation based on biometric data
- kind: parts
  old: Labelling or filtering of datasets
  new: Labelling or filtering of lawfully acquired datasets
- kind: parts
  old: National enabling law (Art. 5(5))
  new: National enabling law covering the use
- kind: parts
  old: No medical or safety exception
  new: No medical or safety purpose
- kind: parts
  old: Notification of the use (Art. 5(4))
  new: Notification of market surveillance and data protection authorities
- kind: parts
  old: Outcome of the request respected
  new: No continued use after rejection
- kind: parts
  old: Prior authorisation
  new: Prior authorisation by a court or independent authority
- kind: parts
  old: Protected area
  new: Workplace or educational institution
- kind: parts
  old: Search for victims or missing persons (Art. 5(1)(h)(i))
  new: Targeted search for abduction, trafficking or sexual exploitation victims or missing persons
- kind: parts
  old: Solely person-based assessment
  new: Based solely on profiling or personality traits
- kind: parts
  old: Terrorist threat
  new: Genuine present or foreseeable terrorist threat
- kind: parts
  old: Threat to life or physical safety
  new: Specific, substantial and imminent threat to life or safety
- kind: parts
  old: Treatment out of keeping with the behaviour (Art. 5(1)(c)(ii))
  new: Unjustified or disproportionate
- kind: parts
  old: Vulnerability of a natural person or specific group
  new: Vulnerability due to age, disability or socio-economic situation
- kind: wording
  old: AI system (Art. 3(1))
  new: AI system
- kind: wording
  old: Appreciable impairment of the ability to make an informed decision
  new: Appreciable impairment of informed decision-making
- kind: wording
  old: Assessment or prediction of a natural person's risk of committing a criminal offence
  new: Prediction of an individual's risk of offending
- kind: wording
  old: Authorisation requested without undue delay and within 24 hours
  new: Request without undue delay, within 24 hours
- kind: wording
  old: Categorising of biometric data in the area of law enforcement
  new: Categorising of biometric data in law enforcement
- kind: wording
  old: Decision that would not otherwise have been taken
  new: Decision not otherwise taken
- kind: wording
  old: Duly justified situation of urgency
  new: Duly justified urgency
- kind: wording
  old: Fundamental rights impact assessment completed (Art. 27)
  new: Fundamental rights impact assessment under Art. 27
- kind: wording
  old: Law enforcement purpose (Art. 3(46))
  new: Law enforcement purpose
- kind: wording
  old: Maximum custodial sentence or detention order of at least four years in the Member State
  new: Maximum custodial term of at least four years
- kind: wording
  old: No adverse legal decision based solely on the system's output (Art. 5(3))
  new: No adverse decision based solely on the output
- kind: wording
  old: Offence referred to in Annex II
  new: Annex II offence
- kind: wording
  old: Publicly accessible space (Art. 3(44))
  new: Publicly accessible space
- kind: wording
  old: Registered before use
  new: Prior registration
- kind: wording
  old: Score leads to detrimental or unfavourable treatment
  new: Detrimental treatment resulting from the score
- kind: wording
  old: Social context unrelated to the origin of the data (Art. 5(1)(c)(i))
  new: Unrelated social context
- kind: wording
  old: Subliminal technique beyond a person's consciousness
  new: Subliminal
- kind: wording
  old: System exploits the vulnerability
  new: Exploitation
- kind: wording
  old: System supports a human assessment of involvement in criminal activity
  new: Support for human assessment of criminal involvement
- kind: wording
  old: Use only to confirm the identity of the specifically targeted individual
  new: Confined to confirming the targeted individual's identity
- kind: wording
  old: Use strictly necessary for the objective
  new: Strict necessity
compared:
  matching:
  - members:
      old: Assessment or prediction of a natural person's risk of committing a criminal offence
      new: Prediction of an individual's risk of offending
  - members:
      old: Inference of a natural person's emotions
      new: Inference of a natural person's emotions
  - members:
      old: No adverse legal decision based solely on the system's output (Art. 5(3))
      new: No adverse decision based solely on the output
  - members:
      old: Subliminal technique beyond a person's consciousness
      new: Subliminal
  - members:
      old: AI practice is prohibited
      new: AI practice is prohibited
  - members:
      old: AI system (Art. 3(1))
      new: AI system
  - members:
      old: Appreciable impairment of the ability to make an informed decision
      new: Appreciable impairment of informed decision-making
  - members:
      old: Authorisation of the individual use (Art. 5(3))
      new: Authorisation
  - members:
      old: Authorisation requested without undue delay and within 24 hours
      new: Request without undue delay, within 24 hours
  - members:
      old: Basis of the score
      new: Based on social behaviour or personal characteristics
  - members:
      old: Categorising of biometric data in the area of law enforcement
      new: Categorising of biometric data in law enforcement
  - members:
      old: Characteristic to be deduced or inferred
      new: Inference of a listed sensitive characteristic
  - members:
      old: Compliance with national safeguards and conditions
      new: Temporal, geographic and personal limits and safeguards observed
  - members:
      old: Creation or expansion of a facial recognition database
      new: Creation or expansion of a facial recognition database
  - members:
      old: Decision that would not otherwise have been taken
      new: Decision not otherwise taken
  - members:
      old: Deferred registration
      new: Justified urgency with prompt subsequent registration
  - members:
      old: Duly justified situation of urgency
      new: Duly justified urgency
  - members:
      old: Emotion recognition at work or in education (Art. 5(1)(f))
      new: Emotion recognition
  - members:
      old: Fundamental rights impact assessment completed (Art. 27)
      new: Fundamental rights impact assessment under Art. 27
  - members:
      old: Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct
      new: Placing on the market, putting into service or use
  - members:
      old: Individual biometric categorisation
      new: Individual categorisation based on biometric data
  - members:
      old: Individual crime prediction (Art. 5(1)(d)) > Covered conduct
      new: Placing on the market, putting into service for the purpose, or use
  - members:
      old: Individual crime prediction (Art. 5(1)(d))
      new: Predictive policing
  - members:
      old: Labelling or filtering of datasets
      new: Labelling or filtering of lawfully acquired datasets
  - members:
      old: Law enforcement purpose (Art. 3(46))
      new: Law enforcement purpose
  - members:
      old: Maximum custodial sentence or detention order of at least four years in the Member State
      new: Maximum custodial term of at least four years
  - members:
      old: National enabling law (Art. 5(5))
      new: National enabling law covering the use
  - members:
      old: No exclusion from the prohibition
      new: No exemption
  - members:
      old: No exemption for supporting human assessment
      new: No mere support function
  - members:
      old: No medical or safety exception
      new: No medical or safety purpose
  - members:
      old: Notification of the use (Art. 5(4))
      new: Notification of market surveillance and data protection authorities
  - members:
      old: Offence referred to in Annex II
      new: Annex II offence
  - members:
      old: Outcome of the request respected
      new: No continued use after rejection
  - members:
      old: Permitted objective
      new: Permitted objective
  - members:
      old: Prevention of grave threats (Art. 5(1)(h)(ii))
      new: Prevention of danger
  - members:
      old: Prior authorisation
      new: Prior authorisation by a court or independent authority
  - members:
      old: Prohibited practice (Art. 5(1))
      new: Prohibited practice
  - members:
      old: Protected area
      new: Workplace or educational institution
  - members:
      old: Publicly accessible space (Art. 3(44))
      new: Publicly accessible space
  - members:
      old: Pursuit of suspects of serious offences (Art. 5(1)(h)(iii))
      new: Criminal enforcement
  - members:
      old: Real-time remote biometric identification for law enforcement (Art. 5(1)(h))
      new: Real-time remote biometric identification
  - members:
      old: Registered before use
      new: Prior registration
  - members:
      old: Registration in the EU database (Art. 49)
      new: Registration under Art. 49
  - members:
      old: Score leads to detrimental or unfavourable treatment
      new: Detrimental treatment resulting from the score
  - members:
      old: Search for victims or missing persons (Art. 5(1)(h)(i))
      new: Targeted search for abduction, trafficking or sexual exploitation victims or missing persons
  - members:
      old: Sensitive biometric categorisation (Art. 5(1)(g))
      new: Sensitive biometric categorisation
  - members:
      old: Social context unrelated to the origin of the data (Art. 5(1)(c)(i))
      new: Unrelated social context
  - members:
      old: Social scoring (Art. 5(1)(c))
      new: Social scoring
  - members:
      old: Solely person-based assessment
      new: Based solely on profiling or personality traits
  - members:
      old: System exploits the vulnerability
      new: Exploitation
  - members:
      old: System supports a human assessment of involvement in criminal activity
      new: Support for human assessment of criminal involvement
  - members:
      old: Technique deployed by the system
      new: Technique
  - members:
      old: Terrorist threat
      new: Genuine present or foreseeable terrorist threat
  - members:
      old: Threat to life or physical safety
      new: Specific, substantial and imminent threat to life or safety
  - members:
      old: Treatment out of keeping with the behaviour (Art. 5(1)(c)(ii))
      new: Unjustified or disproportionate
  - members:
      old: Unacceptable character of the treatment
      new: Impropriety of the treatment
  - members:
      old: Untargeted scraping of facial images (Art. 5(1)(e))
      new: Facial image scraping
  - members:
      old: Urgent use without prior authorisation
      new: Urgency procedure
  - members:
      old: Use not exceptionally permitted
      new: No justification
  - members:
      old: Use only to confirm the identity of the specifically targeted individual
      new: Confined to confirming the targeted individual's identity
  - members:
      old: Use strictly necessary for the objective
      new: Strict necessity
  - members:
      old: Use within the prohibition
      new: Scope
  - members:
      old: Vulnerability of a natural person or specific group
      new: Vulnerability due to age, disability or socio-economic situation
  old:
    outcome:
      label: AI practice is prohibited
      all:
      - label: Applicability of the Regulation
        all:
        - AI system (Art. 3(1))
        - Practice within the scope of the Regulation (Art. 2)
      - label: Prohibited practice (Art. 5(1))
        any:
        - label: Emotion recognition at work or in education (Art. 5(1)(f))
          all:
          - label: Covered conduct
            any:
            - Placing on the market
            - Putting into service for this specific purpose
            - Use
          - Inference of a natural person's emotions
          - label: No medical or safety exception
            none:
            - Intended for medical reasons
            - Intended for safety reasons
          - label: Protected area
            any:
            - Education institution
            - Workplace
        - label: Harmful exploitation of vulnerabilities (Art. 5(1)(b))
          all:
          - label: Covered conduct
            any:
            - Placing on the market
            - Putting into service
            - Use
          - label: Material distortion of behaviour
            any:
            - Effect of materially distorting the vulnerable person's behaviour
            - Objective of materially distorting the vulnerable person's behaviour
          - label: Significant harm
            all:
            - label: Causal link with the distorted behaviour
              any:
              - Harm caused
              - Harm reasonably likely to be caused
            - Harm is significant
            - label: Harmed party
              any:
              - Another person
              - Vulnerable person
          - System exploits the vulnerability
          - label: Vulnerability of a natural person or specific group
            any:
            - Due to a specific social or economic situation
            - Due to age
            - Due to disability
        - label: Harmful manipulation or deception (Art. 5(1)(a))
          all:
          - label: Covered conduct
            any:
            - Placing on the market
            - Putting into service
            - Use
          - label: Material distortion of behaviour
            all:
            - Appreciable impairment of the ability to make an informed decision
            - Decision that would not otherwise have been taken
            - label: Objective or effect
              any:
              - Effect of materially distorting the behaviour of a person or group
              - Objective of materially distorting the behaviour of a person or group
          - label: Significant harm
            all:
            - label: Causal link with the distorted behaviour
              any:
              - Harm caused
              - Harm reasonably likely to be caused
            - Harm is significant
            - label: Harmed party
              any:
              - Another person
              - Group of persons
              - Person influenced
          - label: Technique deployed by the system
            any:
            - Deceptive technique
            - Purposefully manipulative technique
            - Subliminal technique beyond a person's consciousness
        - label: Individual crime prediction (Art. 5(1)(d))
          all:
          - Assessment or prediction of a natural person's risk of committing a criminal offence
          - label: Covered conduct
            any:
            - Placing on the market
            - Putting into service for this specific purpose
            - Use
          - label: No exemption for supporting human assessment
            not_all:
            - Facts directly linked to a criminal activity
            - Human assessment already based on objective and verifiable facts
            - System supports a human assessment of involvement in criminal activity
          - label: Solely person-based assessment
            all:
            - label: Basis of the assessment
              any:
              - Personality traits and characteristics
              - Profiling
            - No other meaningful basis
        - label: Real-time remote biometric identification for law enforcement (Art. 5(1)(h))
          all:
          - label: Use not exceptionally permitted
            not_all:
            - label: Authorisation of the individual use (Art. 5(3))
              any:
              - label: Prior authorisation
                all:
                - label: Competent authority of the Member State of use
                  any:
                  - Independent administrative authority whose decision is binding
                  - Judicial authority
                - Granted before the use in accordance with the national rules
                - Reasoned request
                - label: Substantive conditions for granting
                  all:
                  - Duration, geographic and personal scope limited to what is strictly necessary
                  - Harm of non-use and consequences of use considered by the authority
                  - Objective evidence or clear indications
                  - Use necessary for and proportionate to the objective identified in the request
              - label: Urgent use without prior authorisation
                all:
                - Authorisation requested without undue delay and within 24 hours
                - Duly justified situation of urgency
                - label: Outcome of the request respected
                  any:
                  - label: Consequences of rejection observed
                    all:
                    - All data, results and outputs immediately discarded and deleted
                    - Use stopped with immediate effect
                  - Request pending or granted
            - label: Conditions of deployment (Art. 5(2))
              all:
              - label: Compliance with national safeguards and conditions
                all:
                - Geographic limitations
                - Other necessary and proportionate safeguards
                - Personal limitations
                - Temporal limitations
              - Fundamental rights impact assessment completed (Art. 27)
              - label: Registration in the EU database (Art. 49)
                any:
                - label: Deferred registration
                  all:
                  - Duly justified case of urgency
                  - Registration completed without undue delay
                - Registered before use
              - Use only to confirm the identity of the specifically targeted individual
              - label: Weighing of the situation and the consequences
                all:
                - Consequences for the rights and freedoms of all concerned taken into account (Art. 5(2)(b))
                - Harm from not using the system taken into account (Art. 5(2)(a))
            - label: National enabling law (Art. 5(5))
              all:
              - Compliance with any more restrictive national law
              - Detailed national rules on the authorisation procedure and supervision
              - Member State has provided for authorising such use
              - National rules cover the objective and any offence concerned
            - No adverse legal decision based solely on the system's output (Art. 5(3))
            - label: Notification of the use (Art. 5(4))
              all:
              - Market surveillance authority notified
              - National data protection authority notified
              - Notification contains no sensitive operational data
              - Notification contains the minimum reporting information
            - label: Permitted objective
              any:
              - label: Prevention of grave threats (Art. 5(1)(h)(ii))
                any:
                - label: Terrorist threat
                  all:
                  - Genuine threat of a terrorist attack
                  - label: Proximity of the threat
                    any:
                    - Threat is foreseeable
                    - Threat is present
                - label: Threat to life or physical safety
                  all:
                  - Life or physical safety of natural persons threatened
                  - Threat is imminent
                  - Threat is specific
                  - Threat is substantial
              - label: Pursuit of suspects of serious offences (Art. 5(1)(h)(iii))
                all:
                - label: Criminal justice purpose
                  any:
                  - Criminal investigation
                  - Execution of a criminal penalty
                  - Prosecution
                - Localisation or identification of a suspect
                - Maximum custodial sentence or detention order of at least four years in the Member State
                - Offence referred to in Annex II
              - label: Search for victims or missing persons (Art. 5(1)(h)(i))
                any:
                - Search for missing persons
                - label: Search for victims
                  all:
                  - label: Offence suffered
                    any:
                    - Abduction
                    - Sexual exploitation
                    - Trafficking in human beings
                  - Targeted search for specific victims
            - Use strictly necessary for the objective
          - label: Use within the prohibition
            all:
            - Law enforcement purpose (Art. 3(46))
            - Publicly accessible space (Art. 3(44))
            - Real-time operation (Art. 3(42))
            - Use of a remote biometric identification system (Art. 3(41))
        - label: Sensitive biometric categorisation (Art. 5(1)(g))
          all:
          - label: Characteristic to be deduced or inferred
            any:
            - Political opinions
            - Race
            - Religious or philosophical beliefs
            - Sex life
            - Sexual orientation
            - Trade union membership
          - label: Covered conduct
            any:
            - Placing on the market
            - Putting into service for this specific purpose
            - Use
          - label: Individual biometric categorisation
            all:
            - Based on their biometric data
            - Biometric categorisation system (Art. 3(40))
            - Natural persons categorised individually
          - label: No exclusion from the prohibition
            none:
            - Categorising of biometric data in the area of law enforcement
            - label: Labelling or filtering of datasets
              all:
              - Dataset lawfully acquired
              - Labelling or filtering of a biometric dataset based on biometric data
        - label: Social scoring (Art. 5(1)(c))
          all:
          - label: Covered conduct
            any:
            - Placing on the market
            - Putting into service
            - Use
          - Score leads to detrimental or unfavourable treatment
          - label: Social score
            all:
            - label: Basis of the score
              any:
              - Known, inferred or predicted personal or personality characteristics
              - Social behaviour
            - Evaluation or classification of natural persons or groups
            - Over a certain period of time
          - label: Unacceptable character of the treatment
            any:
            - Social context unrelated to the origin of the data (Art. 5(1)(c)(i))
            - label: Treatment out of keeping with the behaviour (Art. 5(1)(c)(ii))
              any:
              - Disproportionate to the social behaviour or its gravity
              - Unjustified
        - label: Untargeted scraping of facial images (Art. 5(1)(e))
          all:
          - label: Covered conduct
            any:
            - Placing on the market
            - Putting into service for this specific purpose
            - Use
          - Creation or expansion of a facial recognition database
          - label: Source of the images
            any:
            - CCTV footage
            - Internet
          - label: Untargeted scraping
            all:
            - Automated extraction of facial images
            - No focus on specific individuals or a predefined group
  new:
    outcome:
      label: AI practice is prohibited
      all:
      - AI system
      - label: Prohibited practice
        any:
        - label: Practices banned regardless of dedication
          all:
          - label: Harmful influence or social scoring
            any:
            - label: Harmful influence on behaviour
              all:
              - label: Improper means
                any:
                - label: Exploitation of vulnerability
                  all:
                  - Exploitation
                  - Vulnerability due to age, disability or socio-economic situation
                - label: Manipulation
                  all:
                  - Appreciable impairment of informed decision-making
                  - Decision not otherwise taken
                  - label: Technique
                    any:
                    - Purposefully manipulative or deceptive
                    - Subliminal
              - Material distortion of behaviour by object or effect
              - Significant harm caused or reasonably likely
            - label: Social scoring
              all:
              - Based on social behaviour or personal characteristics
              - Detrimental treatment resulting from the score
              - Evaluation or classification of persons over time
              - label: Impropriety of the treatment
                any:
                - Unjustified or disproportionate
                - Unrelated social context
          - Placing on the market, putting into service or use
        - label: Purpose-specific bans
          all:
          - label: Banned purpose
            any:
            - label: Emotion recognition
              all:
              - Inference of a natural person's emotions
              - No medical or safety purpose
              - Workplace or educational institution
            - label: Facial image scraping
              all:
              - Creation or expansion of a facial recognition database
              - Untargeted scraping from the internet or CCTV
            - label: Predictive policing
              all:
              - Based solely on profiling or personality traits
              - label: No mere support function
                not_all:
                - Assessment already based on objective, verifiable, crime-linked facts
                - Support for human assessment of criminal involvement
              - Prediction of an individual's risk of offending
            - label: Sensitive biometric categorisation
              all:
              - Individual categorisation based on biometric data
              - Inference of a listed sensitive characteristic
              - label: No exemption
                none:
                - Categorising of biometric data in law enforcement
                - Labelling or filtering of lawfully acquired datasets
          - Placing on the market, putting into service for the purpose, or use
        - label: Real-time remote biometric identification
          all:
          - label: No justification
            not_all:
            - National enabling law covering the use
            - label: Procedural requirements
              all:
              - label: Authorisation
                any:
                - Prior authorisation by a court or independent authority
                - label: Urgency procedure
                  all:
                  - Duly justified urgency
                  - No continued use after rejection
                  - Request without undue delay, within 24 hours
              - Fundamental rights impact assessment under Art. 27
              - Notification of market surveillance and data protection authorities
              - label: Registration under Art. 49
                any:
                - Justified urgency with prompt subsequent registration
                - Prior registration
            - label: Substantive requirements
              all:
              - Confined to confirming the targeted individual's identity
              - No adverse decision based solely on the output
              - label: Permitted objective
                any:
                - label: Criminal enforcement
                  all:
                  - Annex II offence
                  - Locating or identifying a suspect for proceedings or punishment
                  - Maximum custodial term of at least four years
                - label: Prevention of danger
                  any:
                  - Genuine present or foreseeable terrorist threat
                  - Specific, substantial and imminent threat to life or safety
                - Targeted search for abduction, trafficking or sexual exploitation victims or missing persons
              - Proportionality of impact on rights to the harm averted
              - Strict necessity
              - Temporal, geographic and personal limits and safeguards observed
          - label: Scope
            all:
            - Law enforcement purpose
            - Publicly accessible space
            - Use of a real-time remote biometric identification system
