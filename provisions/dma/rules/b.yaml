# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Undertaking is designated as gatekeeper
  all:
    - Undertaking provides a core platform service
    - label: Route to designation
      any:
        - label: Designation on the quantitative presumptions
          all:
            - label: Presumed significant impact on the internal market
              all:
                - label: Financial threshold
                  any:
                    - Annual Union turnover of at least EUR 7.5 billion in each of the last three financial years
                    - Average market capitalisation or fair market value of at least EUR 75 billion in the last financial year
                - Same core platform service provided in at least three Member States
            - label: Presumed important gateway
              all:
                - At least 45 million monthly active Union end users in the last financial year, calculated under the Annex
                - At least 10 000 yearly active Union business users in the last financial year, calculated under the Annex
            - Both user thresholds met in each of the last three financial years
            - label: Information basis for designation
              any:
                - Complete information notified or later supplied to the Commission
                - label: Designation on available information
                  all:
                    - Undertaking failed to notify
                    - Information requested under Art. 21 DMA not supplied by the deadline
            - label: Presumptions not rebutted
              not_all:
                - Rebuttal arguments presented with the notification
                - Arguments sufficiently substantiated, manifestly calling the presumptions into question
                - Gatekeeper requirements shown not to be met in the procedure under Art. 17(3) DMA
        - label: Designation after market investigation
          all:
            - Not all quantitative thresholds are met
            - Procedure under Art. 17 DMA followed
            - label: Basis of the finding
              any:
                - label: Gatekeeper requirements met on qualitative assessment
                  all:
                    - Significant impact on the internal market
                    - Service is an important gateway for business users to reach end users
                    - label: Entrenched and durable position
                      any:
                        - Position currently enjoyed
                        - Position foreseeable in the near future
                    - label: Finding supported by relevant current or foreseeable elements
                      any:
                        - Size, operations and position of the undertaking
                        - Number of business users and end users
                        - Network effects and data-driven advantages
                        - Scale and scope effects
                        - Business user or end user lock-in
                        - Conglomerate structure or vertical integration
                        - Other structural business or service characteristics
                - label: Finding on the facts available
                  all:
                    - Significant failure to comply with investigative measures
                    - Failure persists after invitation to comply and submit observations
                    - Commission finds gatekeeper status on the facts available
