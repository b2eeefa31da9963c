# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: State aid is incompatible with the internal market
  all:
    - label: Measure is State aid
      all:
        - label: State origin
          all:
            - Measure imputable to a Member State
            - Granted through State resources
        - Beneficiary is an undertaking
        - Economic advantage in any form
        - label: Selectivity
          any:
            - Favours certain undertakings
            - Favours the production of certain goods
        - Distorts or threatens to distort competition
        - Affects trade between Member States
    - label: No derogation applies
      none:
        - Treaties provide otherwise
        - label: Aid compatible by law
          any:
            - label: Social aid
              all:
                - Aid has a social character
                - Granted to individual consumers
                - No discrimination related to product origin
            - label: Disaster aid
              all:
                - Natural disaster or exceptional occurrence
                - Aid makes good the damage caused
            - label: Aid for the division of Germany
              all:
                - Granted to the economy of areas affected by the division
                - Required to compensate for economic disadvantages caused by the division
                - Derogation not repealed by the Council
        - label: Aid considered compatible by discretion
          all:
            - label: Eligible category of aid
              any:
                - label: Regional development aid
                  any:
                    - Area with abnormally low standard of living or serious underemployment
                    - Region referred to in Art. 349 TFEU
                - Promotes an important project of common European interest
                - Remedies a serious disturbance in a Member State's economy
                - label: Development of economic activities or areas
                  all:
                    - Facilitates development of certain economic activities or areas
                    - No adverse effect on trading conditions contrary to the common interest
                - label: Culture and heritage aid
                  all:
                    - Promotes culture and heritage conservation
                    - No effect on trading conditions and competition contrary to the common interest
                - Other category specified by Council decision
            - Aid declared compatible by decision or block exemption
