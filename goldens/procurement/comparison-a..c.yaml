format: 1
verdict: different
findings:
- direction: gain
  where: Attribution
  changes:
  - added Board member or person with representative, decision or control powers convicted
  - removed Member of its administrative, management or supervisory body convicted
  - removed Person with powers of representation, decision or control convicted
  when:
  - 'Board member or person with representative, decision or control powers convicted, not: Operator itself convicted, not: Member of its administrative, management or supervisory body convicted, not: Person with powers of representation, decision or control convicted'
  example: Listed offence · Final judgment · Board member or person with representative, decision or control powers convicted · Verified by or known to the authority · not Participation in an ongoing procurement procedure · not National derogation for overriding public interest · not Exclusion for criminal conviction > No bar to exclusion > Self-cleaning · not Exclusion for criminal conviction > No bar to exclusion > Exclusion period expired
- direction: gain
  where: Economic operator is excluded from the procedure
  changes:
  - operator all of -> any of
  - regrouped Operative exclusion ground (any of) removed
  - removed Participation in an ongoing procurement procedure
  when:
  - 'Exclusion for criminal conviction (as in c), not: Participation in an ongoing procurement procedure'
  - 'Exclusion for tax or social security arrears (as in c), not: Participation in an ongoing procurement procedure'
  - 'Exclusion on discretionary grounds (as in c), not: Participation in an ongoing procurement procedure'
  example: Exclusion on discretionary grounds · not Participation in an ongoing procurement procedure
- direction: gain
  where: Exclusion for tax or social security arrears
  changes:
  - moved Ground for derogation, to "Mandatory exclusion"
  - regrouped No derogation from mandatory exclusion (Art. 57(3)) (not all of) removed
  - removed Exclusion would otherwise be mandatory
  when:
  - Exclusion would otherwise be mandatory, Ground for derogation (as in a), and every other condition is met
  example: Breach of payment obligations · Basis of exclusion · No cure · not Participation in an ongoing procurement procedure
- direction: gain
  where: Exclusion on discretionary grounds
  changes:
  - regrouped No bar to exclusion (none of) added
  - removed Exclusion proportionate in the individual case
  when:
  - 'Exclusion period still running (Art. 57(7)), not: Self-cleaning (as in c), not: Exclusion proportionate in the individual case, and every other condition is met'
  example: Ground for exclusion · Exclusion on discretionary grounds > Exclusion required nationally or chosen in proper discretion · not Participation in an ongoing procurement procedure · not Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning · not Exclusion on discretionary grounds > No bar to exclusion > Exclusion period expired
- direction: gain
  where: Ground for exclusion
  changes:
  - added No less intrusive remedy
  - regrouped Conflict of interest (Art. 57(4)(e)) (all of) removed
  - regrouped Failures of disclosure (Art. 57(4)(h)) (any of) removed
  - regrouped Improper interference with the procedure (Art. 57(4)(i)) (any of) removed
  - regrouped Misconduct in the procedure (any of) added
  - regrouped Prior involvement (Art. 57(4)(f)) (all of) removed
  - regrouped Source (any of) added
  - regrouped Structural advantage (all of) added
  - regrouped Threat to fair competition (any of) added
  - regrouped Unreliability (any of) added
  - removed Involvement in the preparation of the procedure (Art. 41)
  - removed No effective remedy by less intrusive measures
  - removed No remedy by less intrusive measures
  when:
  - 'Conflict of interest under Art. 24, No less intrusive remedy, not: Distortion from prior involvement under Art. 41, not: No effective remedy by less intrusive measures, and no other ground applies'
  - 'Conflict of interest under Art. 24, No less intrusive remedy, not: No effective remedy by less intrusive measures, not: Involvement in the preparation of the procedure (Art. 41), and no other ground applies'
  - 'Conflict of interest under Art. 24, No less intrusive remedy, not: No effective remedy by less intrusive measures, not: No remedy by less intrusive measures, and no other ground applies'
  - 'Distortion from prior involvement under Art. 41, No less intrusive remedy, not: Conflict of interest under Art. 24, not: Involvement in the preparation of the procedure (Art. 41), and no other ground applies'
  - 'Distortion from prior involvement under Art. 41, No less intrusive remedy, not: Conflict of interest under Art. 24, not: No remedy by less intrusive measures, and no other ground applies'
  example: Distortion from prior involvement under Art. 41 · No less intrusive remedy · Exclusion on discretionary grounds > Exclusion required nationally or chosen in proper discretion · not Participation in an ongoing procurement procedure · not Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning · not Exclusion on discretionary grounds > No bar to exclusion > Exclusion period expired
