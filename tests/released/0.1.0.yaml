# A project as this release stored it, file by file. It is model-written, and is never edited.
goldens/childcare-subsidy/comparison-2025..2026.yaml: |
  format: 1
  verdict: different
  findings:
  - direction: gain
    where: Income band
    changes:
    - 'edited row 1 (s. 2(a)): income < 30000 -> income < 32000'
    - 'edited row 2 (s. 2(b)): income >= 30000 -> income >= 32000'
    when:
    - income 30000 to below 32000, children 2 or more
    - income 30000 to below 32000, hours above 0
    example: income = 31999 · hours = 200 · single · children = 3 · care = nursery
  - direction: loss
    where: Hourly rate
    changes:
    - 'added row 1 (s. 3(1A)): 3 if Income band == "middle" and care == "after school"'
    when:
    - income 32000 or more, children 3 or more, care is after school, hours above 0
    - income 32000 to below 60000, care is after school, hours above 0
    example: income = 32000 · hours = 201 · single · care = after school
  compared:
    old:
      nulls: stated
      facts:
        care:
          type: choice
          of:
          - after school
          - childminder
          - nursery
        children:
          type: integer
          min: '1'
          max: '12'
        hours:
          type: number
          min: '0'
          max: '300'
        income:
          type: number
          min: '0'
        single:
          type: boolean
      define:
        band:
          label: Income band
          table:
            hit: unique
            rows:
            - when: income < 30000
              value: '"low"'
              note: s. 2(a)
            - when: income >= 30000 and income < 60000
              value: '"middle"'
              note: s. 2(b)
            - when: income >= 60000 and children >= 3
              value: '"middle"'
              note: s. 2(c)
            - when: income >= 60000 and children < 3
              value: '"high"'
              note: s. 2(d)
        rate:
          label: Hourly rate
          table:
            hit: first
            rows:
            - when: band == "low" and care == "nursery"
              value: '8'
              note: s. 3(1)
            - when: band == "low"
              value: '6.5'
              note: s. 3(2)
            - when: band == "middle"
              value: '4'
              note: s. 3(3)
            - when: 'true'
              value: '0'
              note: s. 3(4)
        subsidy:
          label: Monthly subsidy
          value: rate * min(hours, 200) + supplement
        supplement:
          label: Supplements
          table:
            hit: sum
            rows:
            - when: (band != "high" or band is null) and single
              value: '50'
              note: s. 4(1)
            - when: band == "low" and children > 1
              value: '25'
              note: s. 4(2)
            otherwise: '0'
      outcome: subsidy
    new:
      nulls: stated
      facts:
        care:
          type: choice
          of:
          - after school
          - childminder
          - nursery
        children:
          type: integer
          min: '1'
          max: '12'
        hours:
          type: number
          min: '0'
          max: '300'
        income:
          type: number
          min: '0'
        single:
          type: boolean
      define:
        band:
          label: Income band
          table:
            hit: unique
            rows:
            - when: income < 32000
              value: '"low"'
              note: s. 2(a)
            - when: income >= 32000 and income < 60000
              value: '"middle"'
              note: s. 2(b)
            - when: income >= 60000 and children >= 3
              value: '"middle"'
              note: s. 2(c)
            - when: income >= 60000 and children < 3
              value: '"high"'
              note: s. 2(d)
        rate:
          label: Hourly rate
          table:
            hit: first
            rows:
            - when: band == "middle" and care == "after school"
              value: '3'
              note: s. 3(1A)
            - when: band == "low" and care == "nursery"
              value: '8'
              note: s. 3(1)
            - when: band == "low"
              value: '6.5'
              note: s. 3(2)
            - when: band == "middle"
              value: '4'
              note: s. 3(3)
            - when: 'true'
              value: '0'
              note: s. 3(4)
        subsidy:
          label: Monthly subsidy
          value: rate * min(hours, 200) + supplement
        supplement:
          label: Supplements
          table:
            hit: sum
            rows:
            - when: (band != "high" or band is null) and single
              value: '50'
              note: s. 4(1)
            - when: band == "low" and children > 1
              value: '25'
              note: s. 4(2)
            otherwise: '0'
      outcome: subsidy
