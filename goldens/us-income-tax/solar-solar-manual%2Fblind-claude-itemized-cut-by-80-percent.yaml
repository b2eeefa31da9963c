format: 1
verdict: right
expected: '336380'
predicted: '336380'
facts: |
  agent_(d1, kai)
  agent_(i1, kai)
  amount_(d1, 10000)
  amount_(i1, 900000)
  deduction_(d1)
  income_(i1)
  start_(d1, 2016-12-31)
  start_(i1, 2016-12-31)
inferred: |
  additional_rate(kai, 750)
  earned_income(i1, kai, 2016-12-31, 900000)
  exemption(kai)
  filing_status(kai, unmarried)
  gross_income(i1, kai, 2016-12-31, 900000)
  has_income(kai)
  itemized_deduction(d1, 2016-12-31, 10000)
  itemizes(kai)
  may_add(kai)
  on_return(kai)
  recent_year(2014)
  recent_year(2015)
  recent_year(2016)
  return_itemizes(kai)
  sum_of(d1, 2016, 2016-12-31, 10000)
  sum_of(i1, 2016, 2016-12-31, 900000)
  taxable_year(2016-01-01, 2016-12-31)
  taxpayer(kai)
