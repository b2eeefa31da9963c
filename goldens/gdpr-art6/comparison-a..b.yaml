format: 1
verdict: different
findings:
- direction: gain
  where: Consent
  changes:
  - removed Consent in force at the time of processing
  when:
  - 'not: Consent in force at the time of processing, and every other condition is met'
  example: Data subject has given consent · Consent covers one or more specific purposes · New purpose compatible with the original purpose on overall assessment · not Consent in force at the time of processing · not Contractual necessity (Art. 6(1)(b)) · not Controller is subject to a legal obligation · not Vital interests (Art. 6(1)(d)) · not Public function vested in the controller · not Legitimate interests (Art. 6(1)(f))
- direction: gain
  where: Legal basis for the processing
  changes:
  - regrouped Adequate basis in law (all of) added
  - regrouped Legal obligation (Art. 6(1)(c)) (all of) removed
  - regrouped Legal obligation (all of) added
  - regrouped Legal obligation or public task (all of) added
  - regrouped Public task (Art. 6(1)(e)) (all of) removed
  - regrouped Public task (all of) added
  - regrouped Qualified basis in law for the obligation (Art. 6(3)) (all of) removed
  - regrouped Qualifying obligation or task (any of) added
  - removed Compliance with any more specific Union or national provisions (Art. 6(2), (3))
  - removed Legal basis is clear, precise and foreseeable
  - removed Qualified basis in law for the function (Art. 6(3))
  when:
  - 'Task of the controller, Processing and its purpose necessary for the task, Source of the basis, Law meets an objective of public interest, Law proportionate to the legitimate aim pursued, Any more specific national requirements are met, not: Controller is subject to a legal obligation, not: Compliance with any more specific Union or national provisions (Art. 6(2), (3)), and no other ground applies'
  - 'Task of the controller, Processing and its purpose necessary for the task, Source of the basis, Law meets an objective of public interest, Law proportionate to the legitimate aim pursued, Any more specific national requirements are met, not: Controller is subject to a legal obligation, not: Qualified basis in law for the function (Art. 6(3)), and no other ground applies'
  - 'Task of the controller, Processing and its purpose necessary for the task, Source of the basis, Law meets an objective of public interest, Law proportionate to the legitimate aim pursued, Any more specific national requirements are met, not: Legal basis is clear, precise and foreseeable, not: Compliance with any more specific Union or national provisions (Art. 6(2), (3)), and no other ground applies'
  - 'Task of the controller, Processing and its purpose necessary for the task, Source of the basis, Law meets an objective of public interest, Law proportionate to the legitimate aim pursued, Any more specific national requirements are met, not: Legal basis is clear, precise and foreseeable, not: Qualified basis in law for the function (Art. 6(3)), and no other ground applies'
  - 'Task of the controller, Processing and its purpose necessary for the task, Source of the basis, Law meets an objective of public interest, Law proportionate to the legitimate aim pursued, Any more specific national requirements are met, not: Processing necessary to comply with the obligation, not: Compliance with any more specific Union or national provisions (Art. 6(2), (3)), and no other ground applies'
  - 'Task of the controller, Processing and its purpose necessary for the task, Source of the basis, Law meets an objective of public interest, Law proportionate to the legitimate aim pursued, Any more specific national requirements are met, not: Processing necessary to comply with the obligation, not: Qualified basis in law for the function (Art. 6(3)), and no other ground applies'
  - 'Task of the controller, Processing and its purpose necessary for the task, Source of the basis, Law meets an objective of public interest, Law proportionate to the legitimate aim pursued, Any more specific national requirements are met, not: Purpose determined in the legal basis, not: Compliance with any more specific Union or national provisions (Art. 6(2), (3)), and no other ground applies'
  - 'Task of the controller, Processing and its purpose necessary for the task, Source of the basis, Law meets an objective of public interest, Law proportionate to the legitimate aim pursued, Any more specific national requirements are met, not: Purpose determined in the legal basis, not: Qualified basis in law for the function (Art. 6(3)), and no other ground applies'
  - and more
  example: Task of the controller · Processing and its purpose necessary for the task · Source of the basis · Adequate basis in law > Law meets an objective of public interest · Law proportionate to the legitimate aim pursued · Any more specific national requirements are met · New purpose compatible with the original purpose on overall assessment · not Consent (Art. 6(1)(a)) · not Contractual necessity (Art. 6(1)(b)) · not Controller is subject to a legal obligation · not Vital interests (Art. 6(1)(d)) · not Qualified basis in law for the function (Art. 6(3)) · not Legitimate interests (Art. 6(1)(f))
