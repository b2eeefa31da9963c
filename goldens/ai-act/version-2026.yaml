format: 1
rules:
  outcome:
    label: AI practice is prohibited
    all:
    - label: Applicability of the Regulation
      all:
      - AI system (Art. 3(1))
      - Practice within the scope of the Regulation (Art. 2)
    - label: Prohibited practice (Art. 5(1))
      any:
      - label: Child sexual abuse material (Art. 5(1)(bb))
        all:
        - label: Covered conduct (Art. 5(1a))
          any:
          - label: Purposeful use (Art. 5(1a)(b))
            all:
            - Purpose of generating or manipulating such material or performance
            - Use by a deployer
          - label: Supply of the system (Art. 5(1a)(a))
            all:
            - label: Act of supply
              any:
              - Placing on the market
              - Putting into service
            - label: Link between the system and the material
              any:
              - label: Foreseeable outcome without safeguards (Art. 5(1a)(a)(ii))
                all:
                - label: No reasonable and adequate safety measures and safeguards
                  not_all:
                  - Safeguards correct observed or reported misuse
                  - Safeguards reliably prevent the outcome, including under reasonably foreseeable misuse
                - label: Propensity of the system
                  all:
                  - No significant technical modification required
                  - Outcome reasonably foreseeable
                  - Outcome reproducible
                  - Outcome stems from the system's design, training or functional features
              - Generation or manipulation is the intended purpose (Art. 5(1a)(a)(i))
        - label: Covered content
          any:
          - Material within the meaning of Art. 2(c) Directive 2011/93/EU
          - Performance within the meaning of Art. 2(e) Directive 2011/93/EU
        - No 'without right' defence under national law
        - label: Operation performed by the system
          any:
          - Generation of material or performance
          - Manipulation of material or performance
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
      - label: Non-consensual intimate material (Art. 5(1)(ba))
        all:
        - label: Covered conduct (Art. 5(1a))
          any:
          - label: Purposeful use (Art. 5(1a)(b))
            all:
            - Purpose of generating or manipulating such material or performance
            - Use by a deployer
          - label: Supply of the system (Art. 5(1a)(a))
            all:
            - label: Act of supply
              any:
              - Placing on the market
              - Putting into service
            - label: Link between the system and the material
              any:
              - label: Foreseeable outcome without safeguards (Art. 5(1a)(a)(ii))
                all:
                - label: No reasonable and adequate safety measures and safeguards
                  not_all:
                  - Safeguards correct observed or reported misuse
                  - Safeguards reliably prevent the outcome, including under reasonably foreseeable misuse
                - label: Propensity of the system
                  all:
                  - No significant technical modification required
                  - Outcome reasonably foreseeable
                  - Outcome reproducible
                  - Outcome stems from the system's design, training or functional features
              - Generation or manipulation is the intended purpose (Art. 5(1a)(a)(i))
        - label: Intimate material
          all:
          - Identifiable natural person
          - Image, video, audio or similar material
          - label: Intimate content
            any:
            - Intimate parts of that person
            - That person engaged in sexually explicit activities
          - Material is realistic
        - label: No valid consent of the person depicted
          not_all:
          - Consent given to that generation or manipulation
          - Explicit
          - Freely given
          - Informed
          - Specific
          - Unambiguous
        - label: Operation performed by the system
          any:
          - Generation of material
          - label: Manipulation of material
            all:
            - Alteration of existing material
            - label: Qualifying alteration (Art. 5(1b))
              any:
              - Alters the nature of depicted sexually explicit activities
              - Increases the exposure of depicted intimate parts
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
