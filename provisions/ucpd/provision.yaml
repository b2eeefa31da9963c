title: Unfair Commercial Practices Directive Art. 6-7
consequence: Commercial practice is misleading
source: https://eur-lex.europa.eu/eli/dir/2005/29/oj
note: >-
  The rules and the matching are model-written and not checked by a lawyer. Not legal advice.
  The versions named by year are one fine-grained reading of the text as it stood in each year; 2005-b stays close to
  the text, and 2005-c follows doctrine.
versions:
  "2005": {rules: rules/2005.yaml}
  "2022": {rules: rules/2022.yaml}
  "2026": {rules: rules/2026.yaml}
  2005-b: {rules: rules/2005-b.yaml}
  2005-c: {rules: rules/2005-c.yaml}
comparisons:
  - old: "2005"
    new: "2022"
    # Art. 7(4)(d) no longer lists the complaint handling policy. With `losses: never` the gate names that loss.
    losses: old("Complaint handling policy")
  - old: "2022"
    new: "2026"
    losses: never
  - {old: "2005", new: 2005-b, matching: matching.json}
  - {old: "2005", new: 2005-c, matching: matching.json}
  - {old: 2005-b, new: 2005-c, matching: matching.json}
