format: 1
rules:
  outcome:
    label: Data subject has right to erasure
    all:
    - Controller processes personal data concerning the data subject
    - label: Ground for erasure
      any:
      - Data collected in offering information society services to a child under Art. 8(1) GDPR
      - Data no longer necessary for the purposes of collection or processing
      - Data unlawfully processed
      - Erasure required by Union or Member State law binding the controller
      - label: Objection to the processing
        any:
        - label: Objection on grounds of the particular situation
          all:
          - No overriding legitimate grounds for the processing
          - Objection under Art. 21(1) GDPR
        - Objection to direct marketing under Art. 21(2) GDPR
      - label: Withdrawal of consent
        all:
        - Consent withdrawn
        - No other legal ground for the processing
        - Processing based on consent under Art. 6(1)(a) or Art. 9(2)(a) GDPR
    - label: No exception applies
      none:
      - label: Archiving, research and statistics
        all:
        - Erasure likely to render impossible or seriously impair the objectives
        - In accordance with Art. 89(1) GDPR
        - Processing necessary for public-interest archiving, scientific or historical research or statistics
      - label: Legal obligation or public task
        any:
        - Processing necessary for a task in the public interest
        - Processing necessary for the exercise of official authority
        - Processing necessary to comply with a Union or Member State legal obligation
      - Processing necessary for freedom of expression and information
      - Processing necessary to establish, exercise or defend legal claims
      - label: Public health
        all:
        - In accordance with Art. 9(2)(h) and (i) and Art. 9(3) GDPR
        - Processing necessary for reasons of public interest in public health