goldens/childcare-subsidy/version-2025.yaml: |
  format: 1
  rules:
    nulls: stated
    facts:
      care:
        type: choice
        of:
        - after school
        - childminder
        - nursery
      children:
        type: integer
        min: '1'
        max: '12'
      hours:
        type: number
        min: '0'
        max: '300'
      income:
        type: number
        min: '0'
      single:
        type: boolean
    define:
      band:
        label: Income band
        table:
          hit: unique
          rows:
          - when: income < 30000
            value: '"low"'
            note: s. 2(a)
          - when: income >= 30000 and income < 60000
            value: '"middle"'
            note: s. 2(b)
          - when: income >= 60000 and children >= 3
            value: '"middle"'
            note: s. 2(c)
          - when: income >= 60000 and children < 3
            value: '"high"'
            note: s. 2(d)
      rate:
        label: Hourly rate
        table:
          hit: first
          rows:
          - when: band == "low" and care == "nursery"
            value: '8'
            note: s. 3(1)
          - when: band == "low"
            value: '6.5'
            note: s. 3(2)
          - when: band == "middle"
            value: '4'
            note: s. 3(3)
          - when: 'true'
            value: '0'
            note: s. 3(4)
      subsidy:
        label: Monthly subsidy
        value: rate * min(hours, 200) + supplement
      supplement:
        label: Supplements
        table:
          hit: sum
          rows:
          - when: (band != "high" or band is null) and single
            value: '50'
            note: s. 4(1)
          - when: band == "low" and children > 1
            value: '25'
            note: s. 4(2)
          otherwise: '0'
    outcome: subsidy
goldens/childcare-subsidy/version-2026.yaml: |
  format: 1
  rules:
    nulls: stated
    facts:
      care:
        type: choice
        of:
        - after school
        - childminder
        - nursery
      children:
        type: integer
        min: '1'
        max: '12'
      hours:
        type: number
        min: '0'
        max: '300'
      income:
        type: number
        min: '0'
      single:
        type: boolean
    define:
      band:
        label: Income band
        table:
          hit: unique
          rows:
          - when: income < 32000
            value: '"low"'
            note: s. 2(a)
          - when: income >= 32000 and income < 60000
            value: '"middle"'
            note: s. 2(b)
          - when: income >= 60000 and children >= 3
            value: '"middle"'
            note: s. 2(c)
          - when: income >= 60000 and children < 3
            value: '"high"'
            note: s. 2(d)
      rate:
        label: Hourly rate
        table:
          hit: first
          rows:
          - when: band == "middle" and care == "after school"
            value: '3'
            note: s. 3(1A)
          - when: band == "low" and care == "nursery"
            value: '8'
            note: s. 3(1)
          - when: band == "low"
            value: '6.5'
            note: s. 3(2)
          - when: band == "middle"
            value: '4'
            note: s. 3(3)
          - when: 'true'
            value: '0'
            note: s. 3(4)
      subsidy:
        label: Monthly subsidy
        value: rate * min(hours, 200) + supplement
      supplement:
        label: Supplements
        table:
          hit: sum
          rows:
          - when: (band != "high" or band is null) and single
            value: '50'
            note: s. 4(1)
          - when: band == "low" and children > 1
            value: '25'
            note: s. 4(2)
          otherwise: '0'
    outcome: subsidy
goldens/code/comparison-old..new.yaml: |
  format: 1
  old: c11ec27177bb9c49
  new: 1edddf5510a5527f
  examples:
  - - 'gain: false -> true'
    - 'example: age = 17'
    - 'around it: age from 16 up to 17'
goldens/code/version-new.yaml: |
  format: 1
  parts:
    facts: 44ce9f29cdfb3755
    function: ages:new
    module ages: f4e7690b86285379
  decisions:
  - - age = 14
    - 'false'
  - - age = 15
    - 'false'
  - - age = 16
    - 'true'
  - - age = 17
    - 'true'
  - - age = 18
    - 'true'
  - - age = 19
    - 'true'
goldens/code/version-old.yaml: |
  format: 1
  parts:
    facts: 44ce9f29cdfb3755
    function: ages:old
    module ages: f4e7690b86285379
  decisions:
  - - age = 14
    - 'false'
  - - age = 15
    - 'false'
  - - age = 16
    - 'false'
  - - age = 17
    - 'false'
  - - age = 18
    - 'true'
  - - age = 19
    - 'true'
