format: 1
verdict: different
findings:
- direction: gain
  where: Consent
  changes:
  - removed Consent in force at the time of processing
  when:
  - 'not: Consent in force at the time of processing, and every other condition is met'
  example: Valid consent of the data subject · Processing covered by specified purposes · Compatibility with the original purpose on overall assessment · not Consent in force at the time of processing · not Contractual necessity (Art. 6(1)(b)) · not Controller is subject to a legal obligation · not Vital interests (Art. 6(1)(d)) · not Public function vested in the controller · not Legitimate interests (Art. 6(1)(f))
- direction: gain
  where: Contract
  changes:
  - added Necessity for the contractual purpose
  - operator any of -> all of
  - regrouped Contractual nexus (any of) added
  - regrouped Performance of a contract (all of) removed
  - regrouped Pre-contractual steps (all of) removed
  - removed Necessity for performance
  - removed Necessity for the pre-contractual steps
  - removed Steps preparatory to entering into a contract
  - removed Valid contract
  when:
  - 'Performance of a contract with the data subject, Necessity for the contractual purpose, not: Pre-contractual steps at the data subject''s request, not: Necessity for performance'
  - 'Performance of a contract with the data subject, Necessity for the contractual purpose, not: Pre-contractual steps at the data subject''s request, not: Valid contract'
  - 'Pre-contractual steps at the data subject''s request, Necessity for the contractual purpose, not: Necessity for performance, not: Necessity for the pre-contractual steps'
  - 'Pre-contractual steps at the data subject''s request, Necessity for the contractual purpose, not: Necessity for performance, not: Steps preparatory to entering into a contract'
  - 'Pre-contractual steps at the data subject''s request, Necessity for the contractual purpose, not: Performance of a contract with the data subject, not: Necessity for the pre-contractual steps'
  - 'Pre-contractual steps at the data subject''s request, Necessity for the contractual purpose, not: Performance of a contract with the data subject, not: Steps preparatory to entering into a contract'
  - 'Pre-contractual steps at the data subject''s request, Necessity for the contractual purpose, not: Valid contract, not: Necessity for the pre-contractual steps'
  - 'Pre-contractual steps at the data subject''s request, Necessity for the contractual purpose, not: Valid contract, not: Steps preparatory to entering into a contract'
  example: Pre-contractual steps at the data subject's request · Necessity for the contractual purpose · Compatibility with the original purpose on overall assessment · not Consent (Art. 6(1)(a)) · not Valid contract · not Steps preparatory to entering into a contract · not Controller is subject to a legal obligation · not Vital interests (Art. 6(1)(d)) · not Public function vested in the controller · not Legitimate interests (Art. 6(1)(f))
- direction: gain
  where: Legal basis
  changes:
  - regrouped Legal obligation (Art. 6(1)(c)) (all of) removed
  - regrouped Legal obligation (all of) added
  - regrouped Obligation or public task (any of) added
  - regrouped Public task (Art. 6(1)(e)) (all of) removed
  - regrouped Public task (all of) added
  - regrouped Qualified basis in law for the obligation (Art. 6(3)) (all of) removed
  - regrouped Statutory grounds (all of) added
  - regrouped Valid enabling law (all of) added
  - removed Compliance with any more specific Union or national provisions (Art. 6(2), (3))
  - removed Legal basis is clear, precise and foreseeable
  - removed Qualified basis in law for the function (Art. 6(3))
  when:
  - 'Task vested in the controller, Necessity for the task, Basis in Union or applicable Member State law, Public-interest objective, Proportionality, Compliance with specific implementing provisions, not: Legal basis is clear, precise and foreseeable, not: Compliance with any more specific Union or national provisions (Art. 6(2), (3)), and no other ground applies'
  - 'Task vested in the controller, Necessity for the task, Basis in Union or applicable Member State law, Public-interest objective, Proportionality, Compliance with specific implementing provisions, not: Legal basis is clear, precise and foreseeable, not: Qualified basis in law for the function (Art. 6(3)), and no other ground applies'
  - 'Task vested in the controller, Necessity for the task, Basis in Union or applicable Member State law, Public-interest objective, Proportionality, Compliance with specific implementing provisions, not: Legal obligation of the controller, not: Compliance with any more specific Union or national provisions (Art. 6(2), (3)), and no other ground applies'
  - 'Task vested in the controller, Necessity for the task, Basis in Union or applicable Member State law, Public-interest objective, Proportionality, Compliance with specific implementing provisions, not: Legal obligation of the controller, not: Qualified basis in law for the function (Art. 6(3)), and no other ground applies'
  - 'Task vested in the controller, Necessity for the task, Basis in Union or applicable Member State law, Public-interest objective, Proportionality, Compliance with specific implementing provisions, not: Necessity for compliance, not: Compliance with any more specific Union or national provisions (Art. 6(2), (3)), and no other ground applies'
  - 'Task vested in the controller, Necessity for the task, Basis in Union or applicable Member State law, Public-interest objective, Proportionality, Compliance with specific implementing provisions, not: Necessity for compliance, not: Qualified basis in law for the function (Art. 6(3)), and no other ground applies'
  - 'Task vested in the controller, Necessity for the task, Basis in Union or applicable Member State law, Public-interest objective, Proportionality, Compliance with specific implementing provisions, not: Purpose determined by law, not: Compliance with any more specific Union or national provisions (Art. 6(2), (3)), and no other ground applies'
  - 'Task vested in the controller, Necessity for the task, Basis in Union or applicable Member State law, Public-interest objective, Proportionality, Compliance with specific implementing provisions, not: Purpose determined by law, not: Qualified basis in law for the function (Art. 6(3)), and no other ground applies'
  - and more
  example: Task vested in the controller · Necessity for the task · Basis in Union or applicable Member State law · Public-interest objective · Proportionality · Compliance with specific implementing provisions · Compatibility with the original purpose on overall assessment · not Consent (Art. 6(1)(a)) · not Contractual necessity (Art. 6(1)(b)) · not Controller is subject to a legal obligation · not Vital interests (Art. 6(1)(d)) · not Qualified basis in law for the function (Art. 6(3)) · not Legitimate interests (Art. 6(1)(f))
