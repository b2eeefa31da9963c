format: 1
verdict: different
findings:
- direction: gain
  where: Contract
  changes:
  - added Necessity for the contractual purpose
  - operator any of -> all of
  - regrouped Contractual nexus (any of) added
  - regrouped Performance of a contract (all of) removed
  - regrouped Pre-contractual steps (all of) removed
  - removed Processing necessary to perform the contract
  - removed Processing necessary to take those steps
  when:
  - 'Performance of a contract with the data subject, Necessity for the contractual purpose, not: Pre-contractual steps at the data subject''s request, not: Processing necessary to perform the contract'
  - 'Performance of a contract with the data subject, Necessity for the contractual purpose, not: Processing necessary to perform the contract, not: Processing necessary to take those steps'
  - 'Pre-contractual steps at the data subject''s request, Necessity for the contractual purpose, not: Performance of a contract with the data subject, not: Processing necessary to take those steps'
  example: Pre-contractual steps at the data subject's request · Necessity for the contractual purpose · Purpose limitation · not Consent · not Data subject is party to the contract · not Processing necessary to take those steps · not Legal obligation or public task · not Vital interests · not Legitimate interests
- direction: loss
  where: Contract
  changes:
  - added Necessity for the contractual purpose
  - operator any of -> all of
  - regrouped Contractual nexus (any of) added
  - regrouped Performance of a contract (all of) removed
  - regrouped Pre-contractual steps (all of) removed
  - removed Processing necessary to perform the contract
  - removed Processing necessary to take those steps
  when:
  - 'Performance of a contract with the data subject, Processing necessary to perform the contract, not: Necessity for the contractual purpose'
  - 'Pre-contractual steps at the data subject''s request, Processing necessary to take those steps, not: Necessity for the contractual purpose'
  example: Steps requested by the data subject · Processing necessary to take those steps · Purpose of the processing is permitted · not Consent · not Necessity for the contractual purpose · not Vital interests · not Statutory grounds · not Legitimate interests
assumptions:
- kind: headings
  old: Purpose of the processing is permitted > Consent to the new purpose
  new: Purpose limitation > Permissible change of purpose > Consent to the new purpose
- kind: parts
  old: Source of the basis
  new: Basis in Union or applicable Member State law
- kind: wording
  old: Any more specific national requirements are met
  new: Compliance with specific implementing provisions
- kind: wording
  old: Based on Union or Member State law
  new: Union or Member State law
- kind: wording
  old: Consent covers one or more specific purposes
  new: Processing covered by specified purposes
- kind: wording
  old: Controller is subject to a legal obligation
  new: Legal obligation of the controller
- kind: wording
  old: Data subject has given consent
  new: Valid consent of the data subject
- kind: wording
  old: Data subject is party to the contract
  new: Performance of a contract with the data subject
- kind: wording
  old: Exercise of official authority vested in the controller
  new: Exercise of official authority
- kind: wording
  old: Law meets an objective of public interest
  new: Public-interest objective
- kind: wording
  old: Law necessary and proportionate in a democratic society
  new: Necessity and proportionality
- kind: wording
  old: Law proportionate to the legitimate aim pursued
  new: Proportionality
- kind: wording
  old: Law safeguards an objective under Art. 23(1) GDPR
  new: Objective under Art. 23(1) GDPR
- kind: wording
  old: Legitimate interest pursued by the controller or a third party
  new: Legitimate interest of controller or third party
- kind: wording
  old: New purpose compatible with the original purpose on overall assessment
  new: Compatibility with the original purpose on overall assessment
- kind: wording
  old: No overriding interests or fundamental rights of the data subject, in particular a child
  new: No overriding interests or rights of the data subject
- kind: wording
  old: Not processing by a public authority in the performance of its tasks
  new: No public authority performing its tasks
- kind: wording
  old: Processing and its purpose necessary for the task
  new: Necessity for the task
- kind: wording
  old: Processing for the purpose of original collection
  new: Processing for the original purpose
- kind: wording
  old: Processing necessary for that interest
  new: Necessity for that interest
- kind: wording
  old: Processing necessary to comply with the obligation
  new: Necessity for compliance
- kind: wording
  old: Processing necessary to protect those interests
  new: Necessity for its protection
- kind: wording
  old: Purpose determined in the legal basis
  new: Purpose determined by law
- kind: wording
  old: Steps requested by the data subject
  new: Pre-contractual steps at the data subject's request
- kind: wording
  old: Task carried out in the public interest
  new: Task in the public interest
- kind: wording
  old: Vital interests of the data subject or another natural person at stake
  new: Vital interest of a natural person at stake