- direction: gain
  where: No continuation exception
  changes:
  - added Provided for in national law
  - removed Non-exclusion under national law
  when:
  - 'Established ability to perform, Non-exclusion under national law, not: Provided for in national law'
  example: Insolvency, winding-up or analogous situation · Exclusion on discretionary grounds > Exclusion required nationally or chosen in proper discretion · not Participation in an ongoing procurement procedure · not Provided for in national law · not Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning · not Exclusion on discretionary grounds > No bar to exclusion > Exclusion period expired
- direction: gain
  where: Poor past performance
  changes:
  - added Significant or persistent deficiencies in a substantive requirement
  - removed Qualified deficiencies
  - removed Substantive requirement of the contract affected
  when:
  - 'Significant or persistent deficiencies in a substantive requirement, not: Qualified deficiencies, and every other condition is met'
  - 'Significant or persistent deficiencies in a substantive requirement, not: Substantive requirement of the contract affected, and every other condition is met'
  example: Prior public, utility or concession contract · Significant or persistent deficiencies in a substantive requirement · Early termination, damages or comparable sanction · Exclusion on discretionary grounds > Exclusion required nationally or chosen in proper discretion · not Participation in an ongoing procurement procedure · not Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning · not Exclusion on discretionary grounds > No bar to exclusion > Exclusion period expired
- direction: loss
  where: Attribution
  changes:
  - added Board member or person with representative, decision or control powers convicted
  - removed Member of its administrative, management or supervisory body convicted
  - removed Person with powers of representation, decision or control convicted
  when:
  - 'Member of its administrative, management or supervisory body convicted, not: Operator itself convicted, not: Board member or person with representative, decision or control powers convicted'
  - 'Person with powers of representation, decision or control convicted, not: Operator itself convicted, not: Board member or person with representative, decision or control powers convicted'
  example: Participation in an ongoing procurement procedure · Listed offence · Conviction by final judgment · Person with powers of representation, decision or control convicted · Contracting authority's knowledge of the conviction · Criminal conviction (Art. 57(1)) > Exclusion period still running (Art. 57(7)) · No public-interest derogation (Art. 57(3), first subparagraph) · Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) · not Operator itself convicted · not Board member or person with representative, decision or control powers convicted · not Exclusion for tax or social security arrears · not Exclusion on discretionary grounds
- direction: loss
  where: Clear disproportionality
  changes:
  - operator all of -> any of
  - regrouped Exclusion clearly disproportionate (any of) removed
  - removed Derogation provided for by the Member State
  when:
  - 'Amount notified too late to cure, not: Derogation provided for by the Member State'
  - 'Only minor amounts unpaid, not: Derogation provided for by the Member State'
  - 'Other clearly disproportionate case, not: Derogation provided for by the Member State'
  example: Participation in an ongoing procurement procedure · Breach of payment obligations · Contracting authority aware of the breach · Breach formally established · No regularisation (Art. 57(2), third subparagraph) · Other clearly disproportionate case · not Public-interest derogation · not Proportionality derogation > Derogation provided for by the Member State · not Exclusion for criminal conviction · not Discretionary exclusion · not Exclusion on discretionary grounds
- direction: loss
  where: Ground for exclusion
  changes:
  - added No less intrusive remedy
  - regrouped Conflict of interest (Art. 57(4)(e)) (all of) removed
  - regrouped Failures of disclosure (Art. 57(4)(h)) (any of) removed
  - regrouped Improper interference with the procedure (Art. 57(4)(i)) (any of) removed
  - regrouped Misconduct in the procedure (any of) added
  - regrouped Prior involvement (Art. 57(4)(f)) (all of) removed
  - regrouped Source (any of) added
  - regrouped Structural advantage (all of) added
  - regrouped Threat to fair competition (any of) added
  - regrouped Unreliability (any of) added
  - removed Involvement in the preparation of the procedure (Art. 41)
  - removed No effective remedy by less intrusive measures
  - removed No remedy by less intrusive measures
  when:
  - 'Conflict of interest under Art. 24, No effective remedy by less intrusive measures, not: No less intrusive remedy, and no other ground applies'
  - 'Distortion from prior involvement under Art. 41, Involvement in the preparation of the procedure (Art. 41), No remedy by less intrusive measures, not: No less intrusive remedy, and no other ground applies'
  example: Participation in an ongoing procurement procedure · Involvement in the preparation of the procedure (Art. 41) · Resulting distortion of competition · No remedy by less intrusive measures · Discretionary exclusion ground (Art. 57(4)) > Exclusion required or chosen · Exclusion proportionate in the individual case · Discretionary exclusion ground (Art. 57(4)) > Exclusion period still running (Art. 57(7)) · Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) · not Exclusion for criminal conviction · not Exclusion for tax or social security arrears · not Proven breach of obligations under Art. 18(2) · not Proven grave professional misconduct impugning integrity · not Poor past performance · not Financial incapacity · not Plausible indications of anti-competitive agreements · not No less intrusive remedy · not Serious misrepresentation or withholding of qualification information · not Inability to submit supporting documents under Art. 59 · not Attempt at undue influence · not Attempt to obtain advantageous confidential information · not Negligent supply of materially misleading information
