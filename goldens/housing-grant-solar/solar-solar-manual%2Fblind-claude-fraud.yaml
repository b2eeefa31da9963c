format: 1
verdict: right
expected: '0'
predicted: '0'
facts: |
  IncomeSource(xenia_earnings)
  Person(xenia)
  age(xenia, 40)
  applied_in_time(xenia)
  convicted_of_benefit_fraud(xenia)
  has_income(xenia, xenia_earnings)
  resident(xenia)
  tenant(xenia)
  yearly_amount(xenia_earnings, 8000)
inferred: |
  ceiling(xenia, 24000)
  disqualified(xenia)
  income_from(xenia, xenia_earnings, 8000)
  meets_age_test(xenia)
  meets_income_test(xenia)
  threshold(xenia, 12000)
  yearly_income(xenia, 8000)
