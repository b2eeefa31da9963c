format: 1
verdict: conditional
assumptions:
- kind: headings
  old: Decision is not exceptionally permitted > Ground of permission > Contract or consent with safeguards > Suitable safeguards implemented by the controller > Right to contest the decision
  new: No justification > Ground of permission > Private autonomy > Suitable safeguards > Right to contest the decision
- kind: headings
  old: Decision is not exceptionally permitted > Restriction on special-category data is respected > Permitted use of special-category data > Qualifying exception > Explicit consent under Art. 9(2)(a) GDPR
  new: No justification > Restriction on sensitive data observed > Permitted use of sensitive data > Qualified exception > Explicit consent under Art. 9(2)(a) GDPR
- kind: headings
  old: Decision is not exceptionally permitted > Restriction on special-category data is respected > Permitted use of special-category data > Qualifying exception > Substantial public interest under Art. 9(2)(g) GDPR
  new: No justification > Restriction on sensitive data observed > Permitted use of sensitive data > Qualified exception > Substantial public interest under Art. 9(2)(g) GDPR
- kind: parts
  old: Based solely on automated processing, including profiling
  new: Solely automated basis
- kind: wording
  old: Authorised by Union or Member State law to which the controller is subject
  new: Authorisation in applicable Union or Member State law
- kind: wording
  old: Based on the data subject's explicit consent
  new: Explicit consent
- kind: wording
  old: Decision not based on special categories of data under Art. 9(1) GDPR
  new: Decision not based on data under Art. 9(1) GDPR
- kind: wording
  old: Law lays down suitable safeguards for the data subject
  new: Suitable statutory safeguards
- kind: wording
  old: Legal effects on the data subject
  new: Legal effect
- kind: wording
  old: Measures suitable overall to safeguard rights, freedoms and legitimate interests
  new: Adequate protection overall
- kind: wording
  old: Necessary to enter into or perform a contract between data subject and controller
  new: Necessity for concluding or performing a contract with the controller
- kind: wording
  old: Right to express a point of view
  new: Right to be heard
- kind: wording
  old: Right to obtain human intervention
  new: Right to human intervention
- kind: wording
  old: Similarly significant effect on the data subject
  new: Similarly significant effect
- kind: wording
  old: Suitable safeguards for special-category data in place
  new: Suitable safeguards in place
compared:
  matching:
  - members:
      old: Based on the data subject's explicit consent
      new: Explicit consent
  - members:
      old: Authorisation by law
      new: Statutory authorisation
  - members:
      old: Authorised by Union or Member State law to which the controller is subject
      new: Authorisation in applicable Union or Member State law
  - members:
      old: Automated individual decision
      new: Automated individual decision
  - members:
      old: Based solely on automated processing, including profiling
      new: Solely automated basis
  - members:
      old: Contract or consent with safeguards
      new: Private autonomy
  - members:
      old: Contract or consent
      new: Contract or consent
  - members:
      old: Data subject has right not to be subject to the automated decision
      new: Data subject has right not to be subject to the automated decision
  - members:
      old: Decision concerning the data subject
      new: Decision concerning the data subject
  - members:
      old: Decision is not exceptionally permitted
      new: No justification
  - members:
      old: Decision not based on special categories of data under Art. 9(1) GDPR
      new: Decision not based on data under Art. 9(1) GDPR
  - members:
      old: Explicit consent under Art. 9(2)(a) GDPR
      new: Explicit consent under Art. 9(2)(a) GDPR
  - members:
      old: Ground of permission
      new: Ground of permission
  - members:
      old: Law lays down suitable safeguards for the data subject
      new: Suitable statutory safeguards
  - members:
      old: Legal effects on the data subject
      new: Legal effect
  - members:
      old: Measures suitable overall to safeguard rights, freedoms and legitimate interests
      new: Adequate protection overall
  - members:
      old: Necessary to enter into or perform a contract between data subject and controller
      new: Necessity for concluding or performing a contract with the controller
  - members:
      old: Permitted use of special-category data
      new: Permitted use of sensitive data
  - members:
      old: Qualifying effect
      new: Qualified effect
  - members:
      old: Qualifying exception
      new: Qualified exception
  - members:
      old: Restriction on special-category data is respected
      new: Restriction on sensitive data observed
  - members:
      old: Right to contest the decision
      new: Right to contest the decision
  - members:
      old: Right to express a point of view
      new: Right to be heard
  - members:
      old: Right to obtain human intervention
      new: Right to human intervention
  - members:
      old: Similarly significant effect on the data subject
      new: Similarly significant effect
  - members:
      old: Substantial public interest under Art. 9(2)(g) GDPR
      new: Substantial public interest under Art. 9(2)(g) GDPR
  - members:
      old: Suitable safeguards for special-category data in place
      new: Suitable safeguards in place
  - members:
      old: Suitable safeguards implemented by the controller
      new: Suitable safeguards
  old:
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
