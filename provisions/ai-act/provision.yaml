title: AI Act Art. 5, prohibited practices
consequence: AI practice is prohibited
source: https://eur-lex.europa.eu/eli/reg/2024/1689/oj
note: >-
  The rules and the matching are model-written and not checked by a lawyer. Not legal advice.
  The versions named by year are one fine-grained reading of the text as it stood in each year; 2024-b stays close to
  the text, and 2024-c follows doctrine.
versions:
  "2024": {rules: rules/2024.yaml}
  "2026": {rules: rules/2026.yaml}
  2024-b: {rules: rules/2024-b.yaml}
  2024-c: {rules: rules/2024-c.yaml}
comparisons:
  - old: "2024"
    new: "2026"
    losses: never
  - {old: "2024", new: 2024-b, matching: matching.json}
  - {old: "2024", new: 2024-c, matching: matching.json}
  - {old: 2024-b, new: 2024-c, matching: matching.json}