goldens/library-card/comparison-2025..2026.yaml: |
  format: 1
  verdict: different
  findings:
  - direction: gain
    where: Senior
    changes:
    - threshold age >= 67 -> age >= 66
    when:
    - age 66
    example: age = 66 · Lives in the district · Not barred · not Receives a disability benefit
    approved:
      by: Ada
      reason: Meant
  - direction: gain
    where: Young
    changes:
    - threshold age < 18 -> age < 21
    when:
    - age 18 to 20
    example: age = 18 · Lives in the district · Not barred · not Receives a disability benefit
  compared:
    old:
      facts:
        age:
          type: integer
          label: Age of the applicant
          min: '0'
      outcome:
        label: The card is free
        cite: s. 1
        all:
        - label: Ground for a free card
          cite: s. 1(1)
          any:
          - Receives a disability benefit
          - label: Senior
            cite: s. 1(1)(b)
            when: age >= 67
          - label: Young
            cite: s. 1(1)(a)
            when: age < 18
        - Lives in the district
        - label: Not barred
          cite: s. 1(2)
          none:
          - Has unpaid fines
    new:
      facts:
        age:
          type: integer
          label: Age of the applicant
          min: '0'
      outcome:
        label: The card is free
        cite: s. 1
        all:
        - label: Ground for a free card
          cite: s. 1(1)
          any:
          - Receives a disability benefit
          - label: Senior
            cite: s. 1(1)(b)
            when: age >= 66
          - label: Young
            cite: s. 1(1)(a)
            when: age < 21
        - Lives in the district
        - label: Not barred
          cite: s. 1(2)
          none:
          - Has unpaid fines
goldens/library-card/version-2025.yaml: |
  format: 1
  text: |
    Section 1. Free library card
    (1) A person who lives in the district gets a library card free of charge if the person
    (a) is under 18;
    (b) is aged 67 or over; or
    (c) receives a disability benefit.
    (2) No free card is issued to a person who has unpaid fines.
  rules:
    facts:
      age:
        type: integer
        label: Age of the applicant
        min: '0'
    outcome:
      label: The card is free
      cite: s. 1
      all:
      - label: Ground for a free card
        cite: s. 1(1)
        any:
        - Receives a disability benefit
        - label: Senior
          cite: s. 1(1)(b)
          when: age >= 67
        - label: Young
          cite: s. 1(1)(a)
          when: age < 18
      - Lives in the district
      - label: Not barred
        cite: s. 1(2)
        none:
        - Has unpaid fines
goldens/library-card/version-2026.yaml: |
  format: 1
  approvals:
  - about: finding
    key: Senior
    direction: gain
    asked: In some cases “The card is free” newly holds, because the test for “Senior” went from age ≥ 67 to age ≥ 66.
    by: Ada
    reason: Meant
  text: |
    Section 1. Free library card
    (1) A person who lives in the district gets a library card free of charge if the person
    (a) is under 21;
    (b) is aged 67 or over; or
    (c) receives a disability benefit.
    (2) No free card is issued to a person who has unpaid fines.
  rules:
    facts:
      age:
        type: integer
        label: Age of the applicant
        min: '0'
    outcome:
      label: The card is free
      cite: s. 1
      all:
      - label: Ground for a free card
        cite: s. 1(1)
        any:
        - Receives a disability benefit
        - label: Senior
          cite: s. 1(1)(b)
          when: age >= 66
        - label: Young
          cite: s. 1(1)(a)
          when: age < 21
      - Lives in the district
      - label: Not barred
        cite: s. 1(2)
        none:
        - Has unpaid fines
