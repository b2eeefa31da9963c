format: 1
rules:
  outcome:
    label: State aid is incompatible with the internal market
    all:
    - label: Measure is State aid
      all:
      - Affects trade between Member States
      - Beneficiary is an undertaking
      - Distorts or threatens to distort competition
      - Economic advantage in any form
      - label: Selectivity
        any:
        - Favours certain undertakings
        - Favours the production of certain goods
      - label: State origin
        all:
        - Granted through State resources
        - Measure imputable to a Member State
    - label: No derogation applies
      none:
      - label: Aid compatible by law
        any:
        - label: Aid for the division of Germany
          all:
          - Derogation not repealed by the Council
          - Granted to the economy of areas affected by the division
          - Required to compensate for economic disadvantages caused by the division
        - label: Disaster aid
          all:
          - Aid makes good the damage caused
          - Natural disaster or exceptional occurrence
        - label: Social aid
          all:
          - Aid has a social character
          - Granted to individual consumers
          - No discrimination related to product origin
      - label: Aid considered compatible by discretion
        all:
        - Aid declared compatible by decision or block exemption
        - label: Eligible category of aid
          any:
          - label: Culture and heritage aid
            all:
            - No effect on trading conditions and competition contrary to the common interest
            - Promotes culture and heritage conservation
          - label: Development of economic activities or areas
            all:
            - Facilitates development of certain economic activities or areas
            - No adverse effect on trading conditions contrary to the common interest
          - Other category specified by Council decision
          - Promotes an important project of common European interest
          - label: Regional development aid
            any:
            - Area with abnormally low standard of living or serious underemployment
            - Region referred to in Art. 349 TFEU
          - Remedies a serious disturbance in a Member State's economy
      - Treaties provide otherwise
