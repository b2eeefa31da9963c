format: 1
verdict: right
expected: '2600'
predicted: '2600.00'
facts: |
  IncomeSource(wim_pay)
  Person(wim)
  age(wim, 51)
  applied_in_time(wim)
  has_income(wim, wim_pay)
  owns_home(wim)
  resident(wim)
  yearly_amount(wim_pay, 12000)
inferred: |
  ceiling(wim, 20000)
  entitled(wim)
  full_grant(wim, 3600)
  income_from(wim, wim_pay, 12000)
  meets_age_test(wim)
  meets_income_test(wim)
  reduction_rate(wim, 0.25)
  threshold(wim, 8000)
  yearly_income(wim, 12000)