goldens/recordings/solar-extract-70f409bc7e70297d120a.json: |
  {
    "format": 1,
    "request": {
      "model": "manual/blind-claude",
      "prompt": "solar-extract",
      "prompts/correction-schema.md": "49dd33ba08f02a3c18bf",
      "prompts/solar-extract.md": "2e7a4db16d3ee32e8cb8",
      "reply schema": "f0a53b7e99faa014ec40",
      "sample": "1",
      "variable question": "2d6a5f959e8441e58a6e",
      "variable text": "2788cb0432e52dbeebea",
      "variable vocabulary": "dc867d9354c37f46c219"
    },
    "usage": {
      "calls": 1,
      "input_tokens": null,
      "output_tokens": null,
      "cost": null,
      "milliseconds": null
    },
    "reply": [
      "{\"subject\":\"sam\",\"year\":null,\"assertions\":[",
      "{\"facts\":\"Person(sam); age(sam, 33); resident(sam); tenant(sam)\",\"confidence\":1,\"explanation\":\"A resident tenant of 33. He applied a week late, so applied_in_time is left out.\"},",
      "{\"facts\":\"IncomeSource(sam_income); has_income(sam, sam_income); yearly_amount(sam_income, 11000)\",\"confidence\":1,\"explanation\":\"He has 11,000 a year.\"}],\"unexpressed\":[]}"
    ]
  }
goldens/tax/solar-facts-al.yaml: |
  format: 1
  verdict: right
  expected: '10'
  predicted: '10'
  facts: |
    age(al, 30)
  inferred: |
    adult(al)
goldens/tax/solar_version-current.yaml: |
  format: 1
  digest: 7fadc692f862ac078a65c12be29854c73f0c22cf4dc1d7d30d97830422a2ff16
  parts:
    interpreter: 1792d7d1
    properties: 66acf736
    rule adult: 62db3714
provisions/childcare-subsidy/2025.dmn: |
  <?xml version="1.0" encoding="UTF-8"?>
  <definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" name="Childcare subsidy 2025" namespace="https://example.org/childcare">
    <itemDefinition name="tIncome"><typeRef>number</typeRef><allowedValues><text>&gt;= 0</text></allowedValues></itemDefinition>
    <itemDefinition name="tChildren"><typeRef>integer</typeRef><allowedValues><text>[1..12]</text></allowedValues></itemDefinition>
    <itemDefinition name="tHours"><typeRef>number</typeRef><allowedValues><text>[0..300]</text></allowedValues></itemDefinition>
    <itemDefinition name="tCare"><typeRef>string</typeRef><allowedValues><text>"nursery", "childminder", "after school"</text></allowedValues></itemDefinition>
    <inputData id="income" name="income"><variable name="income" typeRef="tIncome"/></inputData>
    <inputData id="children" name="children"><variable name="children" typeRef="tChildren"/></inputData>
    <inputData id="hours" name="hours"><variable name="hours" typeRef="tHours"/></inputData>
    <inputData id="care" name="care"><variable name="care" typeRef="tCare"/></inputData>
    <inputData id="single" name="single"><variable name="single" typeRef="boolean"/></inputData>
    <decision id="band" name="Income band">
      <variable name="band" typeRef="string"/>
      <informationRequirement><requiredInput href="#income"/></informationRequirement>
      <informationRequirement><requiredInput href="#children"/></informationRequirement>
      <decisionTable hitPolicy="UNIQUE">
        <input><inputExpression typeRef="number"><text>income</text></inputExpression></input>
        <input><inputExpression typeRef="integer"><text>children</text></inputExpression></input>
        <output typeRef="string"/>
        <rule>
          <description>s. 2(a)</description>
          <inputEntry><text>&lt; 30000</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>"low"</text></outputEntry>
        </rule>
        <rule>
          <description>s. 2(b)</description>
          <inputEntry><text>[30000..60000)</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>"middle"</text></outputEntry>
        </rule>
        <rule>
          <description>s. 2(c)</description>
          <inputEntry><text>&gt;= 60000</text></inputEntry>
          <inputEntry><text>&gt;= 3</text></inputEntry>
          <outputEntry><text>"middle"</text></outputEntry>
        </rule>
        <rule>
          <description>s. 2(d)</description>
          <inputEntry><text>&gt;= 60000</text></inputEntry>
          <inputEntry><text>&lt; 3</text></inputEntry>
          <outputEntry><text>"high"</text></outputEntry>
        </rule>
      </decisionTable>
    </decision>
    <decision id="rate" name="Hourly rate">
      <variable name="rate" typeRef="number"/>
      <informationRequirement><requiredDecision href="#band"/></informationRequirement>
      <informationRequirement><requiredInput href="#care"/></informationRequirement>
      <decisionTable hitPolicy="FIRST">
        <input><inputExpression typeRef="string"><text>band</text></inputExpression></input>
        <input><inputExpression typeRef="string"><text>care</text></inputExpression></input>
        <output typeRef="number"/>
        <rule>
          <description>s. 3(1)</description>
          <inputEntry><text>"low"</text></inputEntry>
          <inputEntry><text>"nursery"</text></inputEntry>
          <outputEntry><text>8</text></outputEntry>
        </rule>
        <rule>
          <description>s. 3(2)</description>
          <inputEntry><text>"low"</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>6.5</text></outputEntry>
        </rule>
        <rule>
          <description>s. 3(3)</description>
          <inputEntry><text>"middle"</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>4</text></outputEntry>
        </rule>
        <rule>
          <description>s. 3(4)</description>
          <inputEntry><text>-</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>0</text></outputEntry>
        </rule>
      </decisionTable>
    </decision>
    <decision id="supplement" name="Supplements">
      <variable name="supplement" typeRef="number"/>
      <informationRequirement><requiredDecision href="#band"/></informationRequirement>
      <informationRequirement><requiredInput href="#children"/></informationRequirement>
      <informationRequirement><requiredInput href="#single"/></informationRequirement>
      <decisionTable hitPolicy="COLLECT" aggregation="SUM">
        <input><inputExpression typeRef="string"><text>band</text></inputExpression></input>
        <input><inputExpression typeRef="integer"><text>children</text></inputExpression></input>
        <input><inputExpression typeRef="boolean"><text>single</text></inputExpression></input>
        <output typeRef="number"><defaultOutputEntry><text>0</text></defaultOutputEntry></output>
        <rule>
          <description>s. 4(1)</description>
          <inputEntry><text>not("high")</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <inputEntry><text>true</text></inputEntry>
          <outputEntry><text>50</text></outputEntry>
        </rule>
        <rule>
          <description>s. 4(2)</description>
          <inputEntry><text>"low"</text></inputEntry>
          <inputEntry><text>&gt; 1</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>25</text></outputEntry>
        </rule>
      </decisionTable>
    </decision>
    <decision id="subsidy" name="Monthly subsidy">
      <variable name="subsidy" typeRef="number"/>
      <informationRequirement><requiredDecision href="#rate"/></informationRequirement>
      <informationRequirement><requiredInput href="#hours"/></informationRequirement>
      <informationRequirement><requiredDecision href="#supplement"/></informationRequirement>
      <literalExpression><text>rate * min(hours, 200) + supplement</text></literalExpression>
    </decision>
  </definitions>
