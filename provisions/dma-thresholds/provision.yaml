title: Digital Markets Act Art. 3(2), the thresholds
consequence: The undertaking is presumed to be a gatekeeper
source: https://eur-lex.europa.eu/eli/reg/2022/1925/oj
note: Model-written and not legal advice. The version "what-if" is an invented amendment.
versions:
  "2022": {rules: 2022.yaml}
  what-if: {rules: what-if.yaml}
comparisons:
  - old: "2022"
    new: what-if
    gains: market_value < 75_000_000_000
    losses: member_states < 5
cases: cases.csv
properties:
  - name: growth never lifts the presumption
    never_decreases:
      value: outcome
      with: end_users_1
