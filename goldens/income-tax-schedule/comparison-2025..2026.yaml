format: 1
verdict: different
findings:
- direction: gain
  where: Rates for joint filers
  changes:
  - 'formula the rate from 0: 0.15 -> 0.12'
  - 'formula the rate from 200000: 0.4 -> 0.45'
  when:
  - status is joint, income above 254000
  example: income = 254020 · status = joint · children = 0
- direction: gain
  where: Rates for single filers
  changes:
  - 'formula the rate from 0: 0.15 -> 0.12'
  - 'formula the rate from 150000: 0.4 -> 0.45'
  when:
  - status is single, income above 177000
  example: income = 177010 · status = single · children = 10
- direction: loss
  where: Rates for joint filers
  changes:
  - 'formula the rate from 0: 0.15 -> 0.12'
  - 'formula the rate from 200000: 0.4 -> 0.45'
  when:
  - status is joint, income below 254000, income above about 3571.43 * children + 47214.29
  - status is joint, income below 254000, income above about 6666.67 * children + 24000
  example: income = 144001 · status = joint · children = 0
- direction: loss
  where: Rates for single filers
  changes:
  - 'formula the rate from 0: 0.15 -> 0.12'
  - 'formula the rate from 150000: 0.4 -> 0.45'
  when:
  - status is single, income below 177000, income above about 3571.43 * children + 23607.14
  - status is single, income below 177000, income above about 6666.67 * children + 12000
  example: income = 66161 · status = single · children = 0
compared:
  old:
    facts:
      children:
        type: integer
        label: Dependent children
        min: '0'
        max: '10'
      income:
        type: number
        label: Yearly income
        min: '0'
      status:
        type: choice
        label: Filing status
        of:
        - joint
        - single
    define:
      allowance:
        label: Personal allowance
        cite: s. 2
        value: 24000 if status == "joint" else 12000
      child_credit:
        label: Child credit
        cite: s. 4
        value: max(0, 1000 * children - 0.05 * max(0, income - 100000))
      joint_rates:
        label: Rates for joint filers
        cite: s. 3(2)
        value: brackets(taxable, [(0, 0.15), (50000, 0.28), (120000, 0.36), (200000, 0.4)])
      single_rates:
        label: Rates for single filers
        cite: s. 3(1)
        value: brackets(taxable, [(0, 0.15), (25000, 0.28), (60000, 0.36), (150000, 0.4)])
      taxable:
        label: Taxable income
        cite: s. 2
        value: max(0, income - allowance)
    outcome:
      label: Tax due
      cite: s. 1
      value: max(0, (joint_rates if status == "joint" else single_rates) - child_credit)
  new:
    facts:
      children:
        type: integer
        label: Dependent children
        min: '0'
        max: '10'
      income:
        type: number
        label: Yearly income
        min: '0'
      status:
        type: choice
        label: Filing status
        of:
        - joint
        - single
    define:
      allowance:
        label: Personal allowance
        cite: s. 2
        value: 24000 if status == "joint" else 12000
      child_credit:
        label: Child credit
        cite: s. 4
        value: max(0, 1000 * children - 0.05 * max(0, income - 100000))
      joint_rates:
        label: Rates for joint filers
        cite: s. 3(2)
        value: brackets(taxable, [(0, 0.12), (50000, 0.28), (120000, 0.36), (200000, 0.45)])
      single_rates:
        label: Rates for single filers
        cite: s. 3(1)
        value: brackets(taxable, [(0, 0.12), (25000, 0.28), (60000, 0.36), (150000, 0.45)])
      taxable:
        label: Taxable income
        cite: s. 2
        value: max(0, income - allowance)
    outcome:
      label: Tax due
      cite: s. 1
      value: max(0, (joint_rates if status == "joint" else single_rates) - child_credit)