- direction: gain
  where: Permissible change of purpose
  changes:
  - regrouped Compatibility test passed (all of) removed
  - regrouped Compatibility with the original purpose (any of) removed
  - removed Mandatory criteria taken into account
  - removed Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1))
  when:
  - 'Compatibility with the original purpose on overall assessment, not: Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1)), not: Mandatory criteria taken into account, and no other ground applies'
  example: Legal basis · Compatibility with the original purpose on overall assessment · not Processing for the purpose for which the data were collected · not Valid consent to the new purpose · not Statutory authorisation of the new purpose · not Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1)) · not Mandatory criteria taken into account
- direction: loss
  where: Contract
  changes:
  - added Necessity for the contractual purpose
  - operator any of -> all of
  - regrouped Contractual nexus (any of) added
  - regrouped Performance of a contract (all of) removed
  - regrouped Pre-contractual steps (all of) removed
  - removed Necessity for performance
  - removed Necessity for the pre-contractual steps
  - removed Steps preparatory to entering into a contract
  - removed Valid contract
  when:
  - 'Performance of a contract with the data subject, Valid contract, Necessity for performance, not: Necessity for the contractual purpose'
  - 'Pre-contractual steps at the data subject''s request, Steps preparatory to entering into a contract, Necessity for the pre-contractual steps, not: Necessity for the contractual purpose'
  example: Steps preparatory to entering into a contract · Taken at the request of the data subject · Necessity for the pre-contractual steps · Purpose limitation respected (Art. 6(4)) · not Consent · not Necessity for the contractual purpose · not Vital interests · not Legal obligation of the controller · not Task vested in the controller · not Legitimate interests
- direction: loss
  where: Legal basis
  changes:
  - regrouped Legal obligation (Art. 6(1)(c)) (all of) removed
  - regrouped Obligation or public task (any of) added
  - regrouped Public task (Art. 6(1)(e)) (all of) removed
  - regrouped Public task (all of) added
  - regrouped Qualified basis in law for the obligation (Art. 6(3)) (all of) removed
  - regrouped Statutory grounds (all of) added
  - regrouped Valid enabling law (all of) added
  - removed Compliance with any more specific Union or national provisions (Art. 6(2), (3))
  - removed Qualified basis in law for the function (Art. 6(3))
  when:
  - 'Task vested in the controller, Necessity for the task, Qualified basis in law for the function (Art. 6(3)), Compliance with any more specific Union or national provisions (Art. 6(2), (3)), not: Basis in Union or applicable Member State law, and no other ground applies'
  - 'Task vested in the controller, Necessity for the task, Qualified basis in law for the function (Art. 6(3)), Compliance with any more specific Union or national provisions (Art. 6(2), (3)), not: Compliance with specific implementing provisions, and no other ground applies'
  - 'Task vested in the controller, Necessity for the task, Qualified basis in law for the function (Art. 6(3)), Compliance with any more specific Union or national provisions (Art. 6(2), (3)), not: Proportionality, and no other ground applies'
  - 'Task vested in the controller, Necessity for the task, Qualified basis in law for the function (Art. 6(3)), Compliance with any more specific Union or national provisions (Art. 6(2), (3)), not: Public-interest objective, and no other ground applies'
  example: Public function vested in the controller · Qualified basis in law for the function (Art. 6(3)) · Necessity for performing the public function · Public task (Art. 6(1)(e)) > Compliance with any more specific Union or national provisions (Art. 6(2), (3)) · Purpose limitation respected (Art. 6(4)) · not Consent · not Contract · not Vital interests · not Basis in Union or applicable Member State law · not Legitimate interests
