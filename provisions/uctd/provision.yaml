title: Unfair Contract Terms Directive Art. 3
consequence: Contractual term is unfair
source: https://eur-lex.europa.eu/eli/dir/1993/13/oj
note: >-
  The rules and the matching are model-written and not checked by a lawyer. Not legal advice.
  Reading a is fine-grained, b stays close to the text, and c follows doctrine.
versions:
  a: {rules: rules/a.yaml}
  b: {rules: rules/b.yaml}
  c: {rules: rules/c.yaml}
comparisons:
  - {old: a, new: b, matching: matching.json}
  - {old: a, new: c, matching: matching.json}
  - {old: b, new: c, matching: matching.json}
