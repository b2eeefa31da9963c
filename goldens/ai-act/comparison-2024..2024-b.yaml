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
  example: Practice involves an AI system · Prohibited category of practice · not Practice within the scope of the Regulation (Art. 2)
- direction: gain
  where: Emotion recognition
  changes:
  - removed Covered conduct
  when:
  - 'not: Covered conduct, and every other condition is met'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · Use is not exceptionally permitted · not Harmful manipulation or deception (Art. 5(1)(a)) · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) > Covered conduct · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Harmful exploitation of vulnerabilities
  changes:
  - added Exploits vulnerability due to age, disability or a specific social or economic situation
  - removed Covered conduct
  - removed System exploits the vulnerability
  - removed Vulnerability of a natural person or specific group
  when:
  - 'Exploits vulnerability due to age, disability or a specific social or economic situation, not: Covered conduct, and every other condition is met'
  - 'Exploits vulnerability due to age, disability or a specific social or economic situation, not: System exploits the vulnerability, and every other condition is met'
  - 'Exploits vulnerability due to age, disability or a specific social or economic situation, not: Vulnerability of a natural person or specific group, and every other condition is met'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · Use is not exceptionally permitted · not Harmful manipulation or deception (Art. 5(1)(a)) · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Harmful manipulation or deception
  changes:
  - moved Covered conduct, to "Manipulation, exploitation or social scoring"
  - regrouped Material distortion of behaviour (all of) removed
  when:
  - 'not: Covered conduct, and every other condition is met'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · Use is not exceptionally permitted · not Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Individual crime risk prediction
  changes:
  - moved Covered conduct, to "Purpose-specific prohibitions"
  when:
  - 'not: Covered conduct, and every other condition is met'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · Use is not exceptionally permitted · not Harmful manipulation or deception (Art. 5(1)(a)) · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) > Covered conduct · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Not mere support for a fact-based human assessment
  changes:
  - added Assessment already based on objective and verifiable facts directly linked to that activity
  - removed Facts directly linked to a criminal activity
  - removed Human assessment already based on objective and verifiable facts
  when:
  - 'Supports human assessment of involvement in criminal activity, Human assessment already based on objective and verifiable facts, Facts directly linked to a criminal activity, not: Assessment already based on objective and verifiable facts directly linked to that activity'
  example: System supports a human assessment of involvement in criminal activity · Human assessment already based on objective and verifiable facts · Facts directly linked to a criminal activity · Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · Use is not exceptionally permitted · not Harmful manipulation or deception (Art. 5(1)(a)) · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) · not Social scoring (Art. 5(1)(c)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Real-time remote biometric identification
  changes:
  - added Use of a real-time remote biometric identification system
  - regrouped Use within the prohibition (all of) removed
  - removed Real-time operation (Art. 3(42))
  - removed Use of a remote biometric identification system (Art. 3(41))
  when:
  - 'Use of a real-time remote biometric identification system, not: Real-time operation (Art. 3(42)), and every other condition is met'
  - 'Use of a real-time remote biometric identification system, not: Use of a remote biometric identification system (Art. 3(41)), and every other condition is met'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · Use is not exceptionally permitted · not Harmful manipulation or deception (Art. 5(1)(a)) · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Sensitive biometric categorisation
  changes:
  - removed Covered conduct
  when:
  - 'not: Covered conduct, and every other condition is met'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · Use is not exceptionally permitted · not Harmful manipulation or deception (Art. 5(1)(a)) · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) > Covered conduct · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Social scoring
  changes:
  - added Evaluation or classification of persons or groups over a period of time
  - regrouped Social score (all of) removed
  - removed Covered conduct
  - removed Evaluation or classification of natural persons or groups
  - removed Over a certain period of time
  - removed Score leads to detrimental or unfavourable treatment
  when:
  - 'Evaluation or classification of persons or groups over a period of time, not: Covered conduct, and every other condition is met'
  - 'Evaluation or classification of persons or groups over a period of time, not: Evaluation or classification of natural persons or groups, and every other condition is met'
  - 'Evaluation or classification of persons or groups over a period of time, not: Over a certain period of time, and every other condition is met'
  - 'Evaluation or classification of persons or groups over a period of time, not: Score leads to detrimental or unfavourable treatment (as in 2024), and every other condition is met'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · Use is not exceptionally permitted · not Harmful manipulation or deception (Art. 5(1)(a)) · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) · not Social scoring (Art. 5(1)(c)) > Covered conduct · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Technique deployed
  changes:
  - added Purposefully manipulative or deceptive technique
  - removed Deceptive technique
  - removed Purposefully manipulative technique
  when:
  - 'Purposefully manipulative or deceptive technique, not: Subliminal technique beyond a person''s consciousness, not: Purposefully manipulative technique, not: Deceptive technique'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · Use is not exceptionally permitted · not Subliminal technique beyond a person's consciousness · not Purposefully manipulative technique · not Deceptive technique · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: gain
  where: Untargeted facial scraping
  changes:
  - added Untargeted scraping of facial images from the internet or CCTV footage
  - removed Covered conduct
  - removed Source of the images
  - removed Untargeted scraping
  when:
  - 'Creates or expands a facial recognition database, Untargeted scraping of facial images from the internet or CCTV footage, not: Covered conduct'
  - 'Creates or expands a facial recognition database, Untargeted scraping of facial images from the internet or CCTV footage, not: Source of the images'
  - 'Creates or expands a facial recognition database, Untargeted scraping of facial images from the internet or CCTV footage, not: Untargeted scraping'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · Use is not exceptionally permitted · not Harmful manipulation or deception (Art. 5(1)(a)) · not Harmful exploitation of vulnerabilities (Art. 5(1)(b)) · not Social scoring (Art. 5(1)(c)) · not Individual crime prediction (Art. 5(1)(d)) · not Untargeted scraping of facial images (Art. 5(1)(e)) > Covered conduct · not Emotion recognition at work or in education (Art. 5(1)(f)) · not Sensitive biometric categorisation (Art. 5(1)(g)) · not Use of a remote biometric identification system (Art. 3(41))
