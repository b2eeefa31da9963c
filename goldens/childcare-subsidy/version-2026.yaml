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
