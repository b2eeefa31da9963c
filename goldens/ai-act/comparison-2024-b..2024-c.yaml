format: 1
verdict: different
findings:
- direction: gain
  where: Criminal enforcement
  changes:
  - added Locating or identifying a suspect for proceedings or punishment
  - removed For criminal investigation, prosecution or execution of a penalty
  when:
  - 'For criminal investigation, prosecution or execution of a penalty, not: Locating or identifying a suspect for proceedings or punishment, and every other condition is met'
  example: For criminal investigation, prosecution or execution of a penalty · Offence referred to in Annex II · Punishable by a maximum of at least four years' custody or detention · Use strictly necessary for the objective · National law allows the use for that objective · Only to confirm the identity of the specifically targeted individual · Nature of the situation and consequences for rights and freedoms taken into account · National safeguards and temporal, geographic and personal limits observed · Fundamental rights impact assessment completed under Art. 27 AI Act · Registration in the EU database under Art. 49 AI Act · No adverse legal decision based solely on the system's output · Authorisation of the use · Use notified to the market surveillance and data protection authorities · AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · not Manipulation, exploitation or social scoring · not Purpose-specific prohibitions · not Targeted search for abduction, trafficking or sexual exploitation victims or missing persons · not Specific, substantial and imminent threat to life or safety · not Genuine present or foreseeable terrorist threat · not Locating or identifying a suspect for proceedings or punishment
- direction: gain
  where: Harmful influence or social scoring
  changes:
  - added Material distortion of behaviour by object or effect
  - added Significant harm caused or reasonably likely
  - regrouped Harmful exploitation of vulnerabilities (all of) removed
  - regrouped Harmful influence on behaviour (all of) added
  - regrouped Harmful manipulation or deception (all of) removed
  - regrouped Improper means (any of) added
  - regrouped Manipulation (all of) added
  - removed Exploitation causes or is reasonably likely to cause significant harm
  - removed Manipulation causes or is reasonably likely to cause significant harm
  - removed Objective or effect of materially distorting behaviour
  - removed Objective or effect of materially distorting the vulnerable person's behaviour
  when:
  - 'Exploitation of vulnerability, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Appreciable impairment of informed decision-making, not: Exploitation causes or is reasonably likely to cause significant harm, not: Social scoring (as in 2024-b)'
  - 'Exploitation of vulnerability, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Appreciable impairment of informed decision-making, not: Objective or effect of materially distorting the vulnerable person''s behaviour, not: Social scoring (as in 2024-b)'
  - 'Exploitation of vulnerability, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Decision not otherwise taken, not: Exploitation causes or is reasonably likely to cause significant harm, not: Social scoring (as in 2024-b)'
  - 'Exploitation of vulnerability, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Decision not otherwise taken, not: Objective or effect of materially distorting the vulnerable person''s behaviour, not: Social scoring (as in 2024-b)'
  - 'Exploitation of vulnerability, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Manipulation causes or is reasonably likely to cause significant harm, not: Exploitation causes or is reasonably likely to cause significant harm, not: Social scoring (as in 2024-b)'
  - 'Exploitation of vulnerability, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Manipulation causes or is reasonably likely to cause significant harm, not: Objective or effect of materially distorting the vulnerable person''s behaviour, not: Social scoring (as in 2024-b)'
  - 'Exploitation of vulnerability, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Technique, not: Exploitation causes or is reasonably likely to cause significant harm, not: Social scoring (as in 2024-b)'
  - 'Exploitation of vulnerability, Material distortion of behaviour by object or effect, Significant harm caused or reasonably likely, not: Technique, not: Objective or effect of materially distorting the vulnerable person''s behaviour, not: Social scoring (as in 2024-b)'
  - and more
  example: AI system · Placing on the market, putting into service or use · Exploitation of vulnerability · Material distortion of behaviour by object or effect · Significant harm caused or reasonably likely · not Technique deployed · not Objective or effect of materially distorting the vulnerable person's behaviour · not Social scoring · not Purpose-specific prohibitions · not Real-time remote biometric identification
