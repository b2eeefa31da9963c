# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Data processing is lawful
  all:
    - label: Legal basis covering the processing (Art. 6(1))
      any:
        - label: Consent (Art. 6(1)(a))
          all:
            - label: Valid consent (Art. 4(11), Art. 7)
              all:
                - Unambiguous affirmative act of the data subject
                - Freely given
                - Informed
                - Given for one or more specific purposes
                - Capacity to consent or parental authorisation (Art. 8)
            - label: Consent in force at the time of processing
              all:
                - Given before the processing
                - Not withdrawn
            - Processing within the scope of the consent
        - label: Contractual necessity (Art. 6(1)(b))
          any:
            - label: Performance of a contract
              all:
                - Valid contract
                - Data subject is a party to the contract
                - label: Necessity for performance
                  all:
                    - Objectively indispensable for a purpose integral to the contract
                    - No workable, less intrusive way of performing the contract
            - label: Pre-contractual steps
              all:
                - Steps preparatory to entering into a contract
                - Taken at the request of the data subject
                - Necessity for the pre-contractual steps
        - label: Legal obligation (Art. 6(1)(c))
          all:
            - Controller is subject to a legal obligation
            - label: Qualified basis in law for the obligation (Art. 6(3))
              all:
                - label: Source of the legal basis
                  any:
                    - Union law
                    - Member State law to which the controller is subject
                - Legal basis is clear, precise and foreseeable
                - Purpose of the processing determined in the legal basis
                - Law meets an objective of public interest
                - Law is proportionate to the legitimate aim pursued
            - Necessity for compliance with the obligation
            - Compliance with any more specific Union or national provisions (Art. 6(2), (3))
        - label: Vital interests (Art. 6(1)(d))
          all:
            - label: Vital interest at stake
              any:
                - Life or physical integrity of the data subject
                - label: Vital interest of a third person
                  all:
                    - Life or physical integrity of another natural person
                    - Processing manifestly cannot rest on another legal basis
            - Necessity for protecting the vital interest
        - label: Public task (Art. 6(1)(e))
          all:
            - label: Public function vested in the controller
              any:
                - Task carried out in the public interest
                - Exercise of official authority
            - label: Qualified basis in law for the function (Art. 6(3))
              all:
                - label: Source of the legal basis
                  any:
                    - Union law
                    - Member State law to which the controller is subject
                - Legal basis is clear, precise and foreseeable
                - label: Purpose tied to the legal basis
                  any:
                    - Purpose of the processing determined in the legal basis
                    - Purpose necessary for the public function
                - Law meets an objective of public interest
                - Law is proportionate to the legitimate aim pursued
            - Necessity for performing the public function
            - Compliance with any more specific Union or national provisions (Art. 6(2), (3))
        - label: Legitimate interests (Art. 6(1)(f))
          all:
            - label: No public-authority exclusion (Art. 6(1), second subparagraph)
              not_all:
                - Controller is a public authority
                - Processing in the performance of its tasks
            - label: Pursuit of a legitimate interest
              all:
                - label: Holder of the interest
                  any:
                    - Interest of the controller
                    - Interest of a third party
                - Interest is lawful
                - Interest is clearly articulated
                - Interest is real and present
            - label: Necessity for the legitimate interest
              all:
                - Processing is suitable to further the interest
                - No equally effective, less intrusive means
            - label: No overriding position of the data subject
              not_all:
                - label: Position requiring protection of personal data
                  any:
                    - Interests of the data subject affected
                    - Fundamental rights and freedoms of the data subject affected
                - label: Factors weighing in favour of the data subject
                  any:
                    - Data subject is a child
                    - Processing beyond the data subject's reasonable expectations
                    - Sensitive nature of the data
                    - Extensive scale or intrusive manner of the processing
                    - Other adverse impact on the data subject
                - Data subject's position prevails on balance, given the mitigating measures
    - label: Purpose limitation respected (Art. 6(4))
      any:
        - Processing for the purpose for which the data were collected
        - label: Permissible change of purpose
          any:
            - Valid consent to the new purpose
            - label: Statutory authorisation of the new purpose
              all:
                - Union or Member State law provides for the further processing
                - Law safeguards an objective referred to in Art. 23(1)
                - Law is necessary and proportionate in a democratic society
            - label: Compatibility with the original purpose
              any:
                - Privileged archiving, research or statistical purpose (Art. 5(1)(b), Art. 89(1))
                - label: Compatibility test passed
                  all:
                    - label: Mandatory criteria taken into account
                      all:
                        - Link between the original and the new purpose (Art. 6(4)(a))
                        - Context of collection and relationship with the controller (Art. 6(4)(b))
                        - Nature of the data, especially under Art. 9 or 10 (Art. 6(4)(c))
                        - Possible consequences for data subjects (Art. 6(4)(d))
                        - Existence of appropriate safeguards (Art. 6(4)(e))
                    - New purpose compatible on an overall assessment
