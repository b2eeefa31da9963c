# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Data subject has right not to be subject to the automated decision
  all:
    - label: Automated individual decision
      all:
        - Decision concerning the data subject
        - label: Solely automated basis
          all:
            - Automated processing, including profiling
            - No meaningful human involvement
        - label: Qualified effect
          any:
            - Legal effect
            - Similarly significant effect
    - label: No justification
      not_all:
        - label: Ground of permission
          any:
            - label: Statutory authorisation
              all:
                - Authorisation in applicable Union or Member State law
                - Suitable statutory safeguards
            - label: Private autonomy
              all:
                - label: Contract or consent
                  any:
                    - Necessity for concluding or performing a contract with the controller
                    - Explicit consent
                - label: Suitable safeguards
                  all:
                    - Right to human intervention
                    - Right to be heard
                    - Right to contest the decision
                    - Adequate protection overall
        - label: Restriction on sensitive data observed
          any:
            - Decision not based on data under Art. 9(1) GDPR
            - label: Permitted use of sensitive data
              all:
                - label: Qualified exception
                  any:
                    - Explicit consent under Art. 9(2)(a) GDPR
                    - Substantial public interest under Art. 9(2)(g) GDPR
                - Suitable safeguards in place
