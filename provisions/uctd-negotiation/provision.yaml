title: Unfair Contract Terms Directive Art. 3, the burden of proof
consequence: Contractual term is unfair
source: https://eur-lex.europa.eu/eli/dir/1993/13/oj
note: >-
  Model-written and not legal advice. The second case study of Vernie and Grabmair, "By Their Fruits You Will Know
  Them", Table 2: the version "both" makes the error of turning the burden of proof into a further requirement.
versions:
  either: {rules: either.yaml}
  both: {rules: both.yaml}
comparisons:
  - {old: either, new: both, gains: never}
cases:
  - name: improvised liability cap at a gym
    facts:
      Drafted in advance: false
      Consumer could not influence its substance: true
      Supplier cannot prove that it was negotiated: true
      Contrary to good faith: true
      Significant imbalance to the consumer's detriment: true
    expect: {either: true, both: false}
