format: 1
verdict: right
expected: '600'
predicted: '600.00'
facts: |
  IncomeSource(vera_earnings)
  Person(vera)
  age(vera, 29)
  applied_in_time(vera)
  has_income(vera, vera_earnings)
  resident(vera)
  tenant(vera)
  yearly_amount(vera_earnings, 24000)
inferred: |
  ceiling(vera, 24000)
  entitled(vera)
  full_grant(vera, 3600)
  income_from(vera, vera_earnings, 24000)
  meets_age_test(vera)
  meets_income_test(vera)
  reduction_rate(vera, 0.25)
  threshold(vera, 12000)
  yearly_income(vera, 24000)
