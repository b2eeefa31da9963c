format: 1
rules:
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
