format: 1
rules:
  nulls: omitted
  facts:
    age:
      type: integer
      min: '0'
    benefit:
      type: text
    boarder:
      type: boolean
      loose: 'true'
    enrolled:
      type: boolean
      loose: 'true'
    householdSize:
      type: integer
      min: '1'
    inCare:
      type: boolean
    income:
      type: number
      min: '0'
  outcome:
    label: Result
    all:
    - label: Test of age
      when: default(age, 0) < 19
    - label: Test of boarder
      when: not default(boarder, false)
    - label: Test of enrolled
      when: default(enrolled, false)
    - label: Tests of benefit, householdSize, inCare, income
      any:
      - label: Test of benefit
        when: default(benefit in ["income support", "asylum support"], false)
      - label: Test of householdSize, income
        when: default(default(income, 0) <= householdSize * 7400, false)
      - label: Test of inCare
        when: default(inCare, false)
