format: 1
rules:
  outcome:
    label: Undertaking is designated as gatekeeper
    all:
    - label: Route to designation
      any:
      - label: Designation after market investigation
        all:
        - label: Basis of the finding
          any:
          - label: Finding on the facts available
            all:
            - Commission finds gatekeeper status on the facts available
            - Failure persists after invitation to comply and submit observations
            - Significant failure to comply with investigative measures
          - label: Gatekeeper requirements met on qualitative assessment
            all:
            - label: Entrenched and durable position
              any:
              - Position currently enjoyed
              - Position foreseeable in the near future
            - label: Finding supported by relevant current or foreseeable elements
              any:
              - Business user or end user lock-in
              - Conglomerate structure or vertical integration
              - Network effects and data-driven advantages
              - Number of business users and end users
              - Other structural business or service characteristics
              - Scale and scope effects
              - Size, operations and position of the undertaking
            - Service is an important gateway for business users to reach end users
            - Significant impact on the internal market
        - Not all quantitative thresholds are met
        - Procedure under Art. 17 DMA followed
      - label: Designation on the quantitative presumptions
        all:
        - Both user thresholds met in each of the last three financial years
        - label: Information basis for designation
          any:
          - Complete information notified or later supplied to the Commission
          - label: Designation on available information
            all:
            - Information requested under Art. 21 DMA not supplied by the deadline
            - Undertaking failed to notify
        - label: Presumed important gateway
          all:
          - At least 10 000 yearly active Union business users in the last financial year, calculated under the Annex
          - At least 45 million monthly active Union end users in the last financial year, calculated under the Annex
        - label: Presumed significant impact on the internal market
          all:
          - label: Financial threshold
            any:
            - Annual Union turnover of at least EUR 7.5 billion in each of the last three financial years
            - Average market capitalisation or fair market value of at least EUR 75 billion in the last financial year
          - Same core platform service provided in at least three Member States
        - label: Presumptions not rebutted
          not_all:
          - Arguments sufficiently substantiated, manifestly calling the presumptions into question
          - Gatekeeper requirements shown not to be met in the procedure under Art. 17(3) DMA
          - Rebuttal arguments presented with the notification
    - Undertaking provides a core platform service
