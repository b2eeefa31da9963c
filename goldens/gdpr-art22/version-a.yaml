format: 1
rules:
  outcome:
    label: Data subject has right not to be subject to the automated decision
    all:
    - label: Automated individual decision (Art. 22(1))
      all:
      - label: Based solely on automated processing
        all:
        - label: Automated processing underlying the decision
          any:
          - Other automated processing
          - Profiling (Art. 4(4))
        - label: No meaningful human involvement
          not_all:
          - Human review before the decision takes effect
          - Reviewer actually assesses the relevant circumstances
          - Reviewer has the authority and competence to depart from the result
      - label: Decision concerning the data subject
        any:
        - label: Determinative preparatory assessment
          all:
          - Score or evaluation transmitted to a third party
          - Third party draws strongly on it for its decision
        - Measure determining the outcome of an individual case
      - Processing of the data subject's personal data
      - label: Qualified effect on the data subject
        any:
        - label: Legal effect
          any:
          - Effect on contractual rights or obligations
          - Effect on legal status
          - Effect on statutory rights or obligations
        - label: Similarly significant effect
          all:
          - Gravity comparable to a legal effect
          - label: Impact on the data subject
            any:
            - Exclusion or discrimination
            - Impact on access to employment, education or essential services
            - Impact on financial circumstances
            - Other impact on circumstances, behaviour or choices
    - label: Decision not exceptionally permitted
      not_all:
      - label: Exception (Art. 22(2))
        any:
        - label: Authorisation by law (Art. 22(2)(b))
          all:
          - Controller is subject to that law
          - Decision is covered by the authorisation
          - Law lays down suitable safeguards for the data subject
          - label: Source of the authorisation
            any:
            - Member State law
            - Union law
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
              - Express statement covering the solely automated decision
              - label: Valid consent (Art. 4(11), Art. 7)
                all:
                - Freely given
                - Informed
                - Not withdrawn
                - Specific
          - label: Suitable safeguards implemented by the controller (Art. 22(3))
            all:
            - Any further measures needed to safeguard the data subject
            - Right to contest the decision
            - Right to express one's point of view
            - Right to obtain human intervention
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