- direction: gain
  where: No justification
  changes:
  - added Proportionality of impact on rights to the harm averted
  - regrouped Conditions of deployment (all of) removed
  - regrouped Procedural requirements (all of) added
  - regrouped Substantive requirements (all of) added
  - removed Nature of the situation and consequences for rights and freedoms taken into account
  when:
  - 'Nature of the situation and consequences for rights and freedoms taken into account, not: Proportionality of impact on rights to the harm averted, and every other condition is met'
  example: Permitted objective · Use strictly necessary for the objective · National law allows the use for that objective · Only to confirm the identity of the specifically targeted individual · Nature of the situation and consequences for rights and freedoms taken into account · National safeguards and temporal, geographic and personal limits observed · Fundamental rights impact assessment completed under Art. 27 AI Act · Registration in the EU database under Art. 49 AI Act · No adverse legal decision based solely on the system's output · Authorisation of the use · Use notified to the market surveillance and data protection authorities · AI system · Use of a real-time remote biometric identification system · Publicly accessible space · Law enforcement purpose · not Manipulation, exploitation or social scoring · not Purpose-specific prohibitions · not Proportionality of impact on rights to the harm averted
- direction: loss
  where: Criminal enforcement
  changes:
  - added Locating or identifying a suspect for proceedings or punishment
  - removed For criminal investigation, prosecution or execution of a penalty
  when:
  - 'Locating or identifying a suspect for proceedings or punishment, not: For criminal investigation, prosecution or execution of a penalty, and every other condition is met'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · National enabling law covering the use · Locating or identifying a suspect for proceedings or punishment · Annex II offence · Maximum custodial term of at least four years · Confined to confirming the targeted individual's identity · Strict necessity · Proportionality of impact on rights to the harm averted · Temporal, geographic and personal limits and safeguards observed · No adverse decision based solely on the output · Fundamental rights impact assessment under Art. 27 · Registration under Art. 49 · Authorisation · Notification of market surveillance and data protection authorities · not Targeted search for victims of abduction, trafficking or sexual exploitation, or for missing persons · not Prevention of a specific, substantial and imminent threat to life or physical safety · not Prevention of a genuine and present or foreseeable threat of a terrorist attack · not For criminal investigation, prosecution or execution of a penalty · not Practices banned regardless of dedication · not Purpose-specific bans
- direction: loss
  where: Harmful influence or social scoring
  changes:
  - added Material distortion of behaviour by object or effect
  - added Significant harm caused or reasonably likely
  - regrouped Harmful exploitation of vulnerabilities (all of) removed
  - regrouped Harmful influence on behaviour (all of) added
  - regrouped Harmful manipulation or deception (all of) removed
  - regrouped Improper means (any of) added
  - regrouped Manipulation (all of) added
  - removed Exploitation causes or is reasonably likely to cause significant harm
  - removed Manipulation causes or is reasonably likely to cause significant harm
  - removed Objective or effect of materially distorting behaviour
  - removed Objective or effect of materially distorting the vulnerable person's behaviour
  when:
  - 'Exploitation of vulnerability, Objective or effect of materially distorting the vulnerable person''s behaviour, Exploitation causes or is reasonably likely to cause significant harm, not: Material distortion of behaviour by object or effect, not: Social scoring (as in 2024-c)'
  - 'Exploitation of vulnerability, Objective or effect of materially distorting the vulnerable person''s behaviour, Exploitation causes or is reasonably likely to cause significant harm, not: Significant harm caused or reasonably likely, not: Social scoring (as in 2024-c)'
  - 'Technique, Appreciable impairment of informed decision-making, Decision not otherwise taken, Objective or effect of materially distorting behaviour, Manipulation causes or is reasonably likely to cause significant harm, not: Material distortion of behaviour by object or effect, not: Social scoring (as in 2024-c)'
  - 'Technique, Appreciable impairment of informed decision-making, Decision not otherwise taken, Objective or effect of materially distorting behaviour, Manipulation causes or is reasonably likely to cause significant harm, not: Significant harm caused or reasonably likely, not: Social scoring (as in 2024-c)'
  example: Practice involves an AI system · System placed on the market, put into service or used · Exploits vulnerability due to age, disability or a specific social or economic situation · Objective or effect of materially distorting the vulnerable person's behaviour · Exploitation causes or is reasonably likely to cause significant harm · not Material distortion of behaviour by object or effect · not Social scoring · not Purpose-specific bans · not Real-time remote biometric identification