- direction: loss
  where: Permissible change of purpose
  changes:
  - regrouped Compatibility test passed (all of) removed
  - regrouped Compatibility with the original purpose (any of) removed
  - removed Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1))
  when:
  - 'Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1)), not: Compatibility with the original purpose on overall assessment, and no other ground applies'
  example: Legal basis covering the processing (Art. 6(1)) · Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1)) · not Processing for the original purpose · not Consent to the new purpose · not Statutory authorisation · not Compatibility with the original purpose on overall assessment
assumptions:
- kind: headings
  old: Legal basis covering the processing (Art. 6(1)) > Public task (Art. 6(1)(e)) > Public function vested in the controller > Exercise of official authority
  new: Legal basis > Statutory grounds > Obligation or public task > Public task > Task vested in the controller > Exercise of official authority
- kind: parts
  old: Necessity for the legitimate interest
  new: Necessity for that interest
- kind: parts
  old: No overriding position of the data subject
  new: No overriding interests or rights of the data subject
- kind: parts
  old: No public-authority exclusion (Art. 6(1), second subparagraph)
  new: No public authority performing its tasks
- kind: parts
  old: Pursuit of a legitimate interest
  new: Legitimate interest of controller or third party
- kind: parts
  old: Source of the legal basis
  new: Basis in Union or applicable Member State law
- kind: parts
  old: Valid consent (Art. 4(11), Art. 7)
  new: Valid consent of the data subject
- kind: parts
  old: Vital interest at stake
  new: Vital interest of a natural person at stake
- kind: wording
  old: Compliance with any more specific Union or national provisions (Art. 6(2), (3))
  new: Compliance with specific implementing provisions
- kind: wording
  old: Controller is subject to a legal obligation
  new: Legal obligation of the controller
- kind: wording
  old: Data subject is a party to the contract
  new: Performance of a contract with the data subject
- kind: wording
  old: Law is necessary and proportionate in a democratic society
  new: Necessity and proportionality
- kind: wording
  old: Law is proportionate to the legitimate aim pursued
  new: Proportionality
- kind: wording
  old: Law meets an objective of public interest
  new: Public-interest objective
- kind: wording
  old: Law safeguards an objective referred to in Art. 23(1)
  new: Objective under Art. 23(1) GDPR
- kind: wording
  old: Necessity for compliance with the obligation
  new: Necessity for compliance
- kind: wording
  old: Necessity for performing the public function
  new: Necessity for the task
- kind: wording
  old: Necessity for protecting the vital interest
  new: Necessity for its protection
- kind: wording
  old: New purpose compatible on an overall assessment
  new: Compatibility with the original purpose on overall assessment
- kind: wording
  old: Processing for the purpose for which the data were collected
  new: Processing for the original purpose
- kind: wording
  old: Processing within the scope of the consent
  new: Processing covered by specified purposes
- kind: wording
  old: Purpose of the processing determined in the legal basis
  new: Purpose determined by law
- kind: wording
  old: Taken at the request of the data subject
  new: Pre-contractual steps at the data subject's request
- kind: wording
  old: Task carried out in the public interest
  new: Task in the public interest