- direction: loss
  where: Harmful exploitation of vulnerabilities
  changes:
  - added Exploits vulnerability due to age, disability or a specific social or economic situation
  - removed Covered conduct
  - removed System exploits the vulnerability
  - removed Vulnerability of a natural person or specific group
  when:
  - 'Covered conduct, Vulnerability of a natural person or specific group, System exploits the vulnerability, not: Exploits vulnerability due to age, disability or a specific social or economic situation, and every other condition is met'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Covered conduct · Vulnerability of a natural person or specific group · System exploits the vulnerability · Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Material distortion of behaviour · Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Significant harm · not System placed on the market, put into service or used · not System placed on the market, put into service for the specific purpose, or used · not Real-time remote biometric identification
- direction: loss
  where: Locating or identifying a suspect
  changes:
  - removed Localisation or identification of a suspect
  when:
  - 'not: Localisation or identification of a suspect, and every other condition is met'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Use of a remote biometric identification system (Art. 3(41)) · Real-time operation (Art. 3(42)) · Publicly accessible space (Art. 3(44)) · Law enforcement purpose (Art. 3(46)) · For criminal investigation, prosecution or execution of a penalty · Offence referred to in Annex II · Punishable by a maximum of at least four years' custody or detention · Use strictly necessary for the objective · National law allows the use for that objective · Conditions of deployment · Authorisation of the use · Use notified to the market surveillance and data protection authorities · not Search for victims or missing persons (Art. 5(1)(h)(i)) · not Threat to life or physical safety · not Terrorist threat · not Localisation or identification of a suspect · not System placed on the market, put into service or used · not System placed on the market, put into service for the specific purpose, or used
- direction: loss
  where: Not mere support for a fact-based human assessment
  changes:
  - added Assessment already based on objective and verifiable facts directly linked to that activity
  - removed Facts directly linked to a criminal activity
  - removed Human assessment already based on objective and verifiable facts
  when:
  - 'Supports human assessment of involvement in criminal activity, Assessment already based on objective and verifiable facts directly linked to that activity, not: Facts directly linked to a criminal activity'
  - 'Supports human assessment of involvement in criminal activity, Assessment already based on objective and verifiable facts directly linked to that activity, not: Human assessment already based on objective and verifiable facts'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Individual crime prediction (Art. 5(1)(d)) > Covered conduct · Assessment or prediction of a natural person's risk of committing a criminal offence · Solely person-based assessment · Supports human assessment of involvement in criminal activity · Assessment already based on objective and verifiable facts directly linked to that activity · not Human assessment already based on objective and verifiable facts · not System placed on the market, put into service or used · not Untargeted facial scraping · not Emotion recognition · not Sensitive biometric categorisation · not Real-time remote biometric identification