- direction: loss
  where: No justification
  changes:
  - added Proportionality of impact on rights to the harm averted
  - regrouped Conditions of deployment (all of) removed
  - regrouped Procedural requirements (all of) added
  - regrouped Substantive requirements (all of) added
  - removed Nature of the situation and consequences for rights and freedoms taken into account
  when:
  - 'Proportionality of impact on rights to the harm averted, not: Nature of the situation and consequences for rights and freedoms taken into account, and every other condition is met'
  example: Practice involves an AI system · Use of a real-time remote biometric identification system · In publicly accessible spaces · For law enforcement purposes · National enabling law covering the use · Permitted objective · Confined to confirming the targeted individual's identity · Strict necessity · Proportionality of impact on rights to the harm averted · Temporal, geographic and personal limits and safeguards observed · No adverse decision based solely on the output · Fundamental rights impact assessment under Art. 27 · Registration under Art. 49 · Authorisation · Notification of market surveillance and data protection authorities · not Nature of the situation and consequences for rights and freedoms taken into account · not Practices banned regardless of dedication · not Purpose-specific bans
- direction: loss
  where: Social scoring
  changes:
  - added Detrimental treatment resulting from the score
  when:
  - 'not: Detrimental treatment resulting from the score, and every other condition is met'
  example: Practice involves an AI system · System placed on the market, put into service or used · Evaluation or classification of persons or groups over a period of time · Based on social behaviour or personal or personality characteristics · Score leads to detrimental or unfavourable treatment · not Technique · not Exploitation of vulnerability · not Detrimental treatment resulting from the score · not Purpose-specific bans · not Real-time remote biometric identification
assumptions:
- kind: headings
  old: Prohibited category of practice > Real-time remote biometric identification > Use of a real-time remote biometric identification system
  new: Prohibited practice > Real-time remote biometric identification > Scope > Use of a real-time remote biometric identification system
- kind: parts
  old: Exploits vulnerability due to age, disability or a specific social or economic situation
  new: Exploitation of vulnerability
- kind: parts
  old: No medical or safety purpose
  new: No medical or safety purpose
- kind: wording
  old: Ability to make an informed decision appreciably impaired
  new: Appreciable impairment of informed decision-making
- kind: wording
  old: Assesses or predicts the risk of a natural person committing a criminal offence
  new: Prediction of an individual's risk of offending
- kind: wording
  old: Assessment already based on objective and verifiable facts directly linked to that activity
  new: Assessment already based on objective, verifiable, crime-linked facts
- kind: wording
  old: Authorisation not rejected, or use stopped and data deleted immediately on rejection
  new: No continued use after rejection
- kind: wording
  old: Authorisation requested without undue delay and within 24 hours
  new: Request without undue delay, within 24 hours
- kind: wording
  old: Based on social behaviour or personal or personality characteristics
  new: Based on social behaviour or personal characteristics
- kind: wording
  old: Based solely on profiling or on personality traits and characteristics
  new: Based solely on profiling or personality traits
- kind: wording
  old: Categorises natural persons individually on their biometric data
  new: Individual categorisation based on biometric data
- kind: wording
  old: Categorising of biometric data in the area of law enforcement
  new: Categorising of biometric data in law enforcement
- kind: wording
  old: Causes a decision that would not otherwise have been taken
  new: Decision not otherwise taken
- kind: wording
  old: Creates or expands a facial recognition database
  new: Creation or expansion of a facial recognition database
- kind: wording
  old: Deduces or infers a listed sensitive characteristic
  new: Inference of a listed sensitive characteristic
- kind: wording
  old: Duly justified situation of urgency
  new: Duly justified urgency
- kind: wording
  old: Evaluation or classification of persons or groups over a period of time
  new: Evaluation or classification of persons over time
- kind: wording
  old: For law enforcement purposes
  new: Law enforcement purpose
- kind: wording
  old: Fundamental rights impact assessment completed under Art. 27 AI Act
  new: Fundamental rights impact assessment under Art. 27
- kind: wording
  old: In publicly accessible spaces
  new: Publicly accessible space
- kind: wording
  old: In the workplace or education institutions
  new: Workplace or educational institution
- kind: wording
  old: Infers emotions of a natural person
  new: Inference of a natural person's emotions
- kind: wording
  old: Labelling or filtering of lawfully acquired biometric datasets
  new: Labelling or filtering of lawfully acquired datasets
- kind: wording
  old: National law allows the use for that objective
  new: National enabling law covering the use
- kind: wording
  old: National safeguards and temporal, geographic and personal limits observed
  new: Temporal, geographic and personal limits and safeguards observed
- kind: wording
  old: No adverse legal decision based solely on the system's output
  new: No adverse decision based solely on the output
- kind: wording
  old: Offence referred to in Annex II
  new: Annex II offence
- kind: wording
  old: Only to confirm the identity of the specifically targeted individual
  new: Confined to confirming the targeted individual's identity
