title: Housing grant
consequence: The yearly amount of the housing grant
note: An invented law. The texts, rules, cases and households are model-written.
versions:
  "2024": {rules: 2024.yaml, text: 2024.txt}
  "2026":
    rules: 2026.yaml
    text: 2026.txt
    # Replayed from model-written replies, recorded through manual/blind-claude.
    regenerate: {samples: 2}
comparisons:
  - old: "2024"
    new: "2026"
    gains: new("Entitled to the grant")
    losses: never
    population: households.csv
cases:
  - name: apprentice
    facts: Applied in time · Resident · age = 17 · income = 9000 · tenure = tenant · nothing else
    expect: {"2024": 0, "2026": 3600}
  - name: pensioner
    facts: Applied in time · Resident · age = 74 · income = 15500 · tenure = owner · nothing else
    expect: {"2024": 1125, "2026": 1725}
  - name: second home
    facts: {Owns another home: true}
    expect: 0
properties:
  - name: no children
    always: not (outcome > 0 and age < 16)
  - name: work pays
    never_decreases:
      value: income + outcome
      with: income
    versions: ["2024"]
  # The amendment raises the grant but not the ceiling, so the grant no longer tapers to nothing before it stops.
  # Delete `except` to see the gate find that cliff.
  - name: work pays but for the cliff
    never_decreases:
      value: income + outcome
      with: income
    versions: ["2026"]
    except: income == ceiling
