format: 1
verdict: right
expected: '3500'
predicted: '3500.00'
facts: |
  IncomeSource(tove_earnings)
  Person(tove)
  age(tove, 16)
  applied_in_time(tove)
  has_income(tove, tove_earnings)
  resident(tove)
  tenant(tove)
  yearly_amount(tove_earnings, 12400)
inferred: |
  ceiling(tove, 24000)
  entitled(tove)
  full_grant(tove, 3600)
  income_from(tove, tove_earnings, 12400)
  meets_age_test(tove)
  meets_income_test(tove)
  reduction_rate(tove, 0.25)
  threshold(tove, 12000)
  yearly_income(tove, 12400)
