# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Data subject has right not to be subject to the automated decision
  all:
    - label: Automated individual decision (Art. 22(1))
      all:
        - Processing of the data subject's personal data
        - label: Decision concerning the data subject
          any:
            - Measure determining the outcome of an individual case
            - label: Determinative preparatory assessment
              all:
                - Score or evaluation transmitted to a third party
                - Third party draws strongly on it for its decision
        - label: Based solely on automated processing
          all:
            - label: Automated processing underlying the decision
              any:
                - Profiling (Art. 4(4))
                - Other automated processing
            - label: No meaningful human involvement
              not_all:
                - Human review before the decision takes effect
                - Reviewer has the authority and competence to depart from the result
                - Reviewer actually assesses the relevant circumstances
        - label: Qualified effect on the data subject
          any:
            - label: Legal effect
              any:
                - Effect on legal status
                - Effect on statutory rights or obligations
                - Effect on contractual rights or obligations
            - label: Similarly significant effect
              all:
                - label: Impact on the data subject
                  any:
                    - Impact on financial circumstances
                    - Impact on access to employment, education or essential services
                    - Exclusion or discrimination
                    - Other impact on circumstances, behaviour or choices
                - Gravity comparable to a legal effect
    - label: Decision not exceptionally permitted
      not_all:
        - label: Exception (Art. 22(2))
          any:
            - label: Contract or consent, with safeguards
              all:
                - label: Contractual necessity or explicit consent
                  any:
                    - label: Contractual necessity (Art. 22(2)(a))
                      all:
                        - Contract between the data subject and a controller, existing or intended
                        - label: Contractual purpose of the decision
                          any:
                            - Entering into the contract
                            - Performance of the contract
                        - No equally effective, less intrusive way of deciding
                    - label: Explicit consent (Art. 22(2)(c))
                      all:
                        - label: Valid consent (Art. 4(11), Art. 7)
                          all:
                            - Freely given
                            - Specific
                            - Informed
                            - Not withdrawn
                        - Express statement covering the solely automated decision
                - label: Suitable safeguards implemented by the controller (Art. 22(3))
                  all:
                    - Right to obtain human intervention
                    - Right to express one's point of view
                    - Right to contest the decision
                    - Any further measures needed to safeguard the data subject
            - label: Authorisation by law (Art. 22(2)(b))
              all:
                - label: Source of the authorisation
                  any:
                    - Union law
                    - Member State law
                - Controller is subject to that law
                - Decision is covered by the authorisation
                - Law lays down suitable safeguards for the data subject
        - label: Restriction on special categories of data respected (Art. 22(4))
          any:
            - Decision not based on special categories of data under Art. 9(1)
            - label: Permitted reliance on special categories of data
              all:
                - label: Qualifying exception
                  any:
                    - Explicit consent under Art. 9(2)(a)
                    - Substantial public interest under Art. 9(2)(g)
                - Suitable safeguards for the data subject in place
