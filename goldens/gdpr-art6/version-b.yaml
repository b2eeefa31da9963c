format: 1
rules:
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