- direction: gain
  where: Performance of a contract
  changes:
  - removed Valid contract
  when:
  - 'not: Valid contract, and every other condition is met'
  example: Data subject is party to the contract · Processing necessary to perform the contract · New purpose compatible with the original purpose on overall assessment · not Consent (Art. 6(1)(a)) · not Valid contract · not Pre-contractual steps · not Controller is subject to a legal obligation · not Vital interests (Art. 6(1)(d)) · not Public function vested in the controller · not Legitimate interests (Art. 6(1)(f))
- direction: gain
  where: Pre-contractual steps
  changes:
  - removed Steps preparatory to entering into a contract
  when:
  - 'not: Steps preparatory to entering into a contract, and every other condition is met'
  example: Steps requested by the data subject · Processing necessary to take those steps · New purpose compatible with the original purpose on overall assessment · not Consent (Art. 6(1)(a)) · not Performance of a contract · not Steps preparatory to entering into a contract · not Controller is subject to a legal obligation · not Vital interests (Art. 6(1)(d)) · not Public function vested in the controller · not Legitimate interests (Art. 6(1)(f))
- direction: gain
  where: Purpose of the processing is permitted
  changes:
  - regrouped Compatibility test passed (all of) removed
  - regrouped Compatibility with the original purpose (any of) removed
  - regrouped Permissible change of purpose (any of) removed
  - removed Mandatory criteria taken into account
  - removed Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1))
  when:
  - 'New purpose compatible with the original purpose on overall assessment, not: Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1)), not: Mandatory criteria taken into account, and no other ground applies'
  example: Legal basis for the processing · New purpose compatible with the original purpose on overall assessment · not Processing for the purpose for which the data were collected · not Valid consent to the new purpose · not Statutory authorisation of the new purpose · not Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1)) · not Mandatory criteria taken into account
- direction: loss
  where: Legal basis for the processing
  changes:
  - regrouped Adequate basis in law (all of) added
  - regrouped Legal obligation (Art. 6(1)(c)) (all of) removed
  - regrouped Legal obligation or public task (all of) added
  - regrouped Public task (Art. 6(1)(e)) (all of) removed
  - regrouped Public task (all of) added
  - regrouped Qualified basis in law for the obligation (Art. 6(3)) (all of) removed
  - regrouped Qualifying obligation or task (any of) added
  - removed Compliance with any more specific Union or national provisions (Art. 6(2), (3))
  - removed Qualified basis in law for the function (Art. 6(3))
  when:
  - 'Task of the controller, Processing and its purpose necessary for the task, Qualified basis in law for the function (Art. 6(3)), Compliance with any more specific Union or national provisions (Art. 6(2), (3)), not: Any more specific national requirements are met, and no other ground applies'
  - 'Task of the controller, Processing and its purpose necessary for the task, Qualified basis in law for the function (Art. 6(3)), Compliance with any more specific Union or national provisions (Art. 6(2), (3)), not: Law meets an objective of public interest, and no other ground applies'
  - 'Task of the controller, Processing and its purpose necessary for the task, Qualified basis in law for the function (Art. 6(3)), Compliance with any more specific Union or national provisions (Art. 6(2), (3)), not: Law proportionate to the legitimate aim pursued, and no other ground applies'
  - 'Task of the controller, Processing and its purpose necessary for the task, Qualified basis in law for the function (Art. 6(3)), Compliance with any more specific Union or national provisions (Art. 6(2), (3)), not: Source of the basis, and no other ground applies'
  example: Public function vested in the controller · Qualified basis in law for the function (Art. 6(3)) · Necessity for performing the public function · Public task (Art. 6(1)(e)) > Compliance with any more specific Union or national provisions (Art. 6(2), (3)) · Purpose limitation respected (Art. 6(4)) · not Consent · not Contractual necessity · not Source of the basis · not Vital interests · not Legitimate interests
