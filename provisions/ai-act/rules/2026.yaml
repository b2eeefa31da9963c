# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: AI practice is prohibited
  all:
    - label: Applicability of the Regulation
      all:
        - AI system (Art. 3(1))
        - Practice within the scope of the Regulation (Art. 2)
    - label: Prohibited practice (Art. 5(1))
      any:
        - label: Harmful manipulation or deception (Art. 5(1)(a))
          all:
            - label: Covered conduct
              any:
                - Placing on the market
                - Putting into service
                - Use
            - label: Technique deployed by the system
              any:
                - Subliminal technique beyond a person's consciousness
                - Purposefully manipulative technique
                - Deceptive technique
            - label: Material distortion of behaviour
              all:
                - label: Objective or effect
                  any:
                    - Objective of materially distorting the behaviour of a person or group
                    - Effect of materially distorting the behaviour of a person or group
                - Appreciable impairment of the ability to make an informed decision
                - Decision that would not otherwise have been taken
            - label: Significant harm
              all:
                - label: Harmed party
                  any:
                    - Person influenced
                    - Another person
                    - Group of persons
                - Harm is significant
                - label: Causal link with the distorted behaviour
                  any:
                    - Harm caused
                    - Harm reasonably likely to be caused
        - label: Harmful exploitation of vulnerabilities (Art. 5(1)(b))
          all:
            - label: Covered conduct
              any:
                - Placing on the market
                - Putting into service
                - Use
            - label: Vulnerability of a natural person or specific group
              any:
                - Due to age
                - Due to disability
                - Due to a specific social or economic situation
            - System exploits the vulnerability
            - label: Material distortion of behaviour
              any:
                - Objective of materially distorting the vulnerable person's behaviour
                - Effect of materially distorting the vulnerable person's behaviour
            - label: Significant harm
              all:
                - label: Harmed party
                  any:
                    - Vulnerable person
                    - Another person
                - Harm is significant
                - label: Causal link with the distorted behaviour
                  any:
                    - Harm caused
                    - Harm reasonably likely to be caused
        - label: Non-consensual intimate material (Art. 5(1)(ba))
          all:
            - label: Covered conduct (Art. 5(1a))
              any:
                - label: Supply of the system (Art. 5(1a)(a))
                  all:
                    - label: Act of supply
                      any:
                        - Placing on the market
                        - Putting into service
                    - label: Link between the system and the material
                      any:
                        - Generation or manipulation is the intended purpose (Art. 5(1a)(a)(i))
                        - label: Foreseeable outcome without safeguards (Art. 5(1a)(a)(ii))
                          all:
                            - label: Propensity of the system
                              all:
                                - Outcome stems from the system's design, training or functional features
                                - Outcome reasonably foreseeable
                                - Outcome reproducible
                                - No significant technical modification required
                            - label: No reasonable and adequate safety measures and safeguards
                              not_all:
                                - Safeguards reliably prevent the outcome, including under reasonably foreseeable misuse
                                - Safeguards correct observed or reported misuse
                - label: Purposeful use (Art. 5(1a)(b))
                  all:
                    - Use by a deployer
                    - Purpose of generating or manipulating such material or performance
            - label: Operation performed by the system
              any:
                - Generation of material
                - label: Manipulation of material
                  all:
                    - Alteration of existing material
                    - label: Qualifying alteration (Art. 5(1b))
                      any:
                        - Increases the exposure of depicted intimate parts
                        - Alters the nature of depicted sexually explicit activities
            - label: Intimate material
              all:
                - Image, video, audio or similar material
                - Material is realistic
                - Identifiable natural person
                - label: Intimate content
                  any:
                    - Intimate parts of that person
                    - That person engaged in sexually explicit activities
            - label: No valid consent of the person depicted
              not_all:
                - Consent given to that generation or manipulation
                - Freely given
                - Specific
                - Informed
                - Unambiguous
                - Explicit
        - label: Child sexual abuse material (Art. 5(1)(bb))
          all:
            - label: Covered conduct (Art. 5(1a))
              any:
                - label: Supply of the system (Art. 5(1a)(a))
                  all:
                    - label: Act of supply
                      any:
                        - Placing on the market
                        - Putting into service
                    - label: Link between the system and the material
                      any:
                        - Generation or manipulation is the intended purpose (Art. 5(1a)(a)(i))
                        - label: Foreseeable outcome without safeguards (Art. 5(1a)(a)(ii))
                          all:
                            - label: Propensity of the system
                              all:
                                - Outcome stems from the system's design, training or functional features
                                - Outcome reasonably foreseeable
                                - Outcome reproducible
                                - No significant technical modification required
                            - label: No reasonable and adequate safety measures and safeguards
                              not_all:
                                - Safeguards reliably prevent the outcome, including under reasonably foreseeable misuse
                                - Safeguards correct observed or reported misuse
                - label: Purposeful use (Art. 5(1a)(b))
                  all:
                    - Use by a deployer
                    - Purpose of generating or manipulating such material or performance
            - label: Operation performed by the system
              any:
                - Generation of material or performance
                - Manipulation of material or performance
            - label: Covered content
              any:
                - Material within the meaning of Art. 2(c) Directive 2011/93/EU
                - Performance within the meaning of Art. 2(e) Directive 2011/93/EU
            - No 'without right' defence under national law
        - label: Social scoring (Art. 5(1)(c))
          all:
            - label: Covered conduct
              any:
                - Placing on the market
                - Putting into service
                - Use
            - label: Social score
              all:
                - Evaluation or classification of natural persons or groups
                - Over a certain period of time
                - label: Basis of the score
                  any:
                    - Social behaviour
                    - Known, inferred or predicted personal or personality characteristics
            - Score leads to detrimental or unfavourable treatment
            - label: Unacceptable character of the treatment
              any:
                - Social context unrelated to the origin of the data (Art. 5(1)(c)(i))
                - label: Treatment out of keeping with the behaviour (Art. 5(1)(c)(ii))
                  any:
                    - Unjustified
                    - Disproportionate to the social behaviour or its gravity
        - label: Individual crime prediction (Art. 5(1)(d))
          all:
            - label: Covered conduct
              any:
                - Placing on the market
                - Putting into service for this specific purpose
                - Use
            - Assessment or prediction of a natural person's risk of committing a criminal offence
            - label: Solely person-based assessment
              all:
                - label: Basis of the assessment
                  any:
                    - Profiling
                    - Personality traits and characteristics
                - No other meaningful basis
            - label: No exemption for supporting human assessment
              not_all:
                - System supports a human assessment of involvement in criminal activity
                - Human assessment already based on objective and verifiable facts
                - Facts directly linked to a criminal activity
        - label: Untargeted scraping of facial images (Art. 5(1)(e))
          all:
            - label: Covered conduct
              any:
                - Placing on the market
                - Putting into service for this specific purpose
                - Use
            - Creation or expansion of a facial recognition database
            - label: Untargeted scraping
              all:
                - Automated extraction of facial images
                - No focus on specific individuals or a predefined group
            - label: Source of the images
              any:
                - Internet
                - CCTV footage
        - label: Emotion recognition at work or in education (Art. 5(1)(f))
          all:
            - label: Covered conduct
              any:
                - Placing on the market
                - Putting into service for this specific purpose
                - Use
            - Inference of a natural person's emotions
            - label: Protected area
              any:
                - Workplace
                - Education institution
            - label: No medical or safety exception
              none:
                - Intended for medical reasons
                - Intended for safety reasons
        - label: Sensitive biometric categorisation (Art. 5(1)(g))
          all:
            - label: Covered conduct
              any:
                - Placing on the market
                - Putting into service for this specific purpose
                - Use
            - label: Individual biometric categorisation
              all:
                - Biometric categorisation system (Art. 3(40))
                - Natural persons categorised individually
                - Based on their biometric data
            - label: Characteristic to be deduced or inferred
              any:
                - Race
                - Political opinions
                - Trade union membership
                - Religious or philosophical beliefs
                - Sex life
                - Sexual orientation
            - label: No exclusion from the prohibition
              none:
                - label: Labelling or filtering of datasets
                  all:
                    - Labelling or filtering of a biometric dataset based on biometric data
                    - Dataset lawfully acquired
                - Categorising of biometric data in the area of law enforcement
        - label: Real-time remote biometric identification for law enforcement (Art. 5(1)(h))
          all:
            - label: Use within the prohibition
              all:
                - Use of a remote biometric identification system (Art. 3(41))
                - Real-time operation (Art. 3(42))
                - Publicly accessible space (Art. 3(44))
                - Law enforcement purpose (Art. 3(46))
            - label: Use not exceptionally permitted
              not_all:
                - label: Permitted objective
                  any:
                    - label: Search for victims or missing persons (Art. 5(1)(h)(i))
                      any:
                        - label: Search for victims
                          all:
                            - Targeted search for specific victims
                            - label: Offence suffered
                              any:
                                - Abduction
                                - Trafficking in human beings
                                - Sexual exploitation
                        - Search for missing persons
                    - label: Prevention of grave threats (Art. 5(1)(h)(ii))
                      any:
                        - label: Threat to life or physical safety
                          all:
                            - Life or physical safety of natural persons threatened
                            - Threat is specific
                            - Threat is substantial
                            - Threat is imminent
                        - label: Terrorist threat
                          all:
                            - Genuine threat of a terrorist attack
                            - label: Proximity of the threat
                              any:
                                - Threat is present
                                - Threat is foreseeable
                    - label: Pursuit of suspects of serious offences (Art. 5(1)(h)(iii))
                      all:
                        - Localisation or identification of a suspect
                        - label: Criminal justice purpose
                          any:
                            - Criminal investigation
                            - Prosecution
                            - Execution of a criminal penalty
                        - Offence referred to in Annex II
                        - Maximum custodial sentence or detention order of at least four years in the Member State
                - Use strictly necessary for the objective
                - label: National enabling law (Art. 5(5))
                  all:
                    - Member State has provided for authorising such use
                    - Detailed national rules on the authorisation procedure and supervision
                    - National rules cover the objective and any offence concerned
                    - Compliance with any more restrictive national law
                - label: Conditions of deployment (Art. 5(2))
                  all:
                    - Use only to confirm the identity of the specifically targeted individual
                    - label: Weighing of the situation and the consequences
                      all:
                        - Harm from not using the system taken into account (Art. 5(2)(a))
                        - Consequences for the rights and freedoms of all concerned taken into account (Art. 5(2)(b))
                    - label: Compliance with national safeguards and conditions
                      all:
                        - Temporal limitations
                        - Geographic limitations
                        - Personal limitations
                        - Other necessary and proportionate safeguards
                    - Fundamental rights impact assessment completed (Art. 27)
                    - label: Registration in the EU database (Art. 49)
                      any:
                        - Registered before use
                        - label: Deferred registration
                          all:
                            - Duly justified case of urgency
                            - Registration completed without undue delay
                - label: Authorisation of the individual use (Art. 5(3))
                  any:
                    - label: Prior authorisation
                      all:
                        - label: Competent authority of the Member State of use
                          any:
                            - Judicial authority
                            - Independent administrative authority whose decision is binding
                        - Reasoned request
                        - Granted before the use in accordance with the national rules
                        - label: Substantive conditions for granting
                          all:
                            - Objective evidence or clear indications
                            - Use necessary for and proportionate to the objective identified in the request
                            - Duration, geographic and personal scope limited to what is strictly necessary
                            - Harm of non-use and consequences of use considered by the authority
                    - label: Urgent use without prior authorisation
                      all:
                        - Duly justified situation of urgency
                        - Authorisation requested without undue delay and within 24 hours
                        - label: Outcome of the request respected
                          any:
                            - Request pending or granted
                            - label: Consequences of rejection observed
                              all:
                                - Use stopped with immediate effect
                                - All data, results and outputs immediately discarded and deleted
                - No adverse legal decision based solely on the system's output (Art. 5(3))
                - label: Notification of the use (Art. 5(4))
                  all:
                    - Market surveillance authority notified
                    - National data protection authority notified
                    - Notification contains the minimum reporting information
                    - Notification contains no sensitive operational data
