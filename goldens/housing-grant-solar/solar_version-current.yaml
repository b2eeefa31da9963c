format: 1
digest: 7d48d9fff66836267c9b620d9cb4135f6eb1863b6419fa291cd6a63679cf99e5
text: 7b2f941079a098b4954d2bca77ad000ada3e95a58bcd96ea084c02774210cd03
parts:
  classes: a0e3594a
  contracts: 4bc467ba
  description: 2fbfe312
  interpreter: ce5384ee
  properties: e78a51e6
  rule age_test: 9d14289b
  rule bar_fraud: 79a78183
  rule bar_other_home: 1e8efc51
  rule ceiling_owner: 75a8ac1f
  rule ceiling_tenant: 0fcd8c13
  rule entitlement: a377105d
  rule full_grant: cb5bef42
  rule income_from_source: d9c2c53f
  rule income_test: 82a2e04b
  rule reduction_rate: 16d5a608
  rule threshold: 37aba99d
  rule total_income: e4feee5f
  usage: 76242d63
