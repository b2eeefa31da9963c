format: 1
verdict: right
expected: '0'
predicted: '0'
facts: |
  IncomeSource(ugo_income)
  Person(ugo)
  age(ugo, 15)
  applied_in_time(ugo)
  has_income(ugo, ugo_income)
  resident(ugo)
  tenant(ugo)
  yearly_amount(ugo_income, 2000)
inferred: |
  ceiling(ugo, 24000)
  income_from(ugo, ugo_income, 2000)
  meets_income_test(ugo)
  threshold(ugo, 12000)
  yearly_income(ugo, 2000)
