# Model-written by `lawtest solar build`, which may replace this file and the interpreter until either is edited:
# f772a5f845299f404ee3ad231053f72aa46c1dae74302011bcab25c7892387e1
description: 'Housing Grant Act, as amended in 2026, ss. 4 and 5: who is entitled to the housing grant, and its yearly amount.'
usage: 'Make the person asked about a Person and state their age, whether they applied in time, whether they are resident, and how they hold the home they live in (owns_home or tenant, never both). Owning any other home is owns_another_home, and does not make a tenant owns_home. For each job, pension or other income make a separate IncomeSource, even where amounts are equal, link it with has_income and give its yearly_amount. Do not add sources up. If only a total is given, state it as one source; never state both a total and its parts. State no source for a person with no income. Attach income only to the person who receives it. Yes-or-no facts are false unless stated: state each one that the case says or clearly implies, and leave out those that it denies. Where the case is silent on another home or a fraud conviction, state neither. Do not invent ages or amounts.'
classes:
- name: Person
  description: An individual, such as the one whose housing grant is in question.
- name: IncomeSource
  description: One source of one person's income, such as a job or a pension. Each source is a separate individual, even if two pay the same amount.
properties:
- name: applied_in_time
  arguments:
  - Person
  description: The person applied within the time allowed. s. 4(1)(a).
- name: age
  arguments:
  - Person
  - integer
  description: Age in completed years. s. 4(1)(b).
  single: true
- name: resident
  arguments:
  - Person
  description: The person is resident (lives) in the country. s. 4(1)(c).
- name: has_income
  arguments:
  - Person
  - IncomeSource
  description: The person receives income from this source. s. 4(1)(d), 5(2).
- name: yearly_amount
  arguments:
  - IncomeSource
  - decimal
  description: What the source pays, in currency units a year. s. 4(1)(d), 5(2).
  single: true
- name: owns_home
  arguments:
  - Person
  description: The person owns the home that they live in. s. 4(2).
- name: tenant
  arguments:
  - Person
  description: The person rents the home that they live in. s. 4(2).
- name: owns_another_home
  arguments:
  - Person
  description: The person owns a home other than the one that they live in, such as a holiday cottage, whether they own or rent the one that they live in. s. 4(3).
- name: convicted_of_benefit_fraud
  arguments:
  - Person
  description: The person has been convicted of benefit fraud at any time; a charge, or a conviction for something else, is not enough. s. 4(3).
- name: income_from
  arguments:
  - Person
  - IncomeSource
  - decimal
  description: The yearly amount that the person receives from this source. s. 4(1)(d), 5(2).
  single: true
  inferred: true
- name: yearly_income
  arguments:
  - Person
  - decimal
  description: The sum of the yearly amounts of all the person's income sources. s. 4(1)(d), 5(2).
  single: true
  inferred: true
- name: ceiling
  arguments:
  - Person
  - decimal
  description: 'The yearly income ceiling: 20,000 for a person who owns their home, 24,000 for a tenant. s. 4(2).'
  single: true
  inferred: true
- name: meets_age_test
  arguments:
  - Person
  description: The person is aged 16 or over. s. 4(1)(b).
  inferred: true
- name: meets_income_test
  arguments:
  - Person
  description: Yearly income is at most the ceiling. s. 4(1)(d).
  inferred: true
- name: disqualified
  arguments:
  - Person
  description: The person owns another home or has been convicted of benefit fraud. s. 4(3).
  inferred: true
- name: entitled
  arguments:
  - Person
  description: The person meets all the conditions of s. 4(1) and is not barred by s. 4(3). If so, the yearly grant is full_grant less reduction_rate times the excess, if any, of yearly_income over threshold; otherwise it is 0.
  inferred: true
- name: full_grant
  arguments:
  - Person
  - decimal
  description: An entitled person's grant before reduction, in currency units a year. s. 5(1).
  single: true
  inferred: true
- name: reduction_rate
  arguments:
  - Person
  - decimal
  description: The fraction of income above the threshold by which an entitled person's grant is reduced. s. 5(2).
  single: true
  inferred: true
- name: threshold
  arguments:
  - Person
  - decimal
  description: 'The yearly income above which the grant is reduced: the ceiling less 12,000. s. 5(3).'
  single: true
  inferred: true
rules:
- id: income_from_source
  when: has_income(P, S) and yearly_amount(S, A)
  then: income_from(P, S, A)
  cite: s. 4(1)(d), 5(2)
- id: total_income
  when: Person(P) and I == sum(A, income_from(P, _, A))
  then: yearly_income(P, I)
  cite: s. 4(1)(d), 5(2)
- id: age_test
  when: age(P, A) and A >= 16
  then: meets_age_test(P)
  cite: s. 4(1)(b)
- id: ceiling_owner
  when: owns_home(P)
  then: ceiling(P, 20000)
  cite: s. 4(2)
- id: ceiling_tenant
  when: tenant(P) and not owns_home(P)
  then: ceiling(P, 24000)
  cite: s. 4(2)
- id: income_test
  when: yearly_income(P, I) and ceiling(P, C) and I <= C
  then: meets_income_test(P)
  cite: s. 4(1)(d)
- id: bar_other_home
  when: owns_another_home(P)
  then: disqualified(P)
  cite: s. 4(3)
- id: bar_fraud
  when: convicted_of_benefit_fraud(P)
  then: disqualified(P)
  cite: s. 4(3)
- id: entitlement
  when: applied_in_time(P) and meets_age_test(P) and resident(P) and meets_income_test(P) and not disqualified(P)
  then: entitled(P)
  cite: s. 4(1), (3)
- id: full_grant
  when: entitled(P)
  then: full_grant(P, 3600)
  cite: s. 5(1)
- id: reduction_rate
  when: entitled(P)
  then: reduction_rate(P, 0.25)
  cite: s. 5(2)
- id: threshold
  when: ceiling(P, C) and T == C - 12000
  then: threshold(P, T)
  cite: s. 5(3)
contracts:
- when: has_income(P, S)
  requires: yearly_amount(S, _)
  description: Every income source needs its yearly amount.
- when: yearly_amount(S, _)
  requires: has_income(_, S)
  description: Every amount must be linked to the person who receives it.
- when: owns_home(P)
  excludes: tenant(P)
  description: A person either owns or rents the home they live in. Owning a different home is owns_another_home.
- when: asked_about(P) and applied_in_time(P) and resident(P)
  requires: age(P, _)
  description: A resident who applied in time cannot be assessed without an age.
- when: asked_about(P) and applied_in_time(P) and resident(P)
  requires: owns_home(P) or tenant(P)
  description: The ceiling depends on whether the applicant owns or rents their home.
