format: 1
rules:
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