compared:
  matching:
  - members:
      old: Any more specific national requirements are met
      new: Compliance with specific implementing provisions
  - members:
      old: Based on Union or Member State law
      new: Union or Member State law
  - members:
      old: Consent covers one or more specific purposes
      new: Processing covered by specified purposes
  - members:
      old: Consent to the new purpose
      new: Consent to the new purpose
  - members:
      old: Consent
      new: Consent
  - members:
      old: Contractual necessity
      new: Contract
  - members:
      old: Controller is subject to a legal obligation
      new: Legal obligation of the controller
  - members:
      old: Data processing is lawful
      new: Data processing is lawful
  - members:
      old: Data subject has given consent
      new: Valid consent of the data subject
  - members:
      old: Data subject is party to the contract
      new: Performance of a contract with the data subject
  - members:
      old: Exercise of official authority vested in the controller
      new: Exercise of official authority
  - members:
      old: Law meets an objective of public interest
      new: Public-interest objective
  - members:
      old: Law necessary and proportionate in a democratic society
      new: Necessity and proportionality
  - members:
      old: Law proportionate to the legitimate aim pursued
      new: Proportionality
  - members:
      old: Law safeguards an objective under Art. 23(1) GDPR
      new: Objective under Art. 23(1) GDPR
  - members:
      old: Legal basis for the processing
      new: Legal basis
  - members:
      old: Legal obligation or public task
      new: Statutory grounds
  - members:
      old: Legal obligation
      new: Legal obligation
  - members:
      old: Legitimate interest pursued by the controller or a third party
      new: Legitimate interest of controller or third party
  - members:
      old: Legitimate interests
      new: Legitimate interests
  - members:
      old: New purpose authorised by law
      new: Statutory authorisation
  - members:
      old: New purpose compatible with the original purpose on overall assessment
      new: Compatibility with the original purpose on overall assessment
  - members:
      old: No overriding interests or fundamental rights of the data subject, in particular a child
      new: No overriding interests or rights of the data subject
  - members:
      old: Not processing by a public authority in the performance of its tasks
      new: No public authority performing its tasks
  - members:
      old: Processing and its purpose necessary for the task
      new: Necessity for the task
  - members:
      old: Processing for the purpose of original collection
      new: Processing for the original purpose
  - members:
      old: Processing necessary for that interest
      new: Necessity for that interest
  - members:
      old: Processing necessary to comply with the obligation
      new: Necessity for compliance
  - members:
      old: Processing necessary to protect those interests
      new: Necessity for its protection
  - members:
      old: Public task
      new: Public task
  - members:
      old: Purpose determined in the legal basis
      new: Purpose determined by law
  - members:
      old: Purpose of the processing is permitted
      new: Purpose limitation
  - members:
      old: Qualifying obligation or task
      new: Obligation or public task
  - members:
      old: Source of the basis
      new: Basis in Union or applicable Member State law
  - members:
      old: Steps requested by the data subject
      new: Pre-contractual steps at the data subject's request
  - members:
      old: Task carried out in the public interest
      new: Task in the public interest
  - members:
      old: Task of the controller
      new: Task vested in the controller
  - members:
      old: Vital interests of the data subject or another natural person at stake
      new: Vital interest of a natural person at stake
  - members:
      old: Vital interests
      new: Vital interests
  old:
    outcome:
      label: Data processing is lawful
      all:
      - label: Legal basis for the processing
        any:
        - label: Consent
          all:
          - Consent covers one or more specific purposes
          - Data subject has given consent
        - label: Contractual necessity
          any:
          - label: Performance of a contract
            all:
            - Data subject is party to the contract
            - Processing necessary to perform the contract
          - label: Pre-contractual steps
            all:
            - Processing necessary to take those steps
            - Steps requested by the data subject
        - label: Legal obligation or public task
          all:
          - label: Adequate basis in law
            all:
            - Any more specific national requirements are met
            - Law meets an objective of public interest
            - Law proportionate to the legitimate aim pursued
            - label: Source of the basis
              any:
              - Member State law to which the controller is subject
              - Union law
          - label: Qualifying obligation or task
            any:
            - label: Legal obligation
              all:
              - Controller is subject to a legal obligation
              - Processing necessary to comply with the obligation
              - Purpose determined in the legal basis
            - label: Public task
              all:
              - Processing and its purpose necessary for the task
              - label: Task of the controller
                any:
                - Exercise of official authority vested in the controller
                - Task carried out in the public interest
        - label: Legitimate interests
          all:
          - Legitimate interest pursued by the controller or a third party
          - No overriding interests or fundamental rights of the data subject, in particular a child
          - Not processing by a public authority in the performance of its tasks
          - Processing necessary for that interest
        - label: Vital interests
          all:
          - Processing necessary to protect those interests
          - Vital interests of the data subject or another natural person at stake
      - label: Purpose of the processing is permitted
        any:
        - Consent to the new purpose
        - label: New purpose authorised by law
          all:
          - Based on Union or Member State law
          - Law necessary and proportionate in a democratic society
          - Law safeguards an objective under Art. 23(1) GDPR
        - New purpose compatible with the original purpose on overall assessment
        - Processing for the purpose of original collection
  new:
    outcome:
      label: Data processing is lawful
      all:
      - label: Legal basis
        any:
        - label: Consent
          all:
          - Processing covered by specified purposes
          - Valid consent of the data subject
        - label: Contract
          all:
          - label: Contractual nexus
            any:
            - Performance of a contract with the data subject
            - Pre-contractual steps at the data subject's request
          - Necessity for the contractual purpose
        - label: Legitimate interests
          all:
          - Legitimate interest of controller or third party
          - Necessity for that interest
          - No overriding interests or rights of the data subject
          - No public authority performing its tasks
        - label: Statutory grounds
          all:
          - Compliance with specific implementing provisions
          - label: Obligation or public task
            any:
            - label: Legal obligation
              all:
              - Legal obligation of the controller
              - Necessity for compliance
              - Purpose determined by law
            - label: Public task
              all:
              - Necessity for the task
              - label: Task vested in the controller
                any:
                - Exercise of official authority
                - Task in the public interest
          - label: Valid enabling law
            all:
            - Basis in Union or applicable Member State law
            - Proportionality
            - Public-interest objective
        - label: Vital interests
          all:
          - Necessity for its protection
          - Vital interest of a natural person at stake
      - label: Purpose limitation
        any:
        - label: Permissible change of purpose
          any:
          - Compatibility with the original purpose on overall assessment
          - Consent to the new purpose
          - label: Statutory authorisation
            all:
            - Necessity and proportionality
            - Objective under Art. 23(1) GDPR
            - Union or Member State law
        - Processing for the original purpose