- direction: loss
  where: Mandatory exclusion
  changes:
  - moved No national derogation, here from "No derogation from mandatory exclusion (Art. 57(3))"
  when:
  - 'not: No national derogation (as in c), and every other condition is met'
  example: Participation in an ongoing procurement procedure · Breach of payment obligations · Contracting authority aware of the breach · Breach formally established · No regularisation (Art. 57(2), third subparagraph) · not Exclusion would otherwise be mandatory · not Exclusion for criminal conviction · not No national derogation · not Discretionary exclusion · not Exclusion on discretionary grounds
- direction: loss
  where: No continuation exception
  changes:
  - added Provided for in national law
  - removed Non-exclusion under national law
  when:
  - 'Provided for in national law, Established ability to perform, not: Non-exclusion under national law'
  example: Participation in an ongoing procurement procedure · Insolvency situation · Discretionary exclusion ground (Art. 57(4)) > Exclusion required or chosen · Exclusion proportionate in the individual case · Discretionary exclusion ground (Art. 57(4)) > Exclusion period still running (Art. 57(7)) · Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) · Provided for in national law · Established ability to perform · not Non-exclusion under national law · not Exclusion for criminal conviction · not Exclusion for tax or social security arrears · not Proven breach of obligations under Art. 18(2) · not Proven grave professional misconduct impugning integrity · not Poor past performance · not Plausible indications of anti-competitive agreements · not Conflict of interest under Art. 24 · not Distortion from prior involvement under Art. 41 · not Serious misrepresentation or withholding of qualification information · not Inability to submit supporting documents under Art. 59 · not Attempt at undue influence · not Attempt to obtain advantageous confidential information · not Negligent supply of materially misleading information
- direction: loss
  where: Poor past performance
  changes:
  - added Significant or persistent deficiencies in a substantive requirement
  - removed Qualified deficiencies
  - removed Substantive requirement of the contract affected
  when:
  - 'Qualified deficiencies, Substantive requirement of the contract affected, not: Significant or persistent deficiencies in a substantive requirement, and every other condition is met'
  example: Participation in an ongoing procurement procedure · Relevant prior contract · Qualified deficiencies · Substantive requirement of the contract affected · Resulting sanction · Discretionary exclusion ground (Art. 57(4)) > Exclusion required or chosen · Exclusion proportionate in the individual case · Discretionary exclusion ground (Art. 57(4)) > Exclusion period still running (Art. 57(7)) · Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) · not Exclusion for criminal conviction · not Exclusion for tax or social security arrears · not Proven breach of obligations under Art. 18(2) · not Proven grave professional misconduct impugning integrity · not Significant or persistent deficiencies in a substantive requirement · not Financial incapacity · not Plausible indications of anti-competitive agreements · not Conflict of interest under Art. 24 · not Distortion from prior involvement under Art. 41 · not Serious misrepresentation or withholding of qualification information · not Inability to submit supporting documents under Art. 59 · not Attempt at undue influence · not Attempt to obtain advantageous confidential information · not Negligent supply of materially misleading information
assumptions:
- kind: cut point, opposite
  old: Exclusion period still running (Art. 57(7))
  new: Exclusion period expired
- kind: cut point, opposite
  old: Exclusion period still running (Art. 57(7))
  new: Exclusion period expired
- kind: headings
  old: Operative exclusion ground > Criminal conviction (Art. 57(1)) > Conviction attributable to the operator > Operator itself convicted
  new: Exclusion for criminal conviction > Relevant conviction > Attribution > Operator itself convicted
- kind: headings
  old: Operative exclusion ground > Criminal conviction (Art. 57(1)) > Listed offence > Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
  new: Exclusion for criminal conviction > Relevant conviction > Listed offence > Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
- kind: headings
  old: Operative exclusion ground > Unpaid taxes or social security contributions (Art. 57(2)) > No derogation from mandatory exclusion (Art. 57(3)) > Ground for derogation > Proportionality derogation > Exclusion clearly disproportionate > Only minor amounts unpaid
  new: Exclusion for tax or social security arrears > Basis of exclusion > Mandatory exclusion > No national derogation > Clear disproportionality > Only minor amounts unpaid
- kind: parts
  old: Breach formally established
  new: Final and binding decision
- kind: parts
  old: Breach of environmental, social or labour law (Art. 57(4)(a))
  new: Proven breach of obligations under Art. 18(2)