- direction: loss
  where: Prohibited category of practice
  changes:
  - moved System placed on the market, put into service for the specific purpose, or used, here from "Individual crime prediction (Art. 5(1)(d))"
  - moved System placed on the market, put into service or used, here from "Harmful manipulation or deception (Art. 5(1)(a))"
  - regrouped Harmful practice (any of) added
  - regrouped Manipulation, exploitation or social scoring (all of) added
  - regrouped Prohibited purpose (any of) added
  - regrouped Purpose-specific prohibitions (all of) added
  when:
  - 'Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: Harmful manipulation or deception (as in 2024-b), not: Harmful exploitation of vulnerabilities (as in 2024-b), not: Social scoring (as in 2024-b), not: System placed on the market, put into service for the specific purpose, or used, not: Real-time remote biometric identification (as in 2024-b)'
  - 'Emotion recognition at work or in education (Art. 5(1)(f)) (as in 2024), not: System placed on the market, put into service or used, not: System placed on the market, put into service for the specific purpose, or used, not: Real-time remote biometric identification (as in 2024-b)'
  - 'Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: Harmful manipulation or deception (as in 2024-b), not: Harmful exploitation of vulnerabilities (as in 2024-b), not: Social scoring (as in 2024-b), not: System placed on the market, put into service for the specific purpose, or used, not: Real-time remote biometric identification (as in 2024-b)'
  - 'Sensitive biometric categorisation (Art. 5(1)(g)) (as in 2024), not: System placed on the market, put into service or used, not: System placed on the market, put into service for the specific purpose, or used, not: Real-time remote biometric identification (as in 2024-b)'
  - 'Social scoring (Art. 5(1)(c)) (as in 2024), not: System placed on the market, put into service or used, not: Individual crime risk prediction (as in 2024-b), not: Untargeted facial scraping (as in 2024-b), not: Emotion recognition (as in 2024-b), not: Sensitive biometric categorisation (as in 2024-b), not: Real-time remote biometric identification (as in 2024-b)'
  - 'Social scoring (Art. 5(1)(c)) (as in 2024), not: System placed on the market, put into service or used, not: System placed on the market, put into service for the specific purpose, or used, not: Real-time remote biometric identification (as in 2024-b)'
  - 'Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: Harmful manipulation or deception (as in 2024-b), not: Harmful exploitation of vulnerabilities (as in 2024-b), not: Social scoring (as in 2024-b), not: System placed on the market, put into service for the specific purpose, or used, not: Real-time remote biometric identification (as in 2024-b)'
  - 'Untargeted scraping of facial images (Art. 5(1)(e)) (as in 2024), not: System placed on the market, put into service or used, not: System placed on the market, put into service for the specific purpose, or used, not: Real-time remote biometric identification (as in 2024-b)'
  - and more
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Sensitive biometric categorisation (Art. 5(1)(g)) · not System placed on the market, put into service or used · not System placed on the market, put into service for the specific purpose, or used · not Real-time remote biometric identification
- direction: loss
  where: Real-time remote biometric identification
  changes:
  - added Use of a real-time remote biometric identification system
  - regrouped Use within the prohibition (all of) removed
  - removed Real-time operation (Art. 3(42))
  - removed Use of a remote biometric identification system (Art. 3(41))
  when:
  - 'Use of a remote biometric identification system (Art. 3(41)), Real-time operation (Art. 3(42)), not: Use of a real-time remote biometric identification system, and every other condition is met'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Use of a remote biometric identification system (Art. 3(41)) · Real-time operation (Art. 3(42)) · Publicly accessible space (Art. 3(44)) · Law enforcement purpose (Art. 3(46)) · Use not exceptionally permitted · not System placed on the market, put into service or used · not System placed on the market, put into service for the specific purpose, or used · not Use of a real-time remote biometric identification system
