title: Digital Markets Act Art. 3, designation of gatekeepers
consequence: Undertaking is designated as gatekeeper
source: https://eur-lex.europa.eu/eli/reg/2022/1925/oj
note: The rules are model-written and not checked by a lawyer. Not legal advice.
versions:
  b: {rules: rules/b.yaml}
