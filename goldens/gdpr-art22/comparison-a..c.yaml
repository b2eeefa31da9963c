format: 1
verdict: different
findings:
- direction: gain
  where: Automated individual decision
  changes:
  - removed Processing of the data subject's personal data
  when:
  - 'not: Processing of the data subject''s personal data, and every other condition is met'
  example: Decision concerning the data subject · Solely automated basis · Qualified effect · No justification · not Processing of the data subject's personal data
- direction: gain
  where: Statutory authorisation
  changes:
  - added Authorisation in applicable Union or Member State law
  - removed Controller is subject to that law
  - removed Decision is covered by the authorisation
  - removed Source of the authorisation
  when:
  - 'Suitable statutory safeguards, Source of the authorisation, Controller is subject to that law, Decision is covered by the authorisation, not: Authorisation in applicable Union or Member State law'
  example: Source of the authorisation · Controller is subject to that law · Decision is covered by the authorisation · Law lays down suitable safeguards for the data subject · Restriction on special categories of data respected (Art. 22(4)) · Decision concerning the data subject · Solely automated basis · Qualified effect · not Authorisation in applicable Union or Member State law · not Private autonomy
- direction: loss
  where: Statutory authorisation
  changes:
  - added Authorisation in applicable Union or Member State law
  - removed Controller is subject to that law
  - removed Decision is covered by the authorisation
  - removed Source of the authorisation
  when:
  - 'Authorisation in applicable Union or Member State law, Suitable statutory safeguards, not: Controller is subject to that law'
  - 'Authorisation in applicable Union or Member State law, Suitable statutory safeguards, not: Decision is covered by the authorisation'
  - 'Authorisation in applicable Union or Member State law, Suitable statutory safeguards, not: Source of the authorisation'
  example: Automated individual decision (Art. 22(1)) · Authorisation in applicable Union or Member State law · Suitable statutory safeguards · Restriction on sensitive data observed · not Contract or consent, with safeguards · not Source of the authorisation
assumptions:
- kind: headings
  old: Decision not exceptionally permitted > Exception (Art. 22(2)) > Contract or consent, with safeguards > Suitable safeguards implemented by the controller (Art. 22(3)) > Right to contest the decision
  new: No justification > Ground of permission > Private autonomy > Suitable safeguards > Right to contest the decision
- kind: parts
  old: Automated processing underlying the decision
  new: Automated processing, including profiling
- kind: parts
  old: Contractual necessity (Art. 22(2)(a))
  new: Necessity for concluding or performing a contract with the controller
- kind: parts
  old: Decision concerning the data subject
  new: Decision concerning the data subject
- kind: parts
  old: Explicit consent (Art. 22(2)(c))
  new: Explicit consent
- kind: parts
  old: Legal effect
  new: Legal effect
- kind: parts
  old: No meaningful human involvement
  new: No meaningful human involvement
- kind: parts
  old: Similarly significant effect
  new: Similarly significant effect
- kind: wording
  old: Any further measures needed to safeguard the data subject
  new: Adequate protection overall
- kind: wording
  old: Decision not based on special categories of data under Art. 9(1)
  new: Decision not based on data under Art. 9(1) GDPR
- kind: wording
  old: Explicit consent under Art. 9(2)(a)
  new: Explicit consent under Art. 9(2)(a) GDPR
- kind: wording
  old: Law lays down suitable safeguards for the data subject
  new: Suitable statutory safeguards
- kind: wording
  old: Right to express one's point of view
  new: Right to be heard
- kind: wording
  old: Right to obtain human intervention
  new: Right to human intervention
- kind: wording
  old: Substantial public interest under Art. 9(2)(g)
  new: Substantial public interest under Art. 9(2)(g) GDPR
- kind: wording
  old: Suitable safeguards for the data subject in place
  new: Suitable safeguards in place
compared:
  matching:
  - members:
      old: Right to express one's point of view
      new: Right to be heard
  - members:
      old: Any further measures needed to safeguard the data subject
      new: Adequate protection overall
  - members:
      old: Authorisation by law (Art. 22(2)(b))
      new: Statutory authorisation
  - members:
      old: Automated individual decision (Art. 22(1))
      new: Automated individual decision
  - members:
      old: Automated processing underlying the decision
      new: Automated processing, including profiling
  - members:
      old: Based solely on automated processing
      new: Solely automated basis
  - members:
      old: Contract or consent, with safeguards
      new: Private autonomy
  - members:
      old: Contractual necessity (Art. 22(2)(a))
      new: Necessity for concluding or performing a contract with the controller
  - members:
      old: Contractual necessity or explicit consent
      new: Contract or consent
  - members:
      old: Data subject has right not to be subject to the automated decision
      new: Data subject has right not to be subject to the automated decision
  - members:
      old: Decision concerning the data subject
      new: Decision concerning the data subject
  - members:
      old: Decision not based on special categories of data under Art. 9(1)
      new: Decision not based on data under Art. 9(1) GDPR
  - members:
      old: Decision not exceptionally permitted
      new: No justification
  - members:
      old: Exception (Art. 22(2))
      new: Ground of permission
  - members:
      old: Explicit consent (Art. 22(2)(c))
      new: Explicit consent
  - members:
      old: Explicit consent under Art. 9(2)(a)
      new: Explicit consent under Art. 9(2)(a) GDPR
  - members:
      old: Law lays down suitable safeguards for the data subject
      new: Suitable statutory safeguards
  - members:
      old: Legal effect
      new: Legal effect
  - members:
      old: No meaningful human involvement
      new: No meaningful human involvement
  - members:
      old: Permitted reliance on special categories of data
      new: Permitted use of sensitive data
  - members:
      old: Qualified effect on the data subject
      new: Qualified effect
  - members:
      old: Qualifying exception
      new: Qualified exception
  - members:
      old: Restriction on special categories of data respected (Art. 22(4))
      new: Restriction on sensitive data observed
  - members:
      old: Right to contest the decision
      new: Right to contest the decision
  - members:
      old: Right to obtain human intervention
      new: Right to human intervention
  - members:
      old: Similarly significant effect
      new: Similarly significant effect
  - members:
      old: Substantial public interest under Art. 9(2)(g)
      new: Substantial public interest under Art. 9(2)(g) GDPR
  - members:
      old: Suitable safeguards for the data subject in place
      new: Suitable safeguards in place
  - members:
      old: Suitable safeguards implemented by the controller (Art. 22(3))
      new: Suitable safeguards
  old:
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
  new:
    outcome:
      label: Data subject has right not to be subject to the automated decision
      all:
      - label: Automated individual decision
        all:
        - Decision concerning the data subject
        - label: Qualified effect
          any:
          - Legal effect
          - Similarly significant effect
        - label: Solely automated basis
          all:
          - Automated processing, including profiling
          - No meaningful human involvement
      - label: No justification
        not_all:
        - label: Ground of permission
          any:
          - label: Private autonomy
            all:
            - label: Contract or consent
              any:
              - Explicit consent
              - Necessity for concluding or performing a contract with the controller
            - label: Suitable safeguards
              all:
              - Adequate protection overall
              - Right to be heard
              - Right to contest the decision
              - Right to human intervention
          - label: Statutory authorisation
            all:
            - Authorisation in applicable Union or Member State law
            - Suitable statutory safeguards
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