- direction: loss
  where: Purpose of the processing is permitted
  changes:
  - regrouped Compatibility test passed (all of) removed
  - regrouped Compatibility with the original purpose (any of) removed
  - regrouped Permissible change of purpose (any of) removed
  - removed Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1))
  when:
  - 'Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1)), not: New purpose compatible with the original purpose on overall assessment, and no other ground applies'
  example: Legal basis covering the processing (Art. 6(1)) · Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1)) · not Processing for the purpose of original collection · not Consent to the new purpose · not New purpose authorised by law · not New purpose compatible with the original purpose on overall assessment
assumptions:
- kind: headings
  old: Legal basis covering the processing (Art. 6(1)) > Legal obligation (Art. 6(1)(c)) > Controller is subject to a legal obligation
  new: Legal basis for the processing > Legal obligation or public task > Qualifying obligation or task > Legal obligation > Controller is subject to a legal obligation
- kind: headings
  old: Legal basis covering the processing (Art. 6(1)) > Legal obligation (Art. 6(1)(c)) > Qualified basis in law for the obligation (Art. 6(3)) > Law meets an objective of public interest
  new: Legal basis for the processing > Legal obligation or public task > Adequate basis in law > Law meets an objective of public interest
- kind: headings
  old: Legal basis covering the processing (Art. 6(1)) > Legal obligation (Art. 6(1)(c)) > Qualified basis in law for the obligation (Art. 6(3)) > Source of the legal basis > Member State law to which the controller is subject
  new: Legal basis for the processing > Legal obligation or public task > Adequate basis in law > Source of the basis > Member State law to which the controller is subject
- kind: headings
  old: Legal basis covering the processing (Art. 6(1)) > Legal obligation (Art. 6(1)(c)) > Qualified basis in law for the obligation (Art. 6(3)) > Source of the legal basis > Union law
  new: Legal basis for the processing > Legal obligation or public task > Adequate basis in law > Source of the basis > Union law
- kind: headings
  old: Legal basis covering the processing (Art. 6(1)) > Public task (Art. 6(1)(e)) > Public function vested in the controller > Task carried out in the public interest
  new: Legal basis for the processing > Legal obligation or public task > Qualifying obligation or task > Public task > Task of the controller > Task carried out in the public interest
- kind: parts
  old: Necessity for performance
  new: Processing necessary to perform the contract
- kind: parts
  old: Necessity for the legitimate interest
  new: Processing necessary for that interest
- kind: parts
  old: No overriding position of the data subject
  new: No overriding interests or fundamental rights of the data subject, in particular a child
- kind: parts
  old: No public-authority exclusion (Art. 6(1), second subparagraph)
  new: Not processing by a public authority in the performance of its tasks
- kind: parts
  old: Pursuit of a legitimate interest
  new: Legitimate interest pursued by the controller or a third party
- kind: parts
  old: Valid consent (Art. 4(11), Art. 7)
  new: Data subject has given consent
- kind: parts
  old: Vital interest at stake
  new: Vital interests of the data subject or another natural person at stake
- kind: wording
  old: Compliance with any more specific Union or national provisions (Art. 6(2), (3))
  new: Any more specific national requirements are met
- kind: wording
  old: Data subject is a party to the contract
  new: Data subject is party to the contract
- kind: wording
  old: Exercise of official authority
  new: Exercise of official authority vested in the controller
- kind: wording
  old: Law is necessary and proportionate in a democratic society
  new: Law necessary and proportionate in a democratic society
- kind: wording
  old: Law is proportionate to the legitimate aim pursued
  new: Law proportionate to the legitimate aim pursued
- kind: wording
  old: Law safeguards an objective referred to in Art. 23(1)
  new: Law safeguards an objective under Art. 23(1) GDPR
