format: 1
rules:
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
