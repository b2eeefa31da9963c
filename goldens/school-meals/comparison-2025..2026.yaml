format: 1
verdict: different
findings:
- direction: gain
  where: Test of householdSize, income
  changes:
  - threshold income <= householdSize * 7400 -> income <= householdSize * 7800
  when:
  - income above 7400 * householdSize, income at most 7800 * householdSize
  example: benefit = other · income = 7401 · householdSize = 1 · enrolled · age = 0 · not inCare · not boarder
- direction: loss
  where: Test of benefit
  changes:
  - 'removed benefit: asylum support'
  when:
  - benefit is asylum support
  example: enrolled · age = 0 · benefit = asylum support · income = 7801 · householdSize = 1 · not boarder · not inCare
compared:
  old:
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
  new:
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
          when: default(benefit in ["income support"], false)
        - label: Test of householdSize, income
          when: default(default(income, 0) <= householdSize * 7800, false)
        - label: Test of inCare
          when: default(inCare, false)
