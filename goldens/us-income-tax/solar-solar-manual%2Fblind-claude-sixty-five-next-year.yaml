format: 1
verdict: right
expected: '2250'
predicted: '2250'
facts: |
  agent_(b1, omar)
  agent_(i1, omar)
  amount_(i1, 20000)
  birth_(b1)
  income_(i1)
  start_(b1, 1952-01-02)
  start_(i1, 2016-12-31)
inferred: |
  additional_rate(omar, 750)
  born(omar, 1952-01-02)
  earned_income(i1, omar, 2016-12-31, 20000)
  exemption(omar)
  filing_status(omar, unmarried)
  gross_income(i1, omar, 2016-12-31, 20000)
  has_income(omar)
  may_add(omar)
  on_return(omar)
  recent_year(2014)
  recent_year(2015)
  recent_year(2016)
  sum_of(i1, 2016, 2016-12-31, 20000)
  taxable_year(2016-01-01, 2016-12-31)
  taxpayer(omar)