- kind: parts
  old: Breach of payment obligations
  new: Breach of payment obligations
- kind: parts
  old: Clarification of the facts
  new: Comprehensive clarification through active cooperation
- kind: parts
  old: Clarification of the facts
  new: Comprehensive clarification through active cooperation
- kind: parts
  old: Collusion (Art. 57(4)(d))
  new: Plausible indications of anti-competitive agreements
- kind: parts
  old: Compensation for any damage
  new: Compensation paid or undertaken
- kind: parts
  old: Compensation for any damage
  new: Compensation paid or undertaken
- kind: parts
  old: Concrete measures appropriate to prevent recurrence
  new: Concrete preventive measures
- kind: parts
  old: Concrete measures appropriate to prevent recurrence
  new: Concrete preventive measures
- kind: parts
  old: Contracting authority's knowledge of the conviction
  new: Verified by or known to the authority
- kind: parts
  old: Corruption
  new: Corruption (EU Corruption Convention, FD 2003/568/JHA or national law)
- kind: parts
  old: Exclusion required or chosen
  new: Exclusion required nationally or chosen in proper discretion
- kind: parts
  old: Exclusion required or chosen
  new: Exclusion required nationally or chosen in proper discretion
- kind: parts
  old: False or withheld information
  new: Serious misrepresentation or withholding of qualification information
- kind: parts
  old: Grave professional misconduct (Art. 57(4)(c))
  new: Proven grave professional misconduct impugning integrity
- kind: parts
  old: Insolvency situation
  new: Insolvency, winding-up or analogous situation
- kind: parts
  old: Misleading information
  new: Negligent supply of materially misleading information
- kind: parts, opposite
  old: No public-interest derogation (Art. 57(3), first subparagraph)
  new: National derogation for overriding public interest
- kind: parts
  old: Public-interest derogation
  new: Overriding public interest
- kind: parts
  old: Relevant prior contract
  new: Prior public, utility or concession contract
- kind: parts
  old: Resulting sanction
  new: Early termination, damages or comparable sanction
- kind: parts
  old: Seeking confidential information
  new: Attempt to obtain advantageous confidential information
- kind: parts
  old: Self-cleaning not barred
  new: No operative exclusion by final judgment
- kind: parts
  old: Self-cleaning not barred
  new: No operative exclusion by final judgment
- kind: parts
  old: Terrorism
  new: Terrorism-related offence (Arts. 1, 3, 4 FD 2002/475/JHA)
- kind: wording
  old: Amounts due paid, including any interest or fines
  new: Full payment including interest and fines
- kind: wording
  old: Attempt to unduly influence the contracting authority's decision-making
  new: Attempt at undue influence
- kind: wording
  old: Binding arrangement to pay the amounts due, including any interest or fines
  new: Binding payment arrangement
- kind: wording
  old: Child labour or other trafficking in human beings (Art. 2 Directive 2011/36/EU)
  new: Child labour or human trafficking (Art. 2 Directive 2011/36/EU)
- kind: wording
  old: Conflict of interest within the meaning of Art. 24
  new: Conflict of interest under Art. 24
- kind: wording
  old: Contracting authority aware of the breach
  new: Knowledge of the authority
- kind: wording
  old: Contracting authority demonstrates the breach by appropriate means
  new: Proof by any appropriate means
- kind: wording
  old: Contracting authority has established the operator's ability to perform the contract
  new: Established ability to perform
- kind: wording
  old: Conviction by final judgment
  new: Final judgment
- kind: wording
  old: Exact amount notified too late to regularise before the participation or tender deadline
  new: Amount notified too late to cure