- kind: wording
  old: Practice involves an AI system
  new: AI system
- kind: wording
  old: Prevention of a genuine and present or foreseeable threat of a terrorist attack
  new: Genuine present or foreseeable terrorist threat
- kind: wording
  old: Prevention of a specific, substantial and imminent threat to life or physical safety
  new: Specific, substantial and imminent threat to life or safety
- kind: wording
  old: Prior authorisation by a judicial or independent administrative authority
  new: Prior authorisation by a court or independent authority
- kind: wording
  old: Punishable by a maximum of at least four years' custody or detention
  new: Maximum custodial term of at least four years
- kind: wording
  old: Purposefully manipulative or deceptive technique
  new: Purposefully manipulative or deceptive
- kind: wording
  old: Registered before use
  new: Prior registration
- kind: wording
  old: Registered without undue delay in a duly justified case of urgency
  new: Justified urgency with prompt subsequent registration
- kind: wording
  old: Subliminal technique beyond a person's consciousness
  new: Subliminal
- kind: wording
  old: Supports human assessment of involvement in criminal activity
  new: Support for human assessment of criminal involvement
- kind: wording
  old: System placed on the market, put into service for the specific purpose, or used
  new: Placing on the market, putting into service for the purpose, or use
- kind: wording
  old: System placed on the market, put into service or used
  new: Placing on the market, putting into service or use
- kind: wording
  old: Targeted search for victims of abduction, trafficking or sexual exploitation, or for missing persons
  new: Targeted search for abduction, trafficking or sexual exploitation victims or missing persons
- kind: wording
  old: Treatment in social contexts unrelated to the origin of the data
  new: Unrelated social context
- kind: wording
  old: Treatment unjustified or disproportionate to the behaviour or its gravity
  new: Unjustified or disproportionate
- kind: wording
  old: Untargeted scraping of facial images from the internet or CCTV footage
  new: Untargeted scraping from the internet or CCTV
- kind: wording
  old: Use notified to the market surveillance and data protection authorities
  new: Notification of market surveillance and data protection authorities
- kind: wording
  old: Use strictly necessary for the objective
  new: Strict necessity
