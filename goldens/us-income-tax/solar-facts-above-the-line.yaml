format: 1
verdict: right
expected: '79804'
predicted: '79804'
facts: |
  agent_(deduction1, ned)
  agent_(income1, ned)
  amount_(deduction1, 7000)
  amount_(income1, 262000)
  deduction_(deduction1)
  income_(income1)
  start_(deduction1, 2026-12-31)
  start_(income1, 2026-12-31)
  type_(deduction1, "above the line")
inferred: |
  above_the_line(deduction1)
  additional_rate(ned, 750)
  adjustment(deduction1, 2026-12-31, 7000)
  earned_income(income1, ned, 2026-12-31, 262000)
  exemption(ned)
  filing_status(ned, unmarried)
  gross_income(income1, ned, 2026-12-31, 262000)
  has_income(ned)
  may_add(ned)
  on_return(ned)
  recent_year(2024)
  recent_year(2025)
  recent_year(2026)
  sum_of(deduction1, 2026, 2026-12-31, 7000)
  sum_of(income1, 2026, 2026-12-31, 262000)
  taxable_year(2026-01-01, 2026-12-31)
  taxpayer(ned)
