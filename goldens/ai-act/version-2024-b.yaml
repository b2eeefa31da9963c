format: 1
rules:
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