- kind: wording
  old: Union or Member State law provides for the further processing
  new: Union or Member State law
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
      new: Contract
  - members:
      old: Controller is subject to a legal obligation
      new: Legal obligation of the controller
  - members:
      old: Data processing is lawful
      new: Data processing is lawful
  - members:
      old: Data subject is a party to the contract
      new: Performance of a contract with the data subject
  - members:
      old: Exercise of official authority
      new: Exercise of official authority
  - members:
      old: Law is necessary and proportionate in a democratic society
      new: Necessity and proportionality
  - members:
      old: Law safeguards an objective referred to in Art. 23(1)
      new: Objective under Art. 23(1) GDPR
  - members:
      old: Legal basis covering the processing (Art. 6(1))
      new: Legal basis
  - members:
      old: Legal obligation (Art. 6(1)(c)) > Compliance with any more specific Union or national provisions (Art. 6(2), (3))
      new: Compliance with specific implementing provisions
  - members:
      old: Legitimate interests (Art. 6(1)(f))
      new: Legitimate interests
  - members:
      old: Necessity for compliance with the obligation
      new: Necessity for compliance
  - members:
      old: Necessity for performing the public function
      new: Necessity for the task
  - members:
      old: Necessity for protecting the vital interest
      new: Necessity for its protection
  - members:
      old: Necessity for the legitimate interest
      new: Necessity for that interest
  - members:
      old: New purpose compatible on an overall assessment
      new: Compatibility with the original purpose on overall assessment
  - members:
      old: No overriding position of the data subject
      new: No overriding interests or rights of the data subject
  - members:
      old: No public-authority exclusion (Art. 6(1), second subparagraph)
      new: No public authority performing its tasks
  - members:
      old: Permissible change of purpose
      new: Permissible change of purpose
  - members:
      old: Processing for the purpose for which the data were collected
      new: Processing for the original purpose
  - members:
      old: Processing within the scope of the consent
      new: Processing covered by specified purposes
  - members:
      old: Public function vested in the controller
      new: Task vested in the controller
  - members:
      old: Purpose limitation respected (Art. 6(4))
      new: Purpose limitation
  - members:
      old: Pursuit of a legitimate interest
      new: Legitimate interest of controller or third party
  - members:
      old: Qualified basis in law for the obligation (Art. 6(3)) > Law is proportionate to the legitimate aim pursued
      new: Proportionality
  - members:
      old: Qualified basis in law for the obligation (Art. 6(3)) > Law meets an objective of public interest
      new: Public-interest objective
  - members:
      old: Qualified basis in law for the obligation (Art. 6(3)) > Purpose of the processing determined in the legal basis
      new: Purpose determined by law
  - members:
      old: Qualified basis in law for the obligation (Art. 6(3)) > Source of the legal basis
      new: Basis in Union or applicable Member State law
  - members:
      old: Statutory authorisation of the new purpose
      new: Statutory authorisation
  - members:
      old: Taken at the request of the data subject
      new: Pre-contractual steps at the data subject's request
  - members:
      old: Task carried out in the public interest
      new: Task in the public interest
  - members:
      old: Union or Member State law provides for the further processing
      new: Union or Member State law
  - members:
      old: Valid consent (Art. 4(11), Art. 7)
      new: Valid consent of the data subject
  - members:
      old: Valid consent to the new purpose
      new: Consent to the new purpose
  - members:
      old: Vital interest at stake
      new: Vital interest of a natural person at stake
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
      - label: Legal basis
        any:
        - label: Consent
          all:
          - Processing covered by specified purposes
          - Valid consent of the data subject
        - label: Contract
          all:
          - label: Contractual nexus
            any:
            - Performance of a contract with the data subject
            - Pre-contractual steps at the data subject's request
          - Necessity for the contractual purpose
        - label: Legitimate interests
          all:
          - Legitimate interest of controller or third party
          - Necessity for that interest
          - No overriding interests or rights of the data subject
          - No public authority performing its tasks
        - label: Statutory grounds
          all:
          - Compliance with specific implementing provisions
          - label: Obligation or public task
            any:
            - label: Legal obligation
              all:
              - Legal obligation of the controller
              - Necessity for compliance
              - Purpose determined by law
            - label: Public task
              all:
              - Necessity for the task
              - label: Task vested in the controller
                any:
                - Exercise of official authority
                - Task in the public interest
          - label: Valid enabling law
            all:
            - Basis in Union or applicable Member State law
            - Proportionality
            - Public-interest objective
        - label: Vital interests
          all:
          - Necessity for its protection
          - Vital interest of a natural person at stake
      - label: Purpose limitation
        any:
        - label: Permissible change of purpose
          any:
          - Compatibility with the original purpose on overall assessment
          - Consent to the new purpose
          - label: Statutory authorisation
            all:
            - Necessity and proportionality
            - Objective under Art. 23(1) GDPR
            - Union or Member State law
        - Processing for the original purpose