- kind: wording
  old: Necessity for compliance with the obligation
  new: Processing necessary to comply with the obligation
- kind: wording
  old: Necessity for performing the public function
  new: Processing and its purpose necessary for the task
- kind: wording
  old: Necessity for protecting the vital interest
  new: Processing necessary to protect those interests
- kind: wording
  old: Necessity for the pre-contractual steps
  new: Processing necessary to take those steps
- kind: wording
  old: New purpose compatible on an overall assessment
  new: New purpose compatible with the original purpose on overall assessment
- kind: wording
  old: Processing for the purpose for which the data were collected
  new: Processing for the purpose of original collection
- kind: wording
  old: Processing within the scope of the consent
  new: Consent covers one or more specific purposes
- kind: wording
  old: Purpose of the processing determined in the legal basis
  new: Purpose determined in the legal basis
- kind: wording
  old: Taken at the request of the data subject
  new: Steps requested by the data subject
- kind: wording
  old: Union or Member State law provides for the further processing
  new: Based on Union or Member State law
- kind: wording
  old: Valid consent to the new purpose
  new: Consent to the new purpose
compared:
  matching:
  - members:
      old: Consent (Art. 6(1)(a))
      new: Consent
  - members:
      old: Contractual necessity (Art. 6(1)(b))
      new: Contractual necessity
  - members:
      old: Controller is subject to a legal obligation
      new: Controller is subject to a legal obligation
  - members:
      old: Data processing is lawful
      new: Data processing is lawful
  - members:
      old: Data subject is a party to the contract
      new: Data subject is party to the contract
  - members:
      old: Exercise of official authority
      new: Exercise of official authority vested in the controller
  - members:
      old: Law is necessary and proportionate in a democratic society
      new: Law necessary and proportionate in a democratic society
  - members:
      old: Law safeguards an objective referred to in Art. 23(1)
      new: Law safeguards an objective under Art. 23(1) GDPR
  - members:
      old: Legal basis covering the processing (Art. 6(1))
      new: Legal basis for the processing
  - members:
      old: Legal obligation (Art. 6(1)(c)) > Compliance with any more specific Union or national provisions (Art. 6(2), (3))
      new: Any more specific national requirements are met
  - members:
      old: Legitimate interests (Art. 6(1)(f))
      new: Legitimate interests
  - members:
      old: Necessity for compliance with the obligation
      new: Processing necessary to comply with the obligation
  - members:
      old: Necessity for performance
      new: Processing necessary to perform the contract
  - members:
      old: Necessity for performing the public function
      new: Processing and its purpose necessary for the task
  - members:
      old: Necessity for protecting the vital interest
      new: Processing necessary to protect those interests
  - members:
      old: Necessity for the legitimate interest
      new: Processing necessary for that interest
  - members:
      old: Necessity for the pre-contractual steps
      new: Processing necessary to take those steps
  - members:
      old: New purpose compatible on an overall assessment
      new: New purpose compatible with the original purpose on overall assessment
  - members:
      old: No overriding position of the data subject
      new: No overriding interests or fundamental rights of the data subject, in particular a child
  - members:
      old: No public-authority exclusion (Art. 6(1), second subparagraph)
      new: Not processing by a public authority in the performance of its tasks
  - members:
      old: Performance of a contract
      new: Performance of a contract
  - members:
      old: Pre-contractual steps
      new: Pre-contractual steps
  - members:
      old: Processing for the purpose for which the data were collected
      new: Processing for the purpose of original collection
  - members:
      old: Processing within the scope of the consent
      new: Consent covers one or more specific purposes
  - members:
      old: Public function vested in the controller
      new: Task of the controller
  - members:
      old: Purpose limitation respected (Art. 6(4))
      new: Purpose of the processing is permitted
  - members:
      old: Pursuit of a legitimate interest
      new: Legitimate interest pursued by the controller or a third party
  - members:
      old: Qualified basis in law for the obligation (Art. 6(3)) > Law is proportionate to the legitimate aim pursued
      new: Law proportionate to the legitimate aim pursued
  - members:
      old: Qualified basis in law for the obligation (Art. 6(3)) > Law meets an objective of public interest
      new: Law meets an objective of public interest
  - members:
      old: Qualified basis in law for the obligation (Art. 6(3)) > Purpose of the processing determined in the legal basis
      new: Purpose determined in the legal basis
  - members:
      old: Qualified basis in law for the obligation (Art. 6(3)) > Source of the legal basis > Member State law to which the controller is subject
      new: Member State law to which the controller is subject
  - members:
      old: Qualified basis in law for the obligation (Art. 6(3)) > Source of the legal basis > Union law
      new: Union law
  - members:
      old: Qualified basis in law for the obligation (Art. 6(3)) > Source of the legal basis
      new: Source of the basis
  - members:
      old: Statutory authorisation of the new purpose
      new: New purpose authorised by law
  - members:
      old: Taken at the request of the data subject
      new: Steps requested by the data subject
  - members:
      old: Task carried out in the public interest
      new: Task carried out in the public interest
  - members:
      old: Union or Member State law provides for the further processing
      new: Based on Union or Member State law
  - members:
      old: Valid consent (Art. 4(11), Art. 7)
      new: Data subject has given consent
  - members:
      old: Valid consent to the new purpose
      new: Consent to the new purpose
  - members:
      old: Vital interest at stake
      new: Vital interests of the data subject or another natural person at stake
  - members:
      old: Vital interests (Art. 6(1)(d))
      new: Vital interests
  old:
    outcome:
      label: Data processing is lawful
      all:
      - label: Legal basis covering the processing (Art. 6(1))
        any:
        - label: Consent (Art. 6(1)(a))
          all:
          - label: Consent in force at the time of processing
            all:
            - Given before the processing
            - Not withdrawn
          - Processing within the scope of the consent
          - label: Valid consent (Art. 4(11), Art. 7)
            all:
            - Capacity to consent or parental authorisation (Art. 8)
            - Freely given
            - Given for one or more specific purposes
            - Informed
            - Unambiguous affirmative act of the data subject
        - label: Contractual necessity (Art. 6(1)(b))
          any:
          - label: Performance of a contract
            all:
            - Data subject is a party to the contract
            - label: Necessity for performance
              all:
              - No workable, less intrusive way of performing the contract
              - Objectively indispensable for a purpose integral to the contract
            - Valid contract
          - label: Pre-contractual steps
            all:
            - Necessity for the pre-contractual steps
            - Steps preparatory to entering into a contract
            - Taken at the request of the data subject
        - label: Legal obligation (Art. 6(1)(c))
          all:
          - Compliance with any more specific Union or national provisions (Art. 6(2), (3))
          - Controller is subject to a legal obligation
          - Necessity for compliance with the obligation
          - label: Qualified basis in law for the obligation (Art. 6(3))
            all:
            - Law is proportionate to the legitimate aim pursued
            - Law meets an objective of public interest
            - Legal basis is clear, precise and foreseeable
            - Purpose of the processing determined in the legal basis
            - label: Source of the legal basis
              any:
              - Member State law to which the controller is subject
              - Union law
        - label: Legitimate interests (Art. 6(1)(f))
          all:
          - label: Necessity for the legitimate interest
            all:
            - No equally effective, less intrusive means
            - Processing is suitable to further the interest
          - label: No overriding position of the data subject
            not_all:
            - Data subject's position prevails on balance, given the mitigating measures
            - label: Factors weighing in favour of the data subject
              any:
              - Data subject is a child
              - Extensive scale or intrusive manner of the processing
              - Other adverse impact on the data subject
              - Processing beyond the data subject's reasonable expectations
              - Sensitive nature of the data
            - label: Position requiring protection of personal data
              any:
              - Fundamental rights and freedoms of the data subject affected
              - Interests of the data subject affected
          - label: No public-authority exclusion (Art. 6(1), second subparagraph)
            not_all:
            - Controller is a public authority
            - Processing in the performance of its tasks
          - label: Pursuit of a legitimate interest
            all:
            - label: Holder of the interest
              any:
              - Interest of a third party
              - Interest of the controller
            - Interest is clearly articulated
            - Interest is lawful
            - Interest is real and present
        - label: Public task (Art. 6(1)(e))
          all:
          - Compliance with any more specific Union or national provisions (Art. 6(2), (3))
          - Necessity for performing the public function
          - label: Public function vested in the controller
            any:
            - Exercise of official authority
            - Task carried out in the public interest
          - label: Qualified basis in law for the function (Art. 6(3))
            all:
            - Law is proportionate to the legitimate aim pursued
            - Law meets an objective of public interest
            - Legal basis is clear, precise and foreseeable
            - label: Purpose tied to the legal basis
              any:
              - Purpose necessary for the public function
              - Purpose of the processing determined in the legal basis
            - label: Source of the legal basis
              any:
              - Member State law to which the controller is subject
              - Union law
        - label: Vital interests (Art. 6(1)(d))
          all:
          - Necessity for protecting the vital interest
          - label: Vital interest at stake
            any:
            - Life or physical integrity of the data subject
            - label: Vital interest of a third person
              all:
              - Life or physical integrity of another natural person
              - Processing manifestly cannot rest on another legal basis
      - label: Purpose limitation respected (Art. 6(4))
        any:
        - label: Permissible change of purpose
          any:
          - label: Compatibility with the original purpose
            any:
            - label: Compatibility test passed
              all:
              - label: Mandatory criteria taken into account
                all:
                - Context of collection and relationship with the controller (Art. 6(4)(b))
                - Existence of appropriate safeguards (Art. 6(4)(e))
                - Link between the original and the new purpose (Art. 6(4)(a))
                - Nature of the data, especially under Art. 9 or 10 (Art. 6(4)(c))
                - Possible consequences for data subjects (Art. 6(4)(d))
              - New purpose compatible on an overall assessment
            - Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1))
          - label: Statutory authorisation of the new purpose
            all:
            - Law is necessary and proportionate in a democratic society
            - Law safeguards an objective referred to in Art. 23(1)
            - Union or Member State law provides for the further processing
          - Valid consent to the new purpose
        - Processing for the purpose for which the data were collected
  new:
    outcome:
      label: Data processing is lawful
      all:
      - label: Legal basis for the processing
        any:
        - label: Consent
          all:
          - Consent covers one or more specific purposes
          - Data subject has given consent
        - label: Contractual necessity
          any:
          - label: Performance of a contract
            all:
            - Data subject is party to the contract
            - Processing necessary to perform the contract
          - label: Pre-contractual steps
            all:
            - Processing necessary to take those steps
            - Steps requested by the data subject
        - label: Legal obligation or public task
          all:
          - label: Adequate basis in law
            all:
            - Any more specific national requirements are met
            - Law meets an objective of public interest
            - Law proportionate to the legitimate aim pursued
            - label: Source of the basis
              any:
              - Member State law to which the controller is subject
              - Union law
          - label: Qualifying obligation or task
            any:
            - label: Legal obligation
              all:
              - Controller is subject to a legal obligation
              - Processing necessary to comply with the obligation
              - Purpose determined in the legal basis
            - label: Public task
              all:
              - Processing and its purpose necessary for the task
              - label: Task of the controller
                any:
                - Exercise of official authority vested in the controller
                - Task carried out in the public interest
        - label: Legitimate interests
          all:
          - Legitimate interest pursued by the controller or a third party
          - No overriding interests or fundamental rights of the data subject, in particular a child
          - Not processing by a public authority in the performance of its tasks
          - Processing necessary for that interest
        - label: Vital interests
          all:
          - Processing necessary to protect those interests
          - Vital interests of the data subject or another natural person at stake
      - label: Purpose of the processing is permitted
        any:
        - Consent to the new purpose
        - label: New purpose authorised by law
          all:
          - Based on Union or Member State law
          - Law necessary and proportionate in a democratic society
          - Law safeguards an objective under Art. 23(1) GDPR
        - New purpose compatible with the original purpose on overall assessment
        - Processing for the purpose of original collection