- direction: loss
  where: Social scoring
  changes:
  - added Evaluation or classification of persons or groups over a period of time
  - regrouped Social score (all of) removed
  - removed Covered conduct
  - removed Evaluation or classification of natural persons or groups
  - removed Over a certain period of time
  - removed Score leads to detrimental or unfavourable treatment
  when:
  - 'Covered conduct, Evaluation or classification of natural persons or groups, Over a certain period of time, Score leads to detrimental or unfavourable treatment (as in 2024), not: Evaluation or classification of persons or groups over a period of time, and every other condition is met'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Social scoring (Art. 5(1)(c)) > Covered conduct · Evaluation or classification of natural persons or groups · Over a certain period of time · Basis of the score · Score leads to detrimental or unfavourable treatment · Unacceptable character of the treatment · not System placed on the market, put into service or used · not System placed on the market, put into service for the specific purpose, or used · not Real-time remote biometric identification
- direction: loss
  where: Technique deployed
  changes:
  - added Purposefully manipulative or deceptive technique
  - removed Deceptive technique
  - removed Purposefully manipulative technique
  when:
  - 'Deceptive technique, not: Subliminal technique beyond a person''s consciousness, not: Purposefully manipulative or deceptive technique'
  - 'Purposefully manipulative technique, not: Subliminal technique beyond a person''s consciousness, not: Purposefully manipulative or deceptive technique'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct · Deceptive technique · Objective or effect · Appreciable impairment of the ability to make an informed decision · Decision that would not otherwise have been taken · Harmful manipulation or deception (Art. 5(1)(a)) > Significant harm · not Subliminal technique beyond a person's consciousness · not Purposefully manipulative or deceptive technique · not Harmful exploitation of vulnerabilities · not Social scoring · not System placed on the market, put into service for the specific purpose, or used · not Real-time remote biometric identification
- direction: loss
  where: Untargeted facial scraping
  changes:
  - added Untargeted scraping of facial images from the internet or CCTV footage
  - removed Covered conduct
  - removed Source of the images
  - removed Untargeted scraping
  when:
  - 'Creates or expands a facial recognition database, Covered conduct, Untargeted scraping, Source of the images, not: Untargeted scraping of facial images from the internet or CCTV footage'
  example: AI system (Art. 3(1)) · Practice within the scope of the Regulation (Art. 2) · Untargeted scraping of facial images (Art. 5(1)(e)) > Covered conduct · Creation or expansion of a facial recognition database · Untargeted scraping · Source of the images · not System placed on the market, put into service or used · not System placed on the market, put into service for the specific purpose, or used · not Real-time remote biometric identification
assumptions:
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Emotion recognition at work or in education (Art. 5(1)(f)) > No medical or safety exception > Intended for medical reasons
  new: Prohibited category of practice > Purpose-specific prohibitions > Prohibited purpose > Emotion recognition > No medical or safety purpose > Intended for medical reasons
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Emotion recognition at work or in education (Art. 5(1)(f)) > No medical or safety exception > Intended for safety reasons
  new: Prohibited category of practice > Purpose-specific prohibitions > Prohibited purpose > Emotion recognition > No medical or safety purpose > Intended for safety reasons
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Harmful manipulation or deception (Art. 5(1)(a)) > Technique deployed by the system > Subliminal technique beyond a person's consciousness
  new: Prohibited category of practice > Manipulation, exploitation or social scoring > Harmful practice > Harmful manipulation or deception > Technique deployed > Subliminal technique beyond a person's consciousness
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) > Use not exceptionally permitted > Authorisation of the individual use (Art. 5(3)) > Urgent use without prior authorisation > Authorisation requested without undue delay and within 24 hours
  new: Prohibited category of practice > Real-time remote biometric identification > Use is not exceptionally permitted > Authorisation of the use > Urgent use > Authorisation requested without undue delay and within 24 hours
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) > Use not exceptionally permitted > Authorisation of the individual use (Art. 5(3)) > Urgent use without prior authorisation > Duly justified situation of urgency
  new: Prohibited category of practice > Real-time remote biometric identification > Use is not exceptionally permitted > Authorisation of the use > Urgent use > Duly justified situation of urgency
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) > Use not exceptionally permitted > Conditions of deployment (Art. 5(2)) > Registration in the EU database (Art. 49) > Registered before use
  new: Prohibited category of practice > Real-time remote biometric identification > Use is not exceptionally permitted > Conditions of deployment > Registration in the EU database under Art. 49 AI Act > Registered before use
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) > Use not exceptionally permitted > Permitted objective > Pursuit of suspects of serious offences (Art. 5(1)(h)(iii)) > Offence referred to in Annex II
  new: Prohibited category of practice > Real-time remote biometric identification > Use is not exceptionally permitted > Permitted objective > Locating or identifying a suspect > Offence referred to in Annex II
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Real-time remote biometric identification for law enforcement (Art. 5(1)(h)) > Use not exceptionally permitted > Use strictly necessary for the objective
  new: Prohibited category of practice > Real-time remote biometric identification > Use is not exceptionally permitted > Use strictly necessary for the objective
