format: 1
verdict: different
findings:
- direction: gain
  where: Authorisation by law
  changes:
  - added Authorised by Union or Member State law to which the controller is subject
  - removed Controller is subject to that law
  - removed Decision is covered by the authorisation
  - removed Source of the authorisation
  when:
  - 'Law lays down suitable safeguards for the data subject, Source of the authorisation, Controller is subject to that law, Decision is covered by the authorisation, not: Authorised by Union or Member State law to which the controller is subject'
  example: Source of the authorisation · Controller is subject to that law · Decision is covered by the authorisation · Law lays down suitable safeguards for the data subject · Restriction on special categories of data respected (Art. 22(4)) · Decision concerning the data subject · Based solely on automated processing, including profiling · Qualifying effect · not Contract or consent with safeguards · not Authorised by Union or Member State law to which the controller is subject
- direction: gain
  where: Automated individual decision
  changes:
  - removed Processing of the data subject's personal data
  when:
  - 'not: Processing of the data subject''s personal data, and every other condition is met'
  example: Decision concerning the data subject · Based solely on automated processing, including profiling · Qualifying effect · Decision is not exceptionally permitted · not Processing of the data subject's personal data
- direction: loss
  where: Authorisation by law
  changes:
  - added Authorised by Union or Member State law to which the controller is subject
  - removed Controller is subject to that law
  - removed Decision is covered by the authorisation
  - removed Source of the authorisation
  when:
  - 'Authorised by Union or Member State law to which the controller is subject, Law lays down suitable safeguards for the data subject, not: Controller is subject to that law'
  - 'Authorised by Union or Member State law to which the controller is subject, Law lays down suitable safeguards for the data subject, not: Decision is covered by the authorisation'
  - 'Authorised by Union or Member State law to which the controller is subject, Law lays down suitable safeguards for the data subject, not: Source of the authorisation'
  example: Automated individual decision (Art. 22(1)) · Authorised by Union or Member State law to which the controller is subject · Law lays down suitable safeguards for the data subject · Restriction on special-category data is respected · not Contract or consent, with safeguards · not Source of the authorisation
assumptions:
- kind: headings
  old: Decision not exceptionally permitted > Exception (Art. 22(2)) > Authorisation by law (Art. 22(2)(b)) > Law lays down suitable safeguards for the data subject
  new: Decision is not exceptionally permitted > Ground of permission > Authorisation by law > Law lays down suitable safeguards for the data subject
- kind: headings
  old: Decision not exceptionally permitted > Exception (Art. 22(2)) > Contract or consent, with safeguards > Suitable safeguards implemented by the controller (Art. 22(3)) > Right to contest the decision
  new: Decision is not exceptionally permitted > Ground of permission > Contract or consent with safeguards > Suitable safeguards implemented by the controller > Right to contest the decision
- kind: headings
  old: Decision not exceptionally permitted > Exception (Art. 22(2)) > Contract or consent, with safeguards > Suitable safeguards implemented by the controller (Art. 22(3)) > Right to obtain human intervention
  new: Decision is not exceptionally permitted > Ground of permission > Contract or consent with safeguards > Suitable safeguards implemented by the controller > Right to obtain human intervention
- kind: parts
  old: Based solely on automated processing
  new: Based solely on automated processing, including profiling
- kind: parts
  old: Contractual necessity (Art. 22(2)(a))
  new: Necessary to enter into or perform a contract between data subject and controller
- kind: parts
  old: Decision concerning the data subject
  new: Decision concerning the data subject
- kind: parts
  old: Explicit consent (Art. 22(2)(c))
  new: Based on the data subject's explicit consent
- kind: parts
  old: Legal effect
  new: Legal effects on the data subject
- kind: parts
  old: Similarly significant effect
  new: Similarly significant effect on the data subject
- kind: wording
  old: Any further measures needed to safeguard the data subject
  new: Measures suitable overall to safeguard rights, freedoms and legitimate interests
- kind: wording
  old: Decision not based on special categories of data under Art. 9(1)
  new: Decision not based on special categories of data under Art. 9(1) GDPR
- kind: wording
  old: Explicit consent under Art. 9(2)(a)
  new: Explicit consent under Art. 9(2)(a) GDPR
- kind: wording
  old: Right to express one's point of view
  new: Right to express a point of view
- kind: wording
  old: Substantial public interest under Art. 9(2)(g)
  new: Substantial public interest under Art. 9(2)(g) GDPR
- kind: wording
  old: Suitable safeguards for the data subject in place
  new: Suitable safeguards for special-category data in place
compared:
  matching:
  - members:
      old: Right to express one's point of view
      new: Right to express a point of view
  - members:
      old: Any further measures needed to safeguard the data subject
      new: Measures suitable overall to safeguard rights, freedoms and legitimate interests
  - members:
      old: Authorisation by law (Art. 22(2)(b))
      new: Authorisation by law
  - members:
      old: Automated individual decision (Art. 22(1))
      new: Automated individual decision
  - members:
      old: Based solely on automated processing
      new: Based solely on automated processing, including profiling
  - members:
      old: Contract or consent, with safeguards
      new: Contract or consent with safeguards
  - members:
      old: Contractual necessity (Art. 22(2)(a))
      new: Necessary to enter into or perform a contract between data subject and controller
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
      new: Decision not based on special categories of data under Art. 9(1) GDPR
  - members:
      old: Decision not exceptionally permitted
      new: Decision is not exceptionally permitted
  - members:
      old: Exception (Art. 22(2))
      new: Ground of permission
  - members:
      old: Explicit consent (Art. 22(2)(c))
      new: Based on the data subject's explicit consent
  - members:
      old: Explicit consent under Art. 9(2)(a)
      new: Explicit consent under Art. 9(2)(a) GDPR
  - members:
      old: Law lays down suitable safeguards for the data subject
      new: Law lays down suitable safeguards for the data subject
  - members:
      old: Legal effect
      new: Legal effects on the data subject
  - members:
      old: Permitted reliance on special categories of data
      new: Permitted use of special-category data
  - members:
      old: Qualified effect on the data subject
      new: Qualifying effect
  - members:
      old: Qualifying exception
      new: Qualifying exception
  - members:
      old: Restriction on special categories of data respected (Art. 22(4))
      new: Restriction on special-category data is respected
  - members:
      old: Right to contest the decision
      new: Right to contest the decision
  - members:
      old: Right to obtain human intervention
      new: Right to obtain human intervention
  - members:
      old: Similarly significant effect
      new: Similarly significant effect on the data subject
  - members:
      old: Substantial public interest under Art. 9(2)(g)
      new: Substantial public interest under Art. 9(2)(g) GDPR
  - members:
      old: Suitable safeguards for the data subject in place
      new: Suitable safeguards for special-category data in place
  - members:
      old: Suitable safeguards implemented by the controller (Art. 22(3))
      new: Suitable safeguards implemented by the controller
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
