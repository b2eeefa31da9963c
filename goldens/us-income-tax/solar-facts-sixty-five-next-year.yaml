format: 1
verdict: right
expected: '2250'
predicted: '2250'
facts: |
  agent_(birth1, omar)
  agent_(income1, omar)
  amount_(income1, 20000)
  birth_(birth1)
  income_(income1)
  start_(birth1, 1952-01-02)
  start_(income1, 2016-12-31)
inferred: |
  additional_rate(omar, 750)
  born(omar, 1952-01-02)
  earned_income(income1, omar, 2016-12-31, 20000)
  exemption(omar)
  filing_status(omar, unmarried)
  gross_income(income1, omar, 2016-12-31, 20000)
  has_income(omar)
  may_add(omar)
  on_return(omar)
  recent_year(2014)
  recent_year(2015)
  recent_year(2016)
  sum_of(income1, 2016, 2016-12-31, 20000)
  taxable_year(2016-01-01, 2016-12-31)
  taxpayer(omar)
