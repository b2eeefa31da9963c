format: 1
rules:
  outcome:
    label: Data subject has right not to be subject to the automated decision
    all:
    - label: Automated individual decision
      all:
      - Based solely on automated processing, including profiling
      - Decision concerning the data subject
      - label: Qualifying effect
        any:
        - Legal effects on the data subject
        - Similarly significant effect on the data subject
    - label: Decision is not exceptionally permitted
      not_all:
      - label: Ground of permission
        any:
        - label: Authorisation by law
          all:
          - Authorised by Union or Member State law to which the controller is subject
          - Law lays down suitable safeguards for the data subject
        - label: Contract or consent with safeguards
          all:
          - label: Contract or consent
            any:
            - Based on the data subject's explicit consent
            - Necessary to enter into or perform a contract between data subject and controller
          - label: Suitable safeguards implemented by the controller
            all:
            - Measures suitable overall to safeguard rights, freedoms and legitimate interests
            - Right to contest the decision
            - Right to express a point of view
            - Right to obtain human intervention
      - label: Restriction on special-category data is respected
        any:
        - Decision not based on special categories of data under Art. 9(1) GDPR
        - label: Permitted use of special-category data
          all:
          - label: Qualifying exception
            any:
            - Explicit consent under Art. 9(2)(a) GDPR
            - Substantial public interest under Art. 9(2)(g) GDPR
          - Suitable safeguards for special-category data in place