compared:
  matching:
  - members:
      old: No adverse legal decision based solely on the system's output
      new: No adverse decision based solely on the output
  - members:
      old: Punishable by a maximum of at least four years' custody or detention
      new: Maximum custodial term of at least four years
  - members:
      old: Subliminal technique beyond a person's consciousness
      new: Subliminal
  - members:
      old: AI practice is prohibited
      new: AI practice is prohibited
  - members:
      old: Ability to make an informed decision appreciably impaired
      new: Appreciable impairment of informed decision-making
  - members:
      old: Assesses or predicts the risk of a natural person committing a criminal offence
      new: Prediction of an individual's risk of offending
  - members:
      old: Assessment already based on objective and verifiable facts directly linked to that activity
      new: Assessment already based on objective, verifiable, crime-linked facts
  - members:
      old: Authorisation not rejected, or use stopped and data deleted immediately on rejection
      new: No continued use after rejection
  - members:
      old: Authorisation of the use
      new: Authorisation
  - members:
      old: Authorisation requested without undue delay and within 24 hours
      new: Request without undue delay, within 24 hours
  - members:
      old: Based on social behaviour or personal or personality characteristics
      new: Based on social behaviour or personal characteristics
  - members:
      old: Based solely on profiling or on personality traits and characteristics
      new: Based solely on profiling or personality traits
  - members:
      old: Categorises natural persons individually on their biometric data
      new: Individual categorisation based on biometric data
  - members:
      old: Categorising of biometric data in the area of law enforcement
      new: Categorising of biometric data in law enforcement
  - members:
      old: Causes a decision that would not otherwise have been taken
      new: Decision not otherwise taken
  - members:
      old: Creates or expands a facial recognition database
      new: Creation or expansion of a facial recognition database
  - members:
      old: Deduces or infers a listed sensitive characteristic
      new: Inference of a listed sensitive characteristic
  - members:
      old: Duly justified situation of urgency
      new: Duly justified urgency
  - members:
      old: Emotion recognition
      new: Emotion recognition
  - members:
      old: Evaluation or classification of persons or groups over a period of time
      new: Evaluation or classification of persons over time
  - members:
      old: Exploits vulnerability due to age, disability or a specific social or economic situation
      new: Exploitation of vulnerability
  - members:
      old: For law enforcement purposes
      new: Law enforcement purpose
  - members:
      old: Fundamental rights impact assessment completed under Art. 27 AI Act
      new: Fundamental rights impact assessment under Art. 27
  - members:
      old: Harmful practice
      new: Harmful influence or social scoring
  - members:
      old: In publicly accessible spaces
      new: Publicly accessible space
  - members:
      old: In the workplace or education institutions
      new: Workplace or educational institution
  - members:
      old: Individual crime risk prediction
      new: Predictive policing
  - members:
      old: Infers emotions of a natural person
      new: Inference of a natural person's emotions
  - members:
      old: Labelling or filtering of lawfully acquired biometric datasets
      new: Labelling or filtering of lawfully acquired datasets
  - members:
      old: Locating or identifying a suspect
      new: Criminal enforcement
  - members:
      old: Manipulation, exploitation or social scoring
      new: Practices banned regardless of dedication
  - members:
      old: National law allows the use for that objective
      new: National enabling law covering the use
  - members:
      old: National safeguards and temporal, geographic and personal limits observed
      new: Temporal, geographic and personal limits and safeguards observed
  - members:
      old: No carve-out applies
      new: No exemption
  - members:
      old: No medical or safety purpose
      new: No medical or safety purpose
  - members:
      old: Not mere support for a fact-based human assessment
      new: No mere support function
  - members:
      old: Offence referred to in Annex II
      new: Annex II offence
  - members:
      old: Only to confirm the identity of the specifically targeted individual
      new: Confined to confirming the targeted individual's identity
  - members:
      old: Permitted objective
      new: Permitted objective
  - members:
      old: Practice involves an AI system
      new: AI system
  - members:
      old: Prevention of a genuine and present or foreseeable threat of a terrorist attack
      new: Genuine present or foreseeable terrorist threat
  - members:
      old: Prevention of a specific, substantial and imminent threat to life or physical safety
      new: Specific, substantial and imminent threat to life or safety
  - members:
      old: Prior authorisation by a judicial or independent administrative authority
      new: Prior authorisation by a court or independent authority
  - members:
      old: Prohibited category of practice
      new: Prohibited practice
  - members:
      old: Prohibited purpose
      new: Banned purpose
  - members:
      old: Purpose-specific prohibitions
      new: Purpose-specific bans
  - members:
      old: Purposefully manipulative or deceptive technique
      new: Purposefully manipulative or deceptive
  - members:
      old: Real-time remote biometric identification
      new: Real-time remote biometric identification
  - members:
      old: Registered before use
      new: Prior registration
  - members:
      old: Registered without undue delay in a duly justified case of urgency
      new: Justified urgency with prompt subsequent registration
  - members:
      old: Registration in the EU database under Art. 49 AI Act
      new: Registration under Art. 49
  - members:
      old: Score leads to detrimental or unfavourable treatment
      new: Impropriety of the treatment
  - members:
      old: Sensitive biometric categorisation
      new: Sensitive biometric categorisation
  - members:
      old: Social scoring
      new: Social scoring
  - members:
      old: Supports human assessment of involvement in criminal activity
      new: Support for human assessment of criminal involvement
  - members:
      old: System placed on the market, put into service for the specific purpose, or used
      new: Placing on the market, putting into service for the purpose, or use
  - members:
      old: System placed on the market, put into service or used
      new: Placing on the market, putting into service or use
  - members:
      old: Targeted search for victims of abduction, trafficking or sexual exploitation, or for missing persons
      new: Targeted search for abduction, trafficking or sexual exploitation victims or missing persons
  - members:
      old: Technique deployed
      new: Technique
  - members:
      old: Treatment in social contexts unrelated to the origin of the data
      new: Unrelated social context
  - members:
      old: Treatment unjustified or disproportionate to the behaviour or its gravity
      new: Unjustified or disproportionate
  - members:
      old: Untargeted facial scraping
      new: Facial image scraping
  - members:
      old: Untargeted scraping of facial images from the internet or CCTV footage
      new: Untargeted scraping from the internet or CCTV
  - members:
      old: Urgent use
      new: Urgency procedure
  - members:
      old: Use is not exceptionally permitted
      new: No justification
  - members:
      old: Use notified to the market surveillance and data protection authorities
      new: Notification of market surveillance and data protection authorities
  - members:
      old: Use of a real-time remote biometric identification system
      new: Use of a real-time remote biometric identification system
  - members:
      old: Use strictly necessary for the objective
      new: Strict necessity
  old:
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