- kind: headings
  old: Prohibited practice (Art. 5(1)) > Sensitive biometric categorisation (Art. 5(1)(g)) > No exclusion from the prohibition > Categorising of biometric data in the area of law enforcement
  new: Prohibited category of practice > Purpose-specific prohibitions > Prohibited purpose > Sensitive biometric categorisation > No carve-out applies > Categorising of biometric data in the area of law enforcement
- kind: parts
  old: Basis of the score
  new: Based on social behaviour or personal or personality characteristics
- kind: parts
  old: Characteristic to be deduced or inferred
  new: Deduces or infers a listed sensitive characteristic
- kind: parts
  old: Compliance with national safeguards and conditions
  new: National safeguards and temporal, geographic and personal limits observed
- kind: parts
  old: Covered conduct
  new: System placed on the market, put into service for the specific purpose, or used
- kind: parts
  old: Covered conduct
  new: System placed on the market, put into service or used
- kind: parts
  old: Criminal justice purpose
  new: For criminal investigation, prosecution or execution of a penalty
- kind: parts
  old: Deferred registration
  new: Registered without undue delay in a duly justified case of urgency
- kind: parts
  old: Individual biometric categorisation
  new: Categorises natural persons individually on their biometric data
- kind: parts
  old: Labelling or filtering of datasets
  new: Labelling or filtering of lawfully acquired biometric datasets
- kind: parts
  old: Material distortion of behaviour
  new: Objective or effect of materially distorting the vulnerable person's behaviour
- kind: parts
  old: National enabling law (Art. 5(5))
  new: National law allows the use for that objective
- kind: parts
  old: Notification of the use (Art. 5(4))
  new: Use notified to the market surveillance and data protection authorities
- kind: parts
  old: Objective or effect
  new: Objective or effect of materially distorting behaviour
- kind: parts
  old: Outcome of the request respected
  new: Authorisation not rejected, or use stopped and data deleted immediately on rejection
- kind: parts
  old: Prior authorisation
  new: Prior authorisation by a judicial or independent administrative authority
- kind: parts
  old: Protected area
  new: In the workplace or education institutions
- kind: parts
  old: Search for victims or missing persons (Art. 5(1)(h)(i))
  new: Targeted search for victims of abduction, trafficking or sexual exploitation, or for missing persons
- kind: parts
  old: Significant harm
  new: Exploitation causes or is reasonably likely to cause significant harm
- kind: parts
  old: Significant harm
  new: Manipulation causes or is reasonably likely to cause significant harm
- kind: parts
  old: Solely person-based assessment
  new: Based solely on profiling or on personality traits and characteristics
- kind: parts
  old: Terrorist threat
  new: Prevention of a genuine and present or foreseeable threat of a terrorist attack
- kind: parts
  old: Threat to life or physical safety
  new: Prevention of a specific, substantial and imminent threat to life or physical safety
- kind: parts
  old: Treatment out of keeping with the behaviour (Art. 5(1)(c)(ii))
  new: Treatment unjustified or disproportionate to the behaviour or its gravity
- kind: parts
  old: Weighing of the situation and the consequences
  new: Nature of the situation and consequences for rights and freedoms taken into account
- kind: wording
  old: AI system (Art. 3(1))
  new: Practice involves an AI system
- kind: wording
  old: Appreciable impairment of the ability to make an informed decision
  new: Ability to make an informed decision appreciably impaired
- kind: wording
  old: Assessment or prediction of a natural person's risk of committing a criminal offence
  new: Assesses or predicts the risk of a natural person committing a criminal offence
- kind: wording
  old: Creation or expansion of a facial recognition database
  new: Creates or expands a facial recognition database
- kind: wording
  old: Decision that would not otherwise have been taken
  new: Causes a decision that would not otherwise have been taken
