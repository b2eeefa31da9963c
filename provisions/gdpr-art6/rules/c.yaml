# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Data processing is lawful
  all:
    - label: Legal basis
      any:
        - label: Consent
          all:
            - Valid consent of the data subject
            - Processing covered by specified purposes
        - label: Contract
          all:
            - label: Contractual nexus
              any:
                - Performance of a contract with the data subject
                - Pre-contractual steps at the data subject's request
            - Necessity for the contractual purpose
        - label: Vital interests
          all:
            - Vital interest of a natural person at stake
            - Necessity for its protection
        - label: Statutory grounds
          all:
            - label: Obligation or public task
              any:
                - label: Legal obligation
                  all:
                    - Legal obligation of the controller
                    - Purpose determined by law
                    - Necessity for compliance
                - label: Public task
                  all:
                    - label: Task vested in the controller
                      any:
                        - Task in the public interest
                        - Exercise of official authority
                    - Necessity for the task
            - label: Valid enabling law
              all:
                - Basis in Union or applicable Member State law
                - Public-interest objective
                - Proportionality
            - Compliance with specific implementing provisions
        - label: Legitimate interests
          all:
            - No public authority performing its tasks
            - Legitimate interest of controller or third party
            - Necessity for that interest
            - No overriding interests or rights of the data subject
    - label: Purpose limitation
      any:
        - Processing for the original purpose
        - label: Permissible change of purpose
          any:
            - Consent to the new purpose
            - label: Statutory authorisation
              all:
                - Union or Member State law
                - Objective under Art. 23(1) GDPR
                - Necessity and proportionality
            - Compatibility with the original purpose on overall assessment
