# Model-written and not checked by a lawyer. Not legal advice.
outcome:
  label: Data subject has right to erasure
  all:
    - Controller processes personal data concerning the data subject
    - label: Ground for erasure
      any:
        - Data no longer necessary for the purposes of collection or processing
        - label: Withdrawal of consent
          all:
            - Processing based on consent under Art. 6(1)(a) or Art. 9(2)(a) GDPR
            - Consent withdrawn
            - No other legal ground for the processing
        - label: Objection to the processing
          any:
            - label: Objection on grounds of the particular situation
              all:
                - Objection under Art. 21(1) GDPR
                - No overriding legitimate grounds for the processing
            - Objection to direct marketing under Art. 21(2) GDPR
        - Data unlawfully processed
        - Erasure required by Union or Member State law binding the controller
        - Data collected in offering information society services to a child under Art. 8(1) GDPR
    - label: No exception applies
      none:
        - Processing necessary for freedom of expression and information
        - label: Legal obligation or public task
          any:
            - Processing necessary to comply with a Union or Member State legal obligation
            - Processing necessary for a task in the public interest
            - Processing necessary for the exercise of official authority
        - label: Public health
          all:
            - Processing necessary for reasons of public interest in public health
            - In accordance with Art. 9(2)(h) and (i) and Art. 9(3) GDPR
        - label: Archiving, research and statistics
          all:
            - Processing necessary for public-interest archiving, scientific or historical research or statistics
            - In accordance with Art. 89(1) GDPR
            - Erasure likely to render impossible or seriously impair the objectives
        - Processing necessary to establish, exercise or defend legal claims