- kind: wording
  old: Fundamental rights impact assessment completed (Art. 27)
  new: Fundamental rights impact assessment completed under Art. 27 AI Act
- kind: wording
  old: Inference of a natural person's emotions
  new: Infers emotions of a natural person
- kind: wording
  old: Law enforcement purpose (Art. 3(46))
  new: For law enforcement purposes
- kind: wording
  old: Maximum custodial sentence or detention order of at least four years in the Member State
  new: Punishable by a maximum of at least four years' custody or detention
- kind: wording
  old: No adverse legal decision based solely on the system's output (Art. 5(3))
  new: No adverse legal decision based solely on the system's output
- kind: wording
  old: Publicly accessible space (Art. 3(44))
  new: In publicly accessible spaces
- kind: wording
  old: Social context unrelated to the origin of the data (Art. 5(1)(c)(i))
  new: Treatment in social contexts unrelated to the origin of the data
- kind: wording
  old: System supports a human assessment of involvement in criminal activity
  new: Supports human assessment of involvement in criminal activity
- kind: wording
  old: Use only to confirm the identity of the specifically targeted individual
  new: Only to confirm the identity of the specifically targeted individual
compared:
  matching:
  - members:
      old: Assessment or prediction of a natural person's risk of committing a criminal offence
      new: Assesses or predicts the risk of a natural person committing a criminal offence
  - members:
      old: Inference of a natural person's emotions
      new: Infers emotions of a natural person
  - members:
      old: No adverse legal decision based solely on the system's output (Art. 5(3))
      new: No adverse legal decision based solely on the system's output
  - members:
      old: Subliminal technique beyond a person's consciousness
      new: Subliminal technique beyond a person's consciousness
  - members:
      old: AI practice is prohibited
      new: AI practice is prohibited
  - members:
      old: AI system (Art. 3(1))
      new: Practice involves an AI system
  - members:
      old: Appreciable impairment of the ability to make an informed decision
      new: Ability to make an informed decision appreciably impaired
  - members:
      old: Authorisation of the individual use (Art. 5(3))
      new: Authorisation of the use
  - members:
      old: Authorisation requested without undue delay and within 24 hours
      new: Authorisation requested without undue delay and within 24 hours
  - members:
      old: Basis of the score
      new: Based on social behaviour or personal or personality characteristics
  - members:
      old: Categorising of biometric data in the area of law enforcement
      new: Categorising of biometric data in the area of law enforcement
  - members:
      old: Characteristic to be deduced or inferred
      new: Deduces or infers a listed sensitive characteristic
  - members:
      old: Compliance with national safeguards and conditions
      new: National safeguards and temporal, geographic and personal limits observed
  - members:
      old: Conditions of deployment (Art. 5(2))
      new: Conditions of deployment
  - members:
      old: Creation or expansion of a facial recognition database
      new: Creates or expands a facial recognition database
  - members:
      old: Criminal justice purpose
      new: For criminal investigation, prosecution or execution of a penalty
  - members:
      old: Decision that would not otherwise have been taken
      new: Causes a decision that would not otherwise have been taken
  - members:
      old: Deferred registration
      new: Registered without undue delay in a duly justified case of urgency
  - members:
      old: Duly justified situation of urgency
      new: Duly justified situation of urgency
  - members:
      old: Emotion recognition at work or in education (Art. 5(1)(f))
      new: Emotion recognition
  - members:
      old: Fundamental rights impact assessment completed (Art. 27)
      new: Fundamental rights impact assessment completed under Art. 27 AI Act
  - members:
      old: Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Material distortion of behaviour
      new: Objective or effect of materially distorting the vulnerable person's behaviour
  - members:
      old: Harmful exploitation of vulnerabilities (Art. 5(1)(b)) > Significant harm
      new: Exploitation causes or is reasonably likely to cause significant harm
  - members:
      old: Harmful exploitation of vulnerabilities (Art. 5(1)(b))
      new: Harmful exploitation of vulnerabilities
  - members:
      old: Harmful manipulation or deception (Art. 5(1)(a)) > Covered conduct
      new: System placed on the market, put into service or used
  - members:
      old: Harmful manipulation or deception (Art. 5(1)(a)) > Significant harm
      new: Manipulation causes or is reasonably likely to cause significant harm
  - members:
      old: Harmful manipulation or deception (Art. 5(1)(a))
      new: Harmful manipulation or deception
  - members:
      old: Individual biometric categorisation
      new: Categorises natural persons individually on their biometric data
  - members:
      old: Individual crime prediction (Art. 5(1)(d)) > Covered conduct
      new: System placed on the market, put into service for the specific purpose, or used
  - members:
      old: Individual crime prediction (Art. 5(1)(d))
      new: Individual crime risk prediction
  - members:
      old: Intended for medical reasons
      new: Intended for medical reasons
  - members:
      old: Intended for safety reasons
      new: Intended for safety reasons
  - members:
      old: Labelling or filtering of datasets
      new: Labelling or filtering of lawfully acquired biometric datasets
  - members:
      old: Law enforcement purpose (Art. 3(46))
      new: For law enforcement purposes
  - members:
      old: Maximum custodial sentence or detention order of at least four years in the Member State
      new: Punishable by a maximum of at least four years' custody or detention
  - members:
      old: National enabling law (Art. 5(5))
      new: National law allows the use for that objective
  - members:
      old: No exclusion from the prohibition
      new: No carve-out applies
  - members:
      old: No exemption for supporting human assessment
      new: Not mere support for a fact-based human assessment
  - members:
      old: No medical or safety exception
      new: No medical or safety purpose
  - members:
      old: Notification of the use (Art. 5(4))
      new: Use notified to the market surveillance and data protection authorities
  - members:
      old: Objective or effect
      new: Objective or effect of materially distorting behaviour
  - members:
      old: Offence referred to in Annex II
      new: Offence referred to in Annex II
  - members:
      old: Outcome of the request respected
      new: Authorisation not rejected, or use stopped and data deleted immediately on rejection
  - members:
      old: Permitted objective
      new: Permitted objective
  - members:
      old: Prior authorisation
      new: Prior authorisation by a judicial or independent administrative authority
  - members:
      old: Prohibited practice (Art. 5(1))
      new: Prohibited category of practice
  - members:
      old: Protected area
      new: In the workplace or education institutions
  - members:
      old: Publicly accessible space (Art. 3(44))
      new: In publicly accessible spaces
  - members:
      old: Pursuit of suspects of serious offences (Art. 5(1)(h)(iii))
      new: Locating or identifying a suspect
  - members:
      old: Real-time remote biometric identification for law enforcement (Art. 5(1)(h))
      new: Real-time remote biometric identification
  - members:
      old: Registered before use
      new: Registered before use
  - members:
      old: Registration in the EU database (Art. 49)
      new: Registration in the EU database under Art. 49 AI Act
  - members:
      old: Search for victims or missing persons (Art. 5(1)(h)(i))
      new: Targeted search for victims of abduction, trafficking or sexual exploitation, or for missing persons
  - members:
      old: Sensitive biometric categorisation (Art. 5(1)(g))
      new: Sensitive biometric categorisation
  - members:
      old: Social context unrelated to the origin of the data (Art. 5(1)(c)(i))
      new: Treatment in social contexts unrelated to the origin of the data
  - members:
      old: Social scoring (Art. 5(1)(c))
      new: Social scoring
  - members:
      old: Solely person-based assessment
      new: Based solely on profiling or on personality traits and characteristics
  - members:
      old: System supports a human assessment of involvement in criminal activity
      new: Supports human assessment of involvement in criminal activity
  - members:
      old: Technique deployed by the system
      new: Technique deployed
  - members:
      old: Terrorist threat
      new: Prevention of a genuine and present or foreseeable threat of a terrorist attack
  - members:
      old: Threat to life or physical safety
      new: Prevention of a specific, substantial and imminent threat to life or physical safety
  - members:
      old: Treatment out of keeping with the behaviour (Art. 5(1)(c)(ii))
      new: Treatment unjustified or disproportionate to the behaviour or its gravity
  - members:
      old: Unacceptable character of the treatment
      new: Score leads to detrimental or unfavourable treatment
  - members:
      old: Untargeted scraping of facial images (Art. 5(1)(e))
      new: Untargeted facial scraping
  - members:
      old: Urgent use without prior authorisation
      new: Urgent use
  - members:
      old: Use not exceptionally permitted
      new: Use is not exceptionally permitted
  - members:
      old: Use only to confirm the identity of the specifically targeted individual
      new: Only to confirm the identity of the specifically targeted individual
  - members:
      old: Use strictly necessary for the objective
      new: Use strictly necessary for the objective
  - members:
      old: Weighing of the situation and the consequences
      new: Nature of the situation and consequences for rights and freedoms taken into account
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
      - Practice involves an AI system
      - label: Prohibited category of practice
        any:
        - label: Manipulation, exploitation or social scoring
          all:
          - label: Harmful practice
            any:
            - label: Harmful exploitation of vulnerabilities
              all:
              - Exploitation causes or is reasonably likely to cause significant harm
              - Exploits vulnerability due to age, disability or a specific social or economic situation
              - Objective or effect of materially distorting the vulnerable person's behaviour
            - label: Harmful manipulation or deception
              all:
              - Ability to make an informed decision appreciably impaired
              - Causes a decision that would not otherwise have been taken
              - Manipulation causes or is reasonably likely to cause significant harm
              - Objective or effect of materially distorting behaviour
              - label: Technique deployed
                any:
                - Purposefully manipulative or deceptive technique
                - Subliminal technique beyond a person's consciousness
            - label: Social scoring
              all:
              - Based on social behaviour or personal or personality characteristics
              - Evaluation or classification of persons or groups over a period of time
              - label: Score leads to detrimental or unfavourable treatment
                any:
                - Treatment in social contexts unrelated to the origin of the data
                - Treatment unjustified or disproportionate to the behaviour or its gravity
          - System placed on the market, put into service or used
        - label: Purpose-specific prohibitions
          all:
          - label: Prohibited purpose
            any:
            - label: Emotion recognition
              all:
              - In the workplace or education institutions
              - Infers emotions of a natural person
              - label: No medical or safety purpose
                none:
                - Intended for medical reasons
                - Intended for safety reasons
            - label: Individual crime risk prediction
              all:
              - Assesses or predicts the risk of a natural person committing a criminal offence
              - Based solely on profiling or on personality traits and characteristics
              - label: Not mere support for a fact-based human assessment
                not_all:
                - Assessment already based on objective and verifiable facts directly linked to that activity
                - Supports human assessment of involvement in criminal activity
            - label: Sensitive biometric categorisation
              all:
              - Categorises natural persons individually on their biometric data
              - Deduces or infers a listed sensitive characteristic
              - label: No carve-out applies
                none:
                - Categorising of biometric data in the area of law enforcement
                - Labelling or filtering of lawfully acquired biometric datasets
            - label: Untargeted facial scraping
              all:
              - Creates or expands a facial recognition database
              - Untargeted scraping of facial images from the internet or CCTV footage
          - System placed on the market, put into service for the specific purpose, or used
        - label: Real-time remote biometric identification
          all:
          - For law enforcement purposes
          - In publicly accessible spaces
          - label: Use is not exceptionally permitted
            not_all:
            - label: Authorisation of the use
              any:
              - Prior authorisation by a judicial or independent administrative authority
              - label: Urgent use
                all:
                - Authorisation not rejected, or use stopped and data deleted immediately on rejection
                - Authorisation requested without undue delay and within 24 hours
                - Duly justified situation of urgency
            - label: Conditions of deployment
              all:
              - Fundamental rights impact assessment completed under Art. 27 AI Act
              - National safeguards and temporal, geographic and personal limits observed
              - Nature of the situation and consequences for rights and freedoms taken into account
              - No adverse legal decision based solely on the system's output
              - Only to confirm the identity of the specifically targeted individual
              - label: Registration in the EU database under Art. 49 AI Act
                any:
                - Registered before use
                - Registered without undue delay in a duly justified case of urgency
            - National law allows the use for that objective
            - label: Permitted objective
              any:
              - label: Locating or identifying a suspect
                all:
                - For criminal investigation, prosecution or execution of a penalty
                - Offence referred to in Annex II
                - Punishable by a maximum of at least four years' custody or detention
              - Prevention of a genuine and present or foreseeable threat of a terrorist attack
              - Prevention of a specific, substantial and imminent threat to life or physical safety
              - Targeted search for victims of abduction, trafficking or sexual exploitation, or for missing persons
            - Use notified to the market surveillance and data protection authorities
            - Use strictly necessary for the objective
          - Use of a real-time remote biometric identification system
