# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Data processing is lawful
  all:
    - label: Legal basis for the processing
      any:
        - label: Consent
          all:
            - Data subject has given consent
            - Consent covers one or more specific purposes
        - label: Contractual necessity
          any:
            - label: Performance of a contract
              all:
                - Data subject is party to the contract
                - Processing necessary to perform the contract
            - label: Pre-contractual steps
              all:
                - Steps requested by the data subject
                - Processing necessary to take those steps
        - label: Legal obligation or public task
          all:
            - label: Qualifying obligation or task
              any:
                - label: Legal obligation
                  all:
                    - Controller is subject to a legal obligation
                    - Processing necessary to comply with the obligation
                    - Purpose determined in the legal basis
                - label: Public task
                  all:
                    - label: Task of the controller
                      any:
                        - Task carried out in the public interest
                        - Exercise of official authority vested in the controller
                    - Processing and its purpose necessary for the task
            - label: Adequate basis in law
              all:
                - label: Source of the basis
                  any:
                    - Union law
                    - Member State law to which the controller is subject
                - Law meets an objective of public interest
                - Law proportionate to the legitimate aim pursued
                - Any more specific national requirements are met
        - label: Vital interests
          all:
            - Vital interests of the data subject or another natural person at stake
            - Processing necessary to protect those interests
        - label: Legitimate interests
          all:
            - Legitimate interest pursued by the controller or a third party
            - Processing necessary for that interest
            - No overriding interests or fundamental rights of the data subject, in particular a child
            - Not processing by a public authority in the performance of its tasks
    - label: Purpose of the processing is permitted
      any:
        - Processing for the purpose of original collection
        - Consent to the new purpose
        - label: New purpose authorised by law
          all:
            - Based on Union or Member State law
            - Law safeguards an objective under Art. 23(1) GDPR
            - Law necessary and proportionate in a democratic society
        - New purpose compatible with the original purpose on overall assessment
