title: TFEU Art. 107, State aid
consequence: State aid is incompatible with the internal market
source: https://eur-lex.europa.eu/eli/treaty/tfeu_2016/art_107/oj
note: The rules are model-written and not checked by a lawyer. Not legal advice.
versions:
  b: {rules: rules/b.yaml}
