title: GDPR Art. 17, right to erasure
consequence: Data subject has right to erasure
source: https://eur-lex.europa.eu/eli/reg/2016/679/oj
note: The rules are model-written and not checked by a lawyer. Not legal advice.
versions:
  b: {rules: rules/b.yaml}
