format: 1
rules:
  facts:
    business_users_1:
      type: integer
      label: Yearly active business users in the Union, last financial year
      min: '0'
    business_users_2:
      type: integer
      label: Yearly active business users in the Union, the year before
      min: '0'
    business_users_3:
      type: integer
      label: Yearly active business users in the Union, two years before
      min: '0'
    end_users_1:
      type: integer
      label: Monthly active end users in the Union, last financial year
      min: '0'
    end_users_2:
      type: integer
      label: Monthly active end users in the Union, the year before
      min: '0'
    end_users_3:
      type: integer
      label: Monthly active end users in the Union, two years before
      min: '0'
    market_value:
      type: number
      label: Average market capitalisation or fair value in EUR, last financial year
      min: '0'
    member_states:
      type: integer
      label: Member States in which the service is provided
      min: '0'
      max: '27'
    turnover_1:
      type: number
      label: Union turnover in EUR, last financial year
      min: '0'
    turnover_2:
      type: number
      label: Union turnover in EUR, the year before
      min: '0'
    turnover_3:
      type: number
      label: Union turnover in EUR, two years before
      min: '0'
  define:
    business_user_threshold:
      label: business_user_threshold
      value: '10000'
    end_user_threshold:
      label: end_user_threshold
      value: '45000000'
    turnover_threshold:
      label: turnover_threshold
      value: '5000000000'
  outcome:
    label: Presumed to be a gatekeeper
    cite: Art. 3(2)
    all:
    - label: Entrenched position
      cite: Art. 3(2)(c)
      when: end_users_2 >= end_user_threshold and business_users_2 >= business_user_threshold and end_users_3 >= end_user_threshold and business_users_3 >= business_user_threshold
    - label: Important gateway
      cite: Art. 3(2)(b)
      when: end_users_1 >= end_user_threshold and business_users_1 >= business_user_threshold
    - label: Significant impact
      cite: Art. 3(2)(a)
      all:
      - label: Reach
        when: member_states >= 5
      - label: Size
        any:
        - label: Market value
          when: market_value >= 75000000000
        - label: Turnover
          when: turnover_1 >= turnover_threshold and turnover_2 >= turnover_threshold and turnover_3 >= turnover_threshold