- kind: wording
  old: Fraud (Art. 1 Convention on the protection of the Communities' financial interests)
  new: Fraud (Art. 1 PIF Convention)
- kind: wording
  old: Inability to submit the supporting documents required under Art. 59
  new: Inability to submit supporting documents under Art. 59
- kind: wording
  old: Measures sufficient to show reliability, given the gravity and circumstances
  new: Sufficiency in view of gravity and circumstances
- kind: wording
  old: Measures sufficient to show reliability, given the gravity and circumstances
  new: Sufficiency in view of gravity and circumstances
- kind: wording
  old: Other case of clear disproportion
  new: Other clearly disproportionate case
- kind: wording
  old: Participation in a criminal organisation (Art. 2 Framework Decision 2008/841/JHA)
  new: Criminal organisation (Art. 2 FD 2008/841/JHA)
- kind: wording
  old: Resulting distortion of competition
  new: Distortion from prior involvement under Art. 41
compared:
  matching:
  - members:
      old: Attempt to unduly influence the contracting authority's decision-making
      new: Attempt at undue influence
  - members:
      old: Contracting authority has established the operator's ability to perform the contract
      new: Established ability to perform
  - members:
      old: Contracting authority's knowledge of the conviction
      new: Verified by or known to the authority
  - members:
      old: Fraud (Art. 1 Convention on the protection of the Communities' financial interests)
      new: Fraud (Art. 1 PIF Convention)
  - members:
      old: Amounts due paid, including any interest or fines
      new: Full payment including interest and fines
  - members:
      old: Basis for exclusion
      new: Basis of exclusion
  - members:
      old: Binding arrangement to pay the amounts due, including any interest or fines
      new: Binding payment arrangement
  - members:
      old: Breach formally established
      new: Final and binding decision
  - members:
      old: Breach of environmental, social or labour law (Art. 57(4)(a))
      new: Proven breach of obligations under Art. 18(2)
  - members:
      old: Breach of payment obligations
      new: Breach of payment obligations
  - members:
      old: Child labour or other trafficking in human beings (Art. 2 Directive 2011/36/EU)
      new: Child labour or human trafficking (Art. 2 Directive 2011/36/EU)
  - members:
      old: Collusion (Art. 57(4)(d))
      new: Plausible indications of anti-competitive agreements
  - members:
      old: Conflict of interest within the meaning of Art. 24
      new: Conflict of interest under Art. 24
  - members:
      old: Contracting authority aware of the breach
      new: Knowledge of the authority
  - members:
      old: Contracting authority demonstrates the breach by appropriate means
      new: Proof by any appropriate means
  - members:
      old: Conviction attributable to the operator
      new: Attribution
  - members:
      old: Conviction by final judgment
      new: Final judgment
  - members:
      old: Corruption
      new: Corruption (EU Corruption Convention, FD 2003/568/JHA or national law)
  - members:
      old: Criminal conviction (Art. 57(1)) > Exclusion period still running (Art. 57(7))
      new: Exclusion for criminal conviction > No bar to exclusion > Exclusion period expired
    opposite:
    - new
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) > Measures sufficient to show reliability, given the gravity and circumstances
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning > Sufficiency in view of gravity and circumstances
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Clarification of the facts
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning > Comprehensive clarification through active cooperation
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Compensation for any damage
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning > Compensation paid or undertaken
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Concrete measures appropriate to prevent recurrence
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning > Concrete preventive measures
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning not barred
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning > No operative exclusion by final judgment
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6))
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning
    opposite:
    - new
  - members:
      old: Criminal conviction (Art. 57(1))
      new: Exclusion for criminal conviction
  - members:
      old: Deficient past performance (Art. 57(4)(g))
      new: Poor past performance
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > Exclusion period still running (Art. 57(7))
      new: Exclusion on discretionary grounds > No bar to exclusion > Exclusion period expired
    opposite:
    - new
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > Exclusion required or chosen
      new: Exclusion on discretionary grounds > Exclusion required nationally or chosen in proper discretion
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) > Measures sufficient to show reliability, given the gravity and circumstances
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning > Sufficiency in view of gravity and circumstances
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Clarification of the facts
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning > Comprehensive clarification through active cooperation
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Compensation for any damage
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning > Compensation paid or undertaken
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Concrete measures appropriate to prevent recurrence
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning > Concrete preventive measures
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning not barred
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning > No operative exclusion by final judgment
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6))
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning
    opposite:
    - new
  - members:
      old: Discretionary exclusion ground (Art. 57(4))
      new: Exclusion on discretionary grounds
  - members:
      old: Economic operator is excluded from the procedure
      new: Economic operator is excluded from the procedure
  - members:
      old: Exact amount notified too late to regularise before the participation or tender deadline
      new: Amount notified too late to cure
  - members:
      old: Exclusion on other evidence (Art. 57(2), second subparagraph) > Exclusion required or chosen
      new: Discretionary exclusion > Exclusion required nationally or chosen in proper discretion
  - members:
      old: Exclusion on other evidence (Art. 57(2), second subparagraph)
      new: Discretionary exclusion
  - members:
      old: Exclusion situation
      new: Ground for exclusion
  - members:
      old: False or withheld information
      new: Serious misrepresentation or withholding of qualification information
  - members:
      old: Grave professional misconduct (Art. 57(4)(c))
      new: Proven grave professional misconduct impugning integrity
  - members:
      old: Ground for derogation
      new: No national derogation
    opposite:
    - new
  - members:
      old: Inability to submit the supporting documents required under Art. 59
      new: Inability to submit supporting documents under Art. 59
  - members:
      old: Insolvency (Art. 57(4)(b))
      new: Financial incapacity
  - members:
      old: Insolvency situation
      new: Insolvency, winding-up or analogous situation
  - members:
      old: Listed offence
      new: Listed offence
  - members:
      old: Mandatory exclusion (Art. 57(2), first subparagraph)
      new: Mandatory exclusion
  - members:
      old: Misleading information
      new: Negligent supply of materially misleading information
  - members:
      old: Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
      new: Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
  - members:
      old: No continuation-of-business exception (Art. 57(4), second subparagraph)
      new: No continuation exception
  - members:
      old: No public-interest derogation (Art. 57(3), first subparagraph)
      new: National derogation for overriding public interest
    opposite:
    - new
  - members:
      old: No regularisation (Art. 57(2), third subparagraph)
      new: No cure
  - members:
      old: Only minor amounts unpaid
      new: Only minor amounts unpaid
  - members:
      old: Operator itself convicted
      new: Operator itself convicted
  - members:
      old: Other case of clear disproportion
      new: Other clearly disproportionate case
  - members:
      old: Participation in a criminal organisation (Art. 2 Framework Decision 2008/841/JHA)
      new: Criminal organisation (Art. 2 FD 2008/841/JHA)
  - members:
      old: Proportionality derogation
      new: Clear disproportionality
  - members:
      old: Public-interest derogation
      new: Overriding public interest
  - members:
      old: Relevant prior contract
      new: Prior public, utility or concession contract
  - members:
      old: Resulting distortion of competition
      new: Distortion from prior involvement under Art. 41
  - members:
      old: Resulting sanction
      new: Early termination, damages or comparable sanction
  - members:
      old: Seeking confidential information
      new: Attempt to obtain advantageous confidential information
  - members:
      old: Terrorism
      new: Terrorism-related offence (Arts. 1, 3, 4 FD 2002/475/JHA)
  - members:
      old: Unpaid taxes or social security contributions (Art. 57(2))
      new: Exclusion for tax or social security arrears
  old:
    outcome:
      label: Economic operator is excluded from the procedure
      all:
      - label: Operative exclusion ground
        any:
        - label: Criminal conviction (Art. 57(1))
          all:
          - label: Contracting authority's knowledge of the conviction
            any:
            - Established by verification under Art. 59, 60 and 61
            - Otherwise aware
          - label: Conviction attributable to the operator
            any:
            - Member of its administrative, management or supervisory body convicted
            - Operator itself convicted
            - Person with powers of representation, decision or control convicted
          - Conviction by final judgment
          - label: Exclusion period still running (Art. 57(7))
            any:
            - label: Statutory exclusion period
              all:
              - No more than five years since the conviction by final judgment
              - No period set by final judgment
              - Within the maximum period under national law
            - Within an exclusion period set by final judgment
          - label: Listed offence
            any:
            - Child labour or other trafficking in human beings (Art. 2 Directive 2011/36/EU)
            - label: Corruption
              any:
              - Corruption involving officials (Art. 3 EU Anti-Corruption Convention)
              - Corruption under the national law of the contracting authority
              - Corruption under the national law of the economic operator
              - Private-sector corruption (Art. 2(1) Framework Decision 2003/568/JHA)
            - Fraud (Art. 1 Convention on the protection of the Communities' financial interests)
            - Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
            - Participation in a criminal organisation (Art. 2 Framework Decision 2008/841/JHA)
            - label: Terrorism
              any:
              - Inciting, aiding, abetting or attempting (Art. 4 Framework Decision 2002/475/JHA)
              - Offence linked to terrorist activities (Art. 3 Framework Decision 2002/475/JHA)
              - Terrorist offence (Art. 1 Framework Decision 2002/475/JHA)
          - label: No public-interest derogation (Art. 57(3), first subparagraph)
            not_all:
            - Derogation applied on an exceptional basis
            - Derogation provided for by the Member State
            - Overriding reasons relating to the public interest
          - label: No successful self-cleaning (Art. 57(6))
            not_all:
            - Measures sufficient to show reliability, given the gravity and circumstances
            - label: Self-cleaning measures proved by the operator
              all:
              - label: Clarification of the facts
                all:
                - Active collaboration with the investigating authorities
                - Facts and circumstances comprehensively clarified
              - label: Compensation for any damage
                any:
                - Compensation paid
                - No damage caused
                - Undertaking to pay compensation
              - label: Concrete measures appropriate to prevent recurrence
                all:
                - Organisational measures
                - Personnel measures
                - Technical measures
            - label: Self-cleaning not barred
              not_all:
              - Exclusion period under that judgment still running
              - Judgment effective in the Member State concerned
              - Operator excluded from procurement or concession procedures by final judgment
        - label: Discretionary exclusion ground (Art. 57(4))
          all:
          - label: Exclusion period still running (Art. 57(7))
            any:
            - label: Statutory exclusion period
              all:
              - No more than three years since the relevant event
              - No period set by final judgment
              - Within the maximum period under national law
            - Within an exclusion period set by final judgment
          - Exclusion proportionate in the individual case
          - label: Exclusion required or chosen
            any:
            - Contracting authority exercises its discretion to exclude
            - Member State requires exclusion
          - label: Exclusion situation
            any:
            - label: Breach of environmental, social or labour law (Art. 57(4)(a))
              all:
              - Demonstrated by the contracting authority by appropriate means
              - Violation of applicable obligations referred to in Art. 18(2)
            - label: Collusion (Art. 57(4)(d))
              all:
              - Indicated agreement aimed at distorting competition
              - Sufficiently plausible indications of an agreement with other economic operators
            - label: Conflict of interest (Art. 57(4)(e))
              all:
              - Conflict of interest within the meaning of Art. 24
              - No effective remedy by less intrusive measures
            - label: Deficient past performance (Art. 57(4)(g))
              all:
              - label: Qualified deficiencies
                any:
                - Persistent deficiencies
                - Significant deficiencies
              - label: Relevant prior contract
                any:
                - Concession contract
                - Contract with a contracting entity
                - Public contract
              - label: Resulting sanction
                any:
                - Damages
                - Early termination
                - Other comparable sanction
              - Substantive requirement of the contract affected
            - label: Failures of disclosure (Art. 57(4)(h))
              any:
              - label: False or withheld information
                all:
                - label: Information required for verification
                  any:
                  - Absence of exclusion grounds
                  - Fulfilment of the selection criteria
                - label: Misconduct in supplying the information
                  any:
                  - Serious misrepresentation
                  - Withholding
              - Inability to submit the supporting documents required under Art. 59
            - label: Grave professional misconduct (Art. 57(4)(c))
              all:
              - Demonstrated by the contracting authority by appropriate means
              - Integrity rendered questionable
              - Intent or negligence of a certain gravity
              - Wrongful conduct affecting professional credibility
            - label: Improper interference with the procedure (Art. 57(4)(i))
              any:
              - Attempt to unduly influence the contracting authority's decision-making
              - label: Misleading information
                all:
                - Actual or attempted provision of misleading information
                - At least negligence
                - Possible material influence on exclusion, selection or award decisions
              - label: Seeking confidential information
                all:
                - Attempt to obtain confidential information
                - Information may confer undue advantages in the procedure
            - label: Insolvency (Art. 57(4)(b))
              all:
              - label: Insolvency situation
                any:
                - Analogous situation under a similar national procedure
                - Arrangement with creditors
                - Assets administered by a liquidator or the court
                - Bankruptcy
                - Business activities suspended
                - Insolvency or winding-up proceedings
              - label: No continuation-of-business exception (Art. 57(4), second subparagraph)
                not_all:
                - Contracting authority has established the operator's ability to perform the contract
                - label: Non-exclusion under national law
                  any:
                  - Member State requires non-exclusion
                  - label: Optional non-exclusion
                    all:
                    - Contracting authority chooses not to exclude
                    - Member State permits non-exclusion
            - label: Prior involvement (Art. 57(4)(f))
              all:
              - Involvement in the preparation of the procedure (Art. 41)
              - No remedy by less intrusive measures
              - Resulting distortion of competition
          - label: No successful self-cleaning (Art. 57(6))
            not_all:
            - Measures sufficient to show reliability, given the gravity and circumstances
            - label: Self-cleaning measures proved by the operator
              all:
              - label: Clarification of the facts
                all:
                - Active collaboration with the investigating authorities
                - Facts and circumstances comprehensively clarified
              - label: Compensation for any damage
                any:
                - Compensation paid
                - No damage caused
                - Undertaking to pay compensation
              - label: Concrete measures appropriate to prevent recurrence
                all:
                - Organisational measures
                - Personnel measures
                - Technical measures
            - label: Self-cleaning not barred
              not_all:
              - Exclusion period under that judgment still running
              - Judgment effective in the Member State concerned
              - Operator excluded from procurement or concession procedures by final judgment
        - label: Unpaid taxes or social security contributions (Art. 57(2))
          all:
          - label: Basis for exclusion
            any:
            - label: Exclusion on other evidence (Art. 57(2), second subparagraph)
              all:
              - Contracting authority demonstrates the breach by appropriate means
              - label: Exclusion required or chosen
                any:
                - Contracting authority exercises its discretion to exclude
                - Member State requires exclusion
            - label: Mandatory exclusion (Art. 57(2), first subparagraph)
              all:
              - label: Breach formally established
                all:
                - Final and binding effect
                - label: Governing law of the decision
                  any:
                  - Law of the contracting authority's Member State
                  - Law of the operator's country of establishment
                - Judicial or administrative decision
              - Contracting authority aware of the breach
          - label: Breach of payment obligations
            any:
            - Social security contributions unpaid
            - Taxes unpaid
          - label: No derogation from mandatory exclusion (Art. 57(3))
            not_all:
            - Exclusion would otherwise be mandatory
            - label: Ground for derogation
              any:
              - label: Proportionality derogation
                all:
                - Derogation provided for by the Member State
                - label: Exclusion clearly disproportionate
                  any:
                  - Exact amount notified too late to regularise before the participation or tender deadline
                  - Only minor amounts unpaid
                  - Other case of clear disproportion
              - label: Public-interest derogation
                all:
                - Derogation applied on an exceptional basis
                - Derogation provided for by the Member State
                - Overriding reasons relating to the public interest
          - label: No regularisation (Art. 57(2), third subparagraph)
            none:
            - Amounts due paid, including any interest or fines
            - Binding arrangement to pay the amounts due, including any interest or fines
      - label: Participation in an ongoing procurement procedure
        all:
        - Economic operator participates or seeks to participate
        - Procurement procedure not yet concluded (Art. 57(5))
  new:
    outcome:
      label: Economic operator is excluded from the procedure
      any:
      - label: Exclusion for criminal conviction
        all:
        - label: No bar to exclusion
          none:
          - label: Exclusion period expired
            any:
            - Otherwise national period of at most five years from conviction
            - Period set by final judgment
          - National derogation for overriding public interest
          - label: Self-cleaning
            all:
            - Compensation paid or undertaken
            - Comprehensive clarification through active cooperation
            - Concrete preventive measures
            - No operative exclusion by final judgment
            - Sufficiency in view of gravity and circumstances
        - label: Relevant conviction
          all:
          - label: Attribution
            any:
            - Board member or person with representative, decision or control powers convicted
            - Operator itself convicted
          - Final judgment
          - label: Listed offence
            any:
            - Child labour or human trafficking (Art. 2 Directive 2011/36/EU)
            - Corruption (EU Corruption Convention, FD 2003/568/JHA or national law)
            - Criminal organisation (Art. 2 FD 2008/841/JHA)
            - Fraud (Art. 1 PIF Convention)
            - Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
            - Terrorism-related offence (Arts. 1, 3, 4 FD 2002/475/JHA)
          - Verified by or known to the authority
      - label: Exclusion for tax or social security arrears
        all:
        - label: Basis of exclusion
          any:
          - label: Discretionary exclusion
            all:
            - Exclusion required nationally or chosen in proper discretion
            - Proof by any appropriate means
          - label: Mandatory exclusion
            all:
            - Final and binding decision
            - Knowledge of the authority
            - label: No national derogation
              none:
              - label: Clear disproportionality
                any:
                - Amount notified too late to cure
                - Only minor amounts unpaid
                - Other clearly disproportionate case
              - Overriding public interest
        - Breach of payment obligations
        - label: No cure
          none:
          - Binding payment arrangement
          - Full payment including interest and fines
      - label: Exclusion on discretionary grounds
        all:
        - Exclusion required nationally or chosen in proper discretion
        - label: Ground for exclusion
          any:
          - label: Financial incapacity
            all:
            - Insolvency, winding-up or analogous situation
            - label: No continuation exception
              not_all:
              - Established ability to perform
              - Provided for in national law
          - label: Misconduct in the procedure
            any:
            - Attempt at undue influence
            - Attempt to obtain advantageous confidential information
            - Inability to submit supporting documents under Art. 59
            - Negligent supply of materially misleading information
            - Serious misrepresentation or withholding of qualification information
          - label: Threat to fair competition
            any:
            - Plausible indications of anti-competitive agreements
            - label: Structural advantage
              all:
              - No less intrusive remedy
              - label: Source
                any:
                - Conflict of interest under Art. 24
                - Distortion from prior involvement under Art. 41
          - label: Unreliability
            any:
            - label: Poor past performance
              all:
              - Early termination, damages or comparable sanction
              - Prior public, utility or concession contract
              - Significant or persistent deficiencies in a substantive requirement
            - Proven breach of obligations under Art. 18(2)
            - Proven grave professional misconduct impugning integrity
        - label: No bar to exclusion
          none:
          - label: Exclusion period expired
            any:
            - Otherwise national period of at most three years from the event
            - Period set by final judgment
          - label: Self-cleaning
            all:
            - Compensation paid or undertaken
            - Comprehensive clarification through active cooperation
            - Concrete preventive measures
            - No operative exclusion by final judgment
            - Sufficiency in view of gravity and circumstances
