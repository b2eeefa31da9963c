# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: AI practice is prohibited
  all:
    - Practice involves an AI system
    - label: Prohibited category of practice
      any:
        - label: Manipulation, exploitation or social scoring
          all:
            - System placed on the market, put into service or used
            - label: Harmful practice
              any:
                - label: Harmful manipulation or deception
                  all:
                    - label: Technique deployed
                      any:
                        - Subliminal technique beyond a person's consciousness
                        - Purposefully manipulative or deceptive technique
                    - Objective or effect of materially distorting behaviour
                    - Ability to make an informed decision appreciably impaired
                    - Causes a decision that would not otherwise have been taken
                    - Manipulation causes or is reasonably likely to cause significant harm
                - label: Harmful exploitation of vulnerabilities
                  all:
                    - Exploits vulnerability due to age, disability or a specific social or economic situation
                    - Objective or effect of materially distorting the vulnerable person's behaviour
                    - Exploitation causes or is reasonably likely to cause significant harm
                - label: Social scoring
                  all:
                    - Evaluation or classification of persons or groups over a period of time
                    - Based on social behaviour or personal or personality characteristics
                    - label: Score leads to detrimental or unfavourable treatment
                      any:
                        - Treatment in social contexts unrelated to the origin of the data
                        - Treatment unjustified or disproportionate to the behaviour or its gravity
        - label: Purpose-specific prohibitions
          all:
            - System placed on the market, put into service for the specific purpose, or used
            - label: Prohibited purpose
              any:
                - label: Individual crime risk prediction
                  all:
                    - Assesses or predicts the risk of a natural person committing a criminal offence
                    - Based solely on profiling or on personality traits and characteristics
                    - label: Not mere support for a fact-based human assessment
                      not_all:
                        - Supports human assessment of involvement in criminal activity
                        - Assessment already based on objective and verifiable facts directly linked to that activity
                - label: Untargeted facial scraping
                  all:
                    - Creates or expands a facial recognition database
                    - Untargeted scraping of facial images from the internet or CCTV footage
                - label: Emotion recognition
                  all:
                    - Infers emotions of a natural person
                    - In the workplace or education institutions
                    - label: No medical or safety purpose
                      none:
                        - Intended for medical reasons
                        - Intended for safety reasons
                - label: Sensitive biometric categorisation
                  all:
                    - Categorises natural persons individually on their biometric data
                    - Deduces or infers a listed sensitive characteristic
                    - label: No carve-out applies
                      none:
                        - Labelling or filtering of lawfully acquired biometric datasets
                        - Categorising of biometric data in the area of law enforcement
        - label: Real-time remote biometric identification
          all:
            - Use of a real-time remote biometric identification system
            - In publicly accessible spaces
            - For law enforcement purposes
            - label: Use is not exceptionally permitted
              not_all:
                - label: Permitted objective
                  any:
                    - Targeted search for victims of abduction, trafficking or sexual exploitation, or for missing persons
                    - Prevention of a specific, substantial and imminent threat to life or physical safety
                    - Prevention of a genuine and present or foreseeable threat of a terrorist attack
                    - label: Locating or identifying a suspect
                      all:
                        - For criminal investigation, prosecution or execution of a penalty
                        - Offence referred to in Annex II
                        - Punishable by a maximum of at least four years' custody or detention
                - Use strictly necessary for the objective
                - National law allows the use for that objective
                - label: Conditions of deployment
                  all:
                    - Only to confirm the identity of the specifically targeted individual
                    - Nature of the situation and consequences for rights and freedoms taken into account
                    - National safeguards and temporal, geographic and personal limits observed
                    - Fundamental rights impact assessment completed under Art. 27 AI Act
                    - label: Registration in the EU database under Art. 49 AI Act
                      any:
                        - Registered before use
                        - Registered without undue delay in a duly justified case of urgency
                    - No adverse legal decision based solely on the system's output
                - label: Authorisation of the use
                  any:
                    - Prior authorisation by a judicial or independent administrative authority
                    - label: Urgent use
                      all:
                        - Duly justified situation of urgency
                        - Authorisation requested without undue delay and within 24 hours
                        - Authorisation not rejected, or use stopped and data deleted immediately on rejection
                - Use notified to the market surveillance and data protection authorities
