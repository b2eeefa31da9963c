# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: AI practice is prohibited
  all:
    - AI system
    - label: Prohibited practice
      any:
        - label: Practices banned regardless of dedication
          all:
            - Placing on the market, putting into service or use
            - label: Harmful influence or social scoring
              any:
                - label: Harmful influence on behaviour
                  all:
                    - label: Improper means
                      any:
                        - label: Manipulation
                          all:
                            - label: Technique
                              any:
                                - Subliminal
                                - Purposefully manipulative or deceptive
                            - Appreciable impairment of informed decision-making
                            - Decision not otherwise taken
                        - label: Exploitation of vulnerability
                          all:
                            - Vulnerability due to age, disability or socio-economic situation
                            - Exploitation
                    - Material distortion of behaviour by object or effect
                    - Significant harm caused or reasonably likely
                - label: Social scoring
                  all:
                    - Evaluation or classification of persons over time
                    - Based on social behaviour or personal characteristics
                    - Detrimental treatment resulting from the score
                    - label: Impropriety of the treatment
                      any:
                        - Unrelated social context
                        - Unjustified or disproportionate
        - label: Purpose-specific bans
          all:
            - Placing on the market, putting into service for the purpose, or use
            - label: Banned purpose
              any:
                - label: Predictive policing
                  all:
                    - Prediction of an individual's risk of offending
                    - Based solely on profiling or personality traits
                    - label: No mere support function
                      not_all:
                        - Support for human assessment of criminal involvement
                        - Assessment already based on objective, verifiable, crime-linked facts
                - label: Facial image scraping
                  all:
                    - Creation or expansion of a facial recognition database
                    - Untargeted scraping from the internet or CCTV
                - label: Emotion recognition
                  all:
                    - Inference of a natural person's emotions
                    - Workplace or educational institution
                    - No medical or safety purpose
                - label: Sensitive biometric categorisation
                  all:
                    - Individual categorisation based on biometric data
                    - Inference of a listed sensitive characteristic
                    - label: No exemption
                      none:
                        - Labelling or filtering of lawfully acquired datasets
                        - Categorising of biometric data in law enforcement
        - label: Real-time remote biometric identification
          all:
            - label: Scope
              all:
                - Use of a real-time remote biometric identification system
                - Publicly accessible space
                - Law enforcement purpose
            - label: No justification
              not_all:
                - National enabling law covering the use
                - label: Substantive requirements
                  all:
                    - label: Permitted objective
                      any:
                        - Targeted search for abduction, trafficking or sexual exploitation victims or missing persons
                        - label: Prevention of danger
                          any:
                            - Specific, substantial and imminent threat to life or safety
                            - Genuine present or foreseeable terrorist threat
                        - label: Criminal enforcement
                          all:
                            - Locating or identifying a suspect for proceedings or punishment
                            - Annex II offence
                            - Maximum custodial term of at least four years
                    - Confined to confirming the targeted individual's identity
                    - Strict necessity
                    - Proportionality of impact on rights to the harm averted
                    - Temporal, geographic and personal limits and safeguards observed
                    - No adverse decision based solely on the output
                - label: Procedural requirements
                  all:
                    - Fundamental rights impact assessment under Art. 27
                    - label: Registration under Art. 49
                      any:
                        - Prior registration
                        - Justified urgency with prompt subsequent registration
                    - label: Authorisation
                      any:
                        - Prior authorisation by a court or independent authority
                        - label: Urgency procedure
                          all:
                            - Duly justified urgency
                            - Request without undue delay, within 24 hours
                            - No continued use after rejection
                    - Notification of market surveillance and data protection authorities