provisions/childcare-subsidy/2026.dmn: |
  <?xml version="1.0" encoding="UTF-8"?>
  <definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" name="Childcare subsidy 2026" namespace="https://example.org/childcare">
    <itemDefinition name="tIncome"><typeRef>number</typeRef><allowedValues><text>&gt;= 0</text></allowedValues></itemDefinition>
    <itemDefinition name="tChildren"><typeRef>integer</typeRef><allowedValues><text>[1..12]</text></allowedValues></itemDefinition>
    <itemDefinition name="tHours"><typeRef>number</typeRef><allowedValues><text>[0..300]</text></allowedValues></itemDefinition>
    <itemDefinition name="tCare"><typeRef>string</typeRef><allowedValues><text>"nursery", "childminder", "after school"</text></allowedValues></itemDefinition>
    <inputData id="income" name="income"><variable name="income" typeRef="tIncome"/></inputData>
    <inputData id="children" name="children"><variable name="children" typeRef="tChildren"/></inputData>
    <inputData id="hours" name="hours"><variable name="hours" typeRef="tHours"/></inputData>
    <inputData id="care" name="care"><variable name="care" typeRef="tCare"/></inputData>
    <inputData id="single" name="single"><variable name="single" typeRef="boolean"/></inputData>
    <decision id="band" name="Income band">
      <variable name="band" typeRef="string"/>
      <informationRequirement><requiredInput href="#income"/></informationRequirement>
      <informationRequirement><requiredInput href="#children"/></informationRequirement>
      <decisionTable hitPolicy="UNIQUE">
        <input><inputExpression typeRef="number"><text>income</text></inputExpression></input>
        <input><inputExpression typeRef="integer"><text>children</text></inputExpression></input>
        <output typeRef="string"/>
        <rule>
          <description>s. 2(a)</description>
          <inputEntry><text>&lt; 32000</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>"low"</text></outputEntry>
        </rule>
        <rule>
          <description>s. 2(b)</description>
          <inputEntry><text>[32000..60000)</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>"middle"</text></outputEntry>
        </rule>
        <rule>
          <description>s. 2(c)</description>
          <inputEntry><text>&gt;= 60000</text></inputEntry>
          <inputEntry><text>&gt;= 3</text></inputEntry>
          <outputEntry><text>"middle"</text></outputEntry>
        </rule>
        <rule>
          <description>s. 2(d)</description>
          <inputEntry><text>&gt;= 60000</text></inputEntry>
          <inputEntry><text>&lt; 3</text></inputEntry>
          <outputEntry><text>"high"</text></outputEntry>
        </rule>
      </decisionTable>
    </decision>
    <decision id="rate" name="Hourly rate">
      <variable name="rate" typeRef="number"/>
      <informationRequirement><requiredDecision href="#band"/></informationRequirement>
      <informationRequirement><requiredInput href="#care"/></informationRequirement>
      <decisionTable hitPolicy="FIRST">
        <input><inputExpression typeRef="string"><text>band</text></inputExpression></input>
        <input><inputExpression typeRef="string"><text>care</text></inputExpression></input>
        <output typeRef="number"/>
        <rule>
          <description>s. 3(1A)</description>
          <inputEntry><text>"middle"</text></inputEntry>
          <inputEntry><text>"after school"</text></inputEntry>
          <outputEntry><text>3</text></outputEntry>
        </rule>
        <rule>
          <description>s. 3(1)</description>
          <inputEntry><text>"low"</text></inputEntry>
          <inputEntry><text>"nursery"</text></inputEntry>
          <outputEntry><text>8</text></outputEntry>
        </rule>
        <rule>
          <description>s. 3(2)</description>
          <inputEntry><text>"low"</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>6.5</text></outputEntry>
        </rule>
        <rule>
          <description>s. 3(3)</description>
          <inputEntry><text>"middle"</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>4</text></outputEntry>
        </rule>
        <rule>
          <description>s. 3(4)</description>
          <inputEntry><text>-</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>0</text></outputEntry>
        </rule>
      </decisionTable>
    </decision>
    <decision id="supplement" name="Supplements">
      <variable name="supplement" typeRef="number"/>
      <informationRequirement><requiredDecision href="#band"/></informationRequirement>
      <informationRequirement><requiredInput href="#children"/></informationRequirement>
      <informationRequirement><requiredInput href="#single"/></informationRequirement>
      <decisionTable hitPolicy="COLLECT" aggregation="SUM">
        <input><inputExpression typeRef="string"><text>band</text></inputExpression></input>
        <input><inputExpression typeRef="integer"><text>children</text></inputExpression></input>
        <input><inputExpression typeRef="boolean"><text>single</text></inputExpression></input>
        <output typeRef="number"><defaultOutputEntry><text>0</text></defaultOutputEntry></output>
        <rule>
          <description>s. 4(1)</description>
          <inputEntry><text>not("high")</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <inputEntry><text>true</text></inputEntry>
          <outputEntry><text>50</text></outputEntry>
        </rule>
        <rule>
          <description>s. 4(2)</description>
          <inputEntry><text>"low"</text></inputEntry>
          <inputEntry><text>&gt; 1</text></inputEntry>
          <inputEntry><text>-</text></inputEntry>
          <outputEntry><text>25</text></outputEntry>
        </rule>
      </decisionTable>
    </decision>
    <decision id="subsidy" name="Monthly subsidy">
      <variable name="subsidy" typeRef="number"/>
      <informationRequirement><requiredDecision href="#rate"/></informationRequirement>
      <informationRequirement><requiredInput href="#hours"/></informationRequirement>
      <informationRequirement><requiredDecision href="#supplement"/></informationRequirement>
      <literalExpression><text>rate * min(hours, 200) + supplement</text></literalExpression>
    </decision>
  </definitions>
