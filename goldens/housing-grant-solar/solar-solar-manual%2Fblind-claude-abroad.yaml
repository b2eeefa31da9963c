format: 1
verdict: right
expected: '0'
predicted: '0'
facts: |
  IncomeSource(yusuf_earnings)
  Person(yusuf)
  age(yusuf, 36)
  applied_in_time(yusuf)
  has_income(yusuf, yusuf_earnings)
  tenant(yusuf)
  yearly_amount(yusuf_earnings, 10000)
inferred: |
  ceiling(yusuf, 24000)
  income_from(yusuf, yusuf_earnings, 10000)
  meets_age_test(yusuf)
  meets_income_test(yusuf)
  threshold(yusuf, 12000)
  yearly_income(yusuf, 10000)
