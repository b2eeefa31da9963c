format: 1
rules:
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