provisions/childcare-subsidy/provision.yaml: |
  title: Childcare subsidy
  consequence: The monthly amount of the childcare subsidy
  note: An invented law in DMN, model-written. The amendment widens the low band, and cuts one rate.
  versions:
    "2025": 2025.dmn
    "2026": 2026.dmn
  comparisons:
    - old: "2025"
      new: "2026"
      gains: 30000 <= income < 32000
      losses: care == "after school"
  cases:
    - name: single parent at the edge
      facts: {income: 31000, children: 2, hours: 100, care: nursery, single: true}
      expect: {"2025": 450, "2026": 875}
provisions/code/ages.py: |
  def old(age):
      return age >= 18


  def new(age):
      return age >= 16
provisions/code/provision.yaml: |
  facts: {age: {type: integer, min: 14, max: 19}}
  versions: {old: {python: "ages:old"}, new: {python: "ages:new"}}
  comparisons: [{old: old, new: new}]
provisions/library-card/2025.txt: |
  Section 1. Free library card
  (1) A person who lives in the district gets a library card free of charge if the person
  (a) is under 18;
  (b) is aged 67 or over; or
  (c) receives a disability benefit.
  (2) No free card is issued to a person who has unpaid fines.
provisions/library-card/2025.yaml: |
  # yaml-language-server: $schema=../../schemas/rules.json
  facts:
    age: {type: integer, min: 0, label: Age of the applicant}
  outcome:
    label: The card is free
    cite: s. 1
    all:
      - Lives in the district
      - label: Ground for a free card
        cite: s. 1(1)
        any:
          - label: Young
            cite: s. 1(1)(a)
            when: age < 18
          - label: Senior
            cite: s. 1(1)(b)
            when: age >= 67
          - Receives a disability benefit
      - label: Not barred
        cite: s. 1(2)
        none:
          - Has unpaid fines
