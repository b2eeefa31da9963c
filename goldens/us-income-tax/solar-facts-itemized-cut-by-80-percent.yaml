format: 1
verdict: right
expected: '336380'
predicted: '336380'
facts: |
  agent_(deduction1, kai)
  agent_(income1, kai)
  amount_(deduction1, 10000)
  amount_(income1, 900000)
  deduction_(deduction1)
  income_(income1)
  start_(deduction1, 2016-12-31)
  start_(income1, 2016-12-31)
inferred: |
  additional_rate(kai, 750)
  earned_income(income1, kai, 2016-12-31, 900000)
  exemption(kai)
  filing_status(kai, unmarried)
  gross_income(income1, kai, 2016-12-31, 900000)
  has_income(kai)
  itemized_deduction(deduction1, 2016-12-31, 10000)
  itemizes(kai)
  may_add(kai)
  on_return(kai)
  recent_year(2014)
  recent_year(2015)
  recent_year(2016)
  return_itemizes(kai)
  sum_of(deduction1, 2016, 2016-12-31, 10000)
  sum_of(income1, 2016, 2016-12-31, 900000)
  taxable_year(2016-01-01, 2016-12-31)
  taxpayer(kai)
