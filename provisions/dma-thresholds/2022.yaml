# Model-written and not checked by a lawyer. Not legal advice.
facts:
  turnover_1: {type: number, min: 0, label: "Union turnover in EUR, last financial year"}
  turnover_2: {type: number, min: 0, label: "Union turnover in EUR, the year before"}
  turnover_3: {type: number, min: 0, label: "Union turnover in EUR, two years before"}
  market_value: {type: number, min: 0, label: "Average market capitalisation or fair value in EUR, last financial year"}
  member_states: {type: integer, min: 0, max: 27, label: Member States in which the service is provided}
  end_users_1: {type: integer, min: 0, label: "Monthly active end users in the Union, last financial year"}
  end_users_2: {type: integer, min: 0, label: "Monthly active end users in the Union, the year before"}
  end_users_3: {type: integer, min: 0, label: "Monthly active end users in the Union, two years before"}
  business_users_1: {type: integer, min: 0, label: "Yearly active business users in the Union, last financial year"}
  business_users_2: {type: integer, min: 0, label: "Yearly active business users in the Union, the year before"}
  business_users_3: {type: integer, min: 0, label: "Yearly active business users in the Union, two years before"}
define:
  turnover_threshold: 7_500_000_000
  end_user_threshold: 45_000_000
  business_user_threshold: 10_000
outcome:
  label: Presumed to be a gatekeeper
  cite: Art. 3(2)
  all:
    - label: Significant impact
      cite: Art. 3(2)(a)
      all:
        - label: Size
          any:
            - label: Turnover
              when: turnover_1 >= turnover_threshold and turnover_2 >= turnover_threshold and turnover_3 >= turnover_threshold
            - label: Market value
              when: market_value >= 75_000_000_000
        - label: Reach
          when: member_states >= 3
    - label: Important gateway
      cite: Art. 3(2)(b)
      when: end_users_1 >= end_user_threshold and business_users_1 >= business_user_threshold
    - label: Entrenched position
      cite: Art. 3(2)(c)
      when: >-
        end_users_2 >= end_user_threshold and business_users_2 >= business_user_threshold
        and end_users_3 >= end_user_threshold and business_users_3 >= business_user_threshold