provisions/library-card/2026.txt: |
  Section 1. Free library card
  (1) A person who lives in the district gets a library card free of charge if the person
  (a) is under 21;
  (b) is aged 67 or over; or
  (c) receives a disability benefit.
  (2) No free card is issued to a person who has unpaid fines.
provisions/library-card/2026.yaml: |
  # yaml-language-server: $schema=../../schemas/rules.json
  facts:
    age: {type: integer, min: 0, label: Age of the applicant}
  outcome:
    label: The card is free
    cite: s. 1
    all:
      - Lives in the district
      - label: Ground for a free card
        cite: s. 1(1)
        any:
          - label: Young
            cite: s. 1(1)(a)
            when: age < 21
          - label: Senior
            cite: s. 1(1)(b)
            when: age >= 66
          - Receives a disability benefit
      - label: Not barred
        cite: s. 1(2)
        none:
          - Has unpaid fines
provisions/library-card/provision.yaml: |
  # yaml-language-server: $schema=../../schemas/spec.json
  title: Free library card
  consequence: The applicant gets a library card free of charge
  note: An invented law, model-written as an example.
  versions:
    "2025": {rules: 2025.yaml, text: 2025.txt}
    "2026": {rules: 2026.yaml, text: 2026.txt}
  comparisons:
    - old: "2025"
      new: "2026"
      # What the amendment is meant to do. No approval can waive it.
      losses: never
  cases:
    - name: student
      facts: {age: 19, Lives in the district: true, Has unpaid fines: false, Receives a disability benefit: false}
      expect: {"2025": false, "2026": true}
  properties:
    - name: residents only
      always: not outcome or holds("Lives in the district")
provisions/tax/cases.jsonl: |
  {"id": "al", "answer": 10, "assertions": [{"predicate": "age", "args": ["al", 30]}]}
provisions/tax/interpreter.py: |
  def calculate(abox, subject, year):
      return 5 * len(abox["assertions"])
provisions/tax/provision.yaml: |
  solar: {}
provisions/tax/tbox.yaml: |
  properties: [{name: age, arguments: [Thing, integer]}]
  rules: [{id: adult, when: "age(P, A) and A >= 18", then: adult(P)}]
pytest.ini: |
  # This file marks the root of the project, beyond which no spec may read.
  [pytest]
