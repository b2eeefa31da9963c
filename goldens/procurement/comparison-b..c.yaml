format: 1
verdict: different
findings:
- direction: gain
  where: Attribution
  changes:
  - added Board member or person with representative, decision or control powers convicted
  - removed Member of its administrative, management or supervisory body
  - removed Person with powers of representation, decision or control
  when:
  - 'Board member or person with representative, decision or control powers convicted, not: Operator itself convicted, not: Member of its administrative, management or supervisory body, not: Person with powers of representation, decision or control'
  example: Listed offence · Final judgment · Board member or person with representative, decision or control powers convicted · Verified by or known to the authority · not The economic operator itself · not Member of its administrative, management or supervisory body · not Person with powers of representation, decision or control · not Exclusion for unpaid taxes or social security contributions · not Exclusion on other discretionary grounds · not National derogation for overriding public interest · not Exclusion for criminal conviction > No bar to exclusion > Self-cleaning · not Exclusion for criminal conviction > No bar to exclusion > Exclusion period expired
- direction: gain
  where: Ground for exclusion
  changes:
  - added No less intrusive remedy
  - added Serious misrepresentation or withholding of qualification information
  - regrouped Conflict of interest (all of) removed
  - regrouped Failure to supply verification information (any of) removed
  - regrouped Improper conduct in the procedure (any of) removed
  - regrouped Misconduct in the procedure (any of) added
  - regrouped Prior involvement (all of) removed
  - regrouped Source (any of) added
  - regrouped Structural advantage (all of) added
  - regrouped Threat to fair competition (any of) added
  - regrouped Unreliability (any of) added
  - removed Conflict not effectively remediable by less intrusive measures
  - removed Distortion not remediable by less intrusive measures
  - removed Serious misrepresentation on exclusion grounds or selection criteria
  - removed Withholding of such information
  when:
  - 'Conflict of interest under Art. 24, No less intrusive remedy, not: Conflict not effectively remediable by less intrusive measures, not: Distortion not remediable by less intrusive measures, not: Serious misrepresentation on exclusion grounds or selection criteria, not: Withholding of such information, and no other ground applies'
  - 'Conflict of interest under Art. 24, No less intrusive remedy, not: Distortion from prior involvement under Art. 41, not: Conflict not effectively remediable by less intrusive measures, not: Serious misrepresentation on exclusion grounds or selection criteria, not: Withholding of such information, and no other ground applies'
  - 'Distortion from prior involvement under Art. 41, No less intrusive remedy, not: Conflict of interest under Art. 24, not: Distortion not remediable by less intrusive measures, not: Serious misrepresentation on exclusion grounds or selection criteria, not: Withholding of such information, and no other ground applies'
  - 'Serious misrepresentation or withholding of qualification information, not: Conflict not effectively remediable by less intrusive measures, not: Distortion not remediable by less intrusive measures, not: Serious misrepresentation on exclusion grounds or selection criteria, not: Withholding of such information, and no other ground applies'
  - 'Serious misrepresentation or withholding of qualification information, not: Conflict of interest under Art. 24, not: Distortion from prior involvement under Art. 41, not: Serious misrepresentation on exclusion grounds or selection criteria, not: Withholding of such information, and no other ground applies'
  - 'Serious misrepresentation or withholding of qualification information, not: Conflict of interest under Art. 24, not: Distortion not remediable by less intrusive measures, not: Serious misrepresentation on exclusion grounds or selection criteria, not: Withholding of such information, and no other ground applies'
  - 'Serious misrepresentation or withholding of qualification information, not: Distortion from prior involvement under Art. 41, not: Conflict not effectively remediable by less intrusive measures, not: Serious misrepresentation on exclusion grounds or selection criteria, not: Withholding of such information, and no other ground applies'
  example: Serious misrepresentation or withholding of qualification information · Exclusion on discretionary grounds > Exclusion required nationally or chosen in proper discretion · not Exclusion for criminal conviction · not Exclusion for unpaid taxes or social security contributions · not Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU · not Insolvency · not Demonstrated grave professional misconduct rendering integrity questionable · not Sufficiently plausible indications of agreements aimed at distorting competition · not Conflict of interest under Art. 24 Directive 2014/24/EU · not Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU · not Poor past performance · not Serious misrepresentation on exclusion grounds or selection criteria · not Withholding of such information · not Inability to submit supporting documents under Art. 59 Directive 2014/24/EU · not Undertook to unduly influence the authority's decision-making · not Undertook to obtain confidential information conferring undue advantage · not Negligently provided misleading information that may materially influence decisions · not Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning · not Exclusion on discretionary grounds > No bar to exclusion > Exclusion period expired
- direction: gain
  where: No continuation exception
  changes:
  - added Established ability to perform
  - removed Authority waives exclusion having established ability to perform the contract
  when:
  - 'Provided for in national law, Authority waives exclusion having established ability to perform the contract, not: Established ability to perform'
  example: National law requires or allows non-exclusion · Authority waives exclusion having established ability to perform the contract · Insolvency, winding-up or analogous situation · Exclusion on discretionary grounds > Exclusion required nationally or chosen in proper discretion · not Exclusion for criminal conviction · not Exclusion for unpaid taxes or social security contributions · not Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU · not Demonstrated grave professional misconduct rendering integrity questionable · not Sufficiently plausible indications of agreements aimed at distorting competition · not Conflict of interest under Art. 24 Directive 2014/24/EU · not Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU · not Poor past performance · not Serious misrepresentation on exclusion grounds or selection criteria · not Withholding of such information · not Inability to submit supporting documents under Art. 59 Directive 2014/24/EU · not Undertook to unduly influence the authority's decision-making · not Undertook to obtain confidential information conferring undue advantage · not Negligently provided misleading information that may materially influence decisions · not Established ability to perform · not Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning · not Exclusion on discretionary grounds > No bar to exclusion > Exclusion period expired
- direction: gain
  where: Poor past performance
  changes:
  - added Prior public, utility or concession contract
  - added Significant or persistent deficiencies in a substantive requirement
  - removed Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract
  when:
  - 'Prior public, utility or concession contract, Significant or persistent deficiencies in a substantive requirement, Early termination, damages or comparable sanction, not: Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract'
  example: Prior public, utility or concession contract · Significant or persistent deficiencies in a substantive requirement · Early termination, damages or comparable sanction · Exclusion on discretionary grounds > Exclusion required nationally or chosen in proper discretion · not Exclusion for criminal conviction · not Exclusion for unpaid taxes or social security contributions · not Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU · not Insolvency · not Demonstrated grave professional misconduct rendering integrity questionable · not Sufficiently plausible indications of agreements aimed at distorting competition · not Conflict of interest under Art. 24 Directive 2014/24/EU · not Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU · not Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract · not Serious misrepresentation on exclusion grounds or selection criteria · not Withholding of such information · not Inability to submit supporting documents under Art. 59 Directive 2014/24/EU · not Undertook to unduly influence the authority's decision-making · not Undertook to obtain confidential information conferring undue advantage · not Negligently provided misleading information that may materially influence decisions · not Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning · not Exclusion on discretionary grounds > No bar to exclusion > Exclusion period expired
- direction: loss
  where: Attribution
  changes:
  - added Board member or person with representative, decision or control powers convicted
  - removed Member of its administrative, management or supervisory body
  - removed Person with powers of representation, decision or control
  when:
  - 'Member of its administrative, management or supervisory body, not: Operator itself convicted, not: Board member or person with representative, decision or control powers convicted'
  - 'Person with powers of representation, decision or control, not: Operator itself convicted, not: Board member or person with representative, decision or control powers convicted'
  example: Person with powers of representation, decision or control · Listed offence · Contracting authority has verified or is otherwise aware of the conviction · Exclusion period for the conviction still running · No national derogation for overriding reasons of public interest applies · No successful self-cleaning after the offence · not Operator itself convicted · not Board member or person with representative, decision or control powers convicted · not Exclusion for tax or social security arrears · not Exclusion on discretionary grounds
- direction: loss
  where: Exclusion for criminal conviction
  changes:
  - added Final judgment
  - regrouped No bar to exclusion (none of) added
  - regrouped Relevant conviction (all of) added
  when:
  - 'Exclusion period for the conviction still running, No national derogation for overriding reasons of public interest applies, No successful self-cleaning after the offence, not: Final judgment, and every other condition is met'
  example: Person convicted by final judgment · Listed offence · Contracting authority has verified or is otherwise aware of the conviction · Exclusion period for the conviction still running · No national derogation for overriding reasons of public interest applies · No successful self-cleaning after the offence · not Final judgment · not Exclusion for tax or social security arrears · not Exclusion on discretionary grounds
- direction: loss
  where: Ground for exclusion
  changes:
  - added No less intrusive remedy
  - added Serious misrepresentation or withholding of qualification information
  - regrouped Conflict of interest (all of) removed
  - regrouped Failure to supply verification information (any of) removed
  - regrouped Improper conduct in the procedure (any of) removed
  - regrouped Misconduct in the procedure (any of) added
  - regrouped Prior involvement (all of) removed
  - regrouped Source (any of) added
  - regrouped Structural advantage (all of) added
  - regrouped Threat to fair competition (any of) added
  - regrouped Unreliability (any of) added
  - removed Conflict not effectively remediable by less intrusive measures
  - removed Distortion not remediable by less intrusive measures
  - removed Serious misrepresentation on exclusion grounds or selection criteria
  - removed Withholding of such information
  when:
  - 'Conflict of interest under Art. 24, Conflict not effectively remediable by less intrusive measures, not: No less intrusive remedy, not: Serious misrepresentation or withholding of qualification information, and no other ground applies'
  - 'Distortion from prior involvement under Art. 41, Distortion not remediable by less intrusive measures, not: No less intrusive remedy, not: Serious misrepresentation or withholding of qualification information, and no other ground applies'
  - 'Serious misrepresentation on exclusion grounds or selection criteria, not: Conflict of interest under Art. 24, not: Distortion from prior involvement under Art. 41, not: Serious misrepresentation or withholding of qualification information, and no other ground applies'
  - 'Serious misrepresentation on exclusion grounds or selection criteria, not: No less intrusive remedy, not: Serious misrepresentation or withholding of qualification information, and no other ground applies'
  - 'Withholding of such information, not: Conflict of interest under Art. 24, not: Distortion from prior involvement under Art. 41, not: Serious misrepresentation or withholding of qualification information, and no other ground applies'
  - 'Withholding of such information, not: No less intrusive remedy, not: Serious misrepresentation or withholding of qualification information, and no other ground applies'
  example: Withholding of such information · Ground is applied · Exclusion period for the event still running · No successful self-cleaning after the misconduct · not Exclusion for criminal conviction · not Exclusion for tax or social security arrears · not Proven breach of obligations under Art. 18(2) · not Proven grave professional misconduct impugning integrity · not Poor past performance · not Financial incapacity · not Plausible indications of anti-competitive agreements · not Conflict of interest under Art. 24 · not Distortion from prior involvement under Art. 41 · not Serious misrepresentation or withholding of qualification information · not Inability to submit supporting documents under Art. 59 · not Attempt at undue influence · not Attempt to obtain advantageous confidential information · not Negligent supply of materially misleading information
- direction: loss
  where: No continuation exception
  changes:
  - added Established ability to perform
  - removed Authority waives exclusion having established ability to perform the contract
  when:
  - 'Provided for in national law, Established ability to perform, not: Authority waives exclusion having established ability to perform the contract'
  example: Operator bankrupt, insolvent, being wound up or in an analogous situation · Ground is applied · Exclusion period for the event still running · No successful self-cleaning after the misconduct · Provided for in national law · Established ability to perform · not Authority waives exclusion having established ability to perform the contract · not Exclusion for criminal conviction · not Exclusion for tax or social security arrears · not Proven breach of obligations under Art. 18(2) · not Proven grave professional misconduct impugning integrity · not Poor past performance · not Plausible indications of anti-competitive agreements · not Conflict of interest under Art. 24 · not Distortion from prior involvement under Art. 41 · not Serious misrepresentation or withholding of qualification information · not Inability to submit supporting documents under Art. 59 · not Attempt at undue influence · not Attempt to obtain advantageous confidential information · not Negligent supply of materially misleading information
- direction: loss
  where: Poor past performance
  changes:
  - added Prior public, utility or concession contract
  - added Significant or persistent deficiencies in a substantive requirement
  - removed Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract
  when:
  - 'Early termination, damages or comparable sanction, Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract, not: Prior public, utility or concession contract'
  - 'Early termination, damages or comparable sanction, Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract, not: Significant or persistent deficiencies in a substantive requirement'
  example: Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract · Led to early termination, damages or comparable sanctions · Ground is applied · Exclusion period for the event still running · No successful self-cleaning after the misconduct · not Exclusion for criminal conviction · not Exclusion for tax or social security arrears · not Proven breach of obligations under Art. 18(2) · not Proven grave professional misconduct impugning integrity · not Prior public, utility or concession contract · not Financial incapacity · not Plausible indications of anti-competitive agreements · not Conflict of interest under Art. 24 · not Distortion from prior involvement under Art. 41 · not Serious misrepresentation or withholding of qualification information · not Inability to submit supporting documents under Art. 59 · not Attempt at undue influence · not Attempt to obtain advantageous confidential information · not Negligent supply of materially misleading information
assumptions:
- kind: cut point, opposite
  old: Exclusion period for the conviction still running
  new: Exclusion period expired
- kind: cut point, opposite
  old: Exclusion period for the event still running
  new: Exclusion period expired
- kind: parts
  old: Derogation for clearly disproportionate exclusion
  new: Clear disproportionality
- kind: parts
  old: Ground is applied
  new: Exclusion required nationally or chosen in proper discretion
- kind: wording
  old: Amounts due paid, including interest and fines
  new: Full payment including interest and fines
- kind: wording
  old: Authority decides or is required by national law to exclude for the breach
  new: Exclusion required nationally or chosen in proper discretion
- kind: wording
  old: Binding arrangement to pay entered into
  new: Binding payment arrangement
- kind: wording
  old: Breach established by a final and binding judicial or administrative decision
  new: Final and binding decision
- kind: wording
  old: Breach of obligations to pay taxes or social security contributions
  new: Breach of payment obligations
- kind: wording
  old: Child labour or human trafficking under Art. 2 Directive 2011/36/EU
  new: Child labour or human trafficking (Art. 2 Directive 2011/36/EU)
- kind: wording
  old: Compensation for the misconduct paid or undertaken
  new: Compensation paid or undertaken
- kind: wording
  old: Compensation for the offence paid or undertaken
  new: Compensation paid or undertaken
- kind: wording
  old: Concrete measures taken to prevent further misconduct
  new: Concrete preventive measures
- kind: wording
  old: Concrete measures taken to prevent further offences
  new: Concrete preventive measures
- kind: wording
  old: Conflict of interest under Art. 24 Directive 2014/24/EU
  new: Conflict of interest under Art. 24
- kind: wording
  old: Contracting authority demonstrates the breach by appropriate means
  new: Proof by any appropriate means
- kind: wording
  old: Contracting authority has verified or is otherwise aware of the conviction
  new: Verified by or known to the authority
- kind: wording
  old: Contracting authority is aware of the breach
  new: Knowledge of the authority
- kind: wording
  old: Corruption under the EU Anti-Corruption Convention, Framework Decision 2003/568/JHA or national law
  new: Corruption (EU Corruption Convention, FD 2003/568/JHA or national law)
- kind: wording
  old: Demonstrated grave professional misconduct rendering integrity questionable
  new: Proven grave professional misconduct impugning integrity
- kind: wording
  old: Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU
  new: Proven breach of obligations under Art. 18(2)
- kind: wording
  old: Derogation for overriding reasons of public interest
  new: Overriding public interest
- kind: wording
  old: Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU
  new: Distortion from prior involvement under Art. 41
- kind: wording
  old: Facts of the misconduct clarified by active collaboration with investigating authorities
  new: Comprehensive clarification through active cooperation
- kind: wording
  old: Facts of the offence clarified by active collaboration with investigating authorities
  new: Comprehensive clarification through active cooperation
- kind: wording
  old: Fraud under Art. 1 Convention on the protection of the Communities' financial interests
  new: Fraud (Art. 1 PIF Convention)
- kind: wording
  old: Inability to submit supporting documents under Art. 59 Directive 2014/24/EU
  new: Inability to submit supporting documents under Art. 59
- kind: wording
  old: Led to early termination, damages or comparable sanctions
  new: Early termination, damages or comparable sanction
- kind: wording
  old: Measures considered sufficient given the gravity and circumstances of the misconduct
  new: Sufficiency in view of gravity and circumstances
- kind: wording
  old: Measures considered sufficient given the gravity and circumstances of the offence
  new: Sufficiency in view of gravity and circumstances
- kind: wording
  old: Money laundering or terrorist financing under Art. 1 Directive 2005/60/EC
  new: Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
- kind: wording
  old: National law requires or allows non-exclusion
  new: Provided for in national law
- kind: wording
  old: Negligently provided misleading information that may materially influence decisions
  new: Negligent supply of materially misleading information
- kind: wording, opposite
  old: No national derogation for overriding reasons of public interest applies
  new: National derogation for overriding public interest
- kind: wording
  old: Operator bankrupt, insolvent, being wound up or in an analogous situation
  new: Insolvency, winding-up or analogous situation
- kind: wording
  old: Participation in a criminal organisation under Art. 2 Framework Decision 2008/841/JHA
  new: Criminal organisation (Art. 2 FD 2008/841/JHA)
- kind: wording
  old: Self-cleaning not barred by an effective exclusion judgment
  new: No operative exclusion by final judgment
- kind: wording
  old: Self-cleaning not barred by an effective exclusion judgment
  new: No operative exclusion by final judgment
- kind: wording
  old: Sufficiently plausible indications of agreements aimed at distorting competition
  new: Plausible indications of anti-competitive agreements
- kind: wording
  old: Terrorist or terrorism-linked offence under Arts. 1, 3 or 4 Framework Decision 2002/475/JHA
  new: Terrorism-related offence (Arts. 1, 3, 4 FD 2002/475/JHA)
- kind: wording
  old: The economic operator itself
  new: Operator itself convicted
- kind: wording
  old: Undertook to obtain confidential information conferring undue advantage
  new: Attempt to obtain advantageous confidential information
- kind: wording
  old: Undertook to unduly influence the authority's decision-making
  new: Attempt at undue influence
compared:
  matching:
  - members:
      old: Fraud under Art. 1 Convention on the protection of the Communities' financial interests
      new: Fraud (Art. 1 PIF Convention)
  - members:
      old: Undertook to unduly influence the authority's decision-making
      new: Attempt at undue influence
  - members:
      old: Amounts due paid, including interest and fines
      new: Full payment including interest and fines
  - members:
      old: Authority decides or is required by national law to exclude for the breach
      new: Discretionary exclusion > Exclusion required nationally or chosen in proper discretion
  - members:
      old: Basis of exclusion
      new: Basis of exclusion
  - members:
      old: Binding arrangement to pay entered into
      new: Binding payment arrangement
  - members:
      old: Breach established by a final and binding judicial or administrative decision
      new: Final and binding decision
  - members:
      old: Breach not remedied
      new: No cure
  - members:
      old: Breach of obligations to pay taxes or social security contributions
      new: Breach of payment obligations
  - members:
      old: Child labour or human trafficking under Art. 2 Directive 2011/36/EU
      new: Child labour or human trafficking (Art. 2 Directive 2011/36/EU)
  - members:
      old: Compensation for the misconduct paid or undertaken
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning > Compensation paid or undertaken
  - members:
      old: Compensation for the offence paid or undertaken
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning > Compensation paid or undertaken
  - members:
      old: Concrete measures taken to prevent further misconduct
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning > Concrete preventive measures
  - members:
      old: Concrete measures taken to prevent further offences
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning > Concrete preventive measures
  - members:
      old: Conflict of interest under Art. 24 Directive 2014/24/EU
      new: Conflict of interest under Art. 24
  - members:
      old: Contracting authority demonstrates the breach by appropriate means
      new: Proof by any appropriate means
  - members:
      old: Contracting authority has verified or is otherwise aware of the conviction
      new: Verified by or known to the authority
  - members:
      old: Contracting authority is aware of the breach
      new: Knowledge of the authority
  - members:
      old: Corruption under the EU Anti-Corruption Convention, Framework Decision 2003/568/JHA or national law
      new: Corruption (EU Corruption Convention, FD 2003/568/JHA or national law)
  - members:
      old: Demonstrated grave professional misconduct rendering integrity questionable
      new: Proven grave professional misconduct impugning integrity
  - members:
      old: Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU
      new: Proven breach of obligations under Art. 18(2)
  - members:
      old: Derogation for clearly disproportionate exclusion
      new: Clear disproportionality
  - members:
      old: Derogation for overriding reasons of public interest
      new: Overriding public interest
  - members:
      old: Discretionary exclusion
      new: Discretionary exclusion
  - members:
      old: Discretionary ground
      new: Ground for exclusion
  - members:
      old: Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU
      new: Distortion from prior involvement under Art. 41
  - members:
      old: Economic operator is excluded from the procedure
      new: Economic operator is excluded from the procedure
  - members:
      old: Exclusion for criminal conviction
      new: Exclusion for criminal conviction
  - members:
      old: Exclusion for unpaid taxes or social security contributions
      new: Exclusion for tax or social security arrears
  - members:
      old: Exclusion on other discretionary grounds
      new: Exclusion on discretionary grounds
  - members:
      old: Exclusion period for the conviction still running
      new: Exclusion for criminal conviction > No bar to exclusion > Exclusion period expired
    opposite:
    - new
  - members:
      old: Exclusion period for the event still running
      new: Exclusion on discretionary grounds > No bar to exclusion > Exclusion period expired
    opposite:
    - new
  - members:
      old: Facts of the misconduct clarified by active collaboration with investigating authorities
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning > Comprehensive clarification through active cooperation
  - members:
      old: Facts of the offence clarified by active collaboration with investigating authorities
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning > Comprehensive clarification through active cooperation
  - members:
      old: Ground is applied
      new: Exclusion on discretionary grounds > Exclusion required nationally or chosen in proper discretion
  - members:
      old: Inability to submit supporting documents under Art. 59 Directive 2014/24/EU
      new: Inability to submit supporting documents under Art. 59
  - members:
      old: Insolvency
      new: Financial incapacity
  - members:
      old: Led to early termination, damages or comparable sanctions
      new: Early termination, damages or comparable sanction
  - members:
      old: Listed offence
      new: Listed offence
  - members:
      old: Mandatory exclusion
      new: Mandatory exclusion
  - members:
      old: Measures considered sufficient given the gravity and circumstances of the misconduct
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning > Sufficiency in view of gravity and circumstances
  - members:
      old: Measures considered sufficient given the gravity and circumstances of the offence
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning > Sufficiency in view of gravity and circumstances
  - members:
      old: Money laundering or terrorist financing under Art. 1 Directive 2005/60/EC
      new: Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
  - members:
      old: National law requires or allows non-exclusion
      new: Provided for in national law
  - members:
      old: Negligently provided misleading information that may materially influence decisions
      new: Negligent supply of materially misleading information
  - members:
      old: No continuation exception
      new: No continuation exception
  - members:
      old: No national derogation applies
      new: No national derogation
  - members:
      old: No national derogation for overriding reasons of public interest applies
      new: National derogation for overriding public interest
    opposite:
    - new
  - members:
      old: No successful self-cleaning after the misconduct > Self-cleaning not barred by an effective exclusion judgment
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning > No operative exclusion by final judgment
  - members:
      old: No successful self-cleaning after the misconduct
      new: Exclusion on discretionary grounds > No bar to exclusion > Self-cleaning
    opposite:
    - new
  - members:
      old: No successful self-cleaning after the offence > Self-cleaning not barred by an effective exclusion judgment
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning > No operative exclusion by final judgment
  - members:
      old: No successful self-cleaning after the offence
      new: Exclusion for criminal conviction > No bar to exclusion > Self-cleaning
    opposite:
    - new
  - members:
      old: Operator bankrupt, insolvent, being wound up or in an analogous situation
      new: Insolvency, winding-up or analogous situation
  - members:
      old: Participation in a criminal organisation under Art. 2 Framework Decision 2008/841/JHA
      new: Criminal organisation (Art. 2 FD 2008/841/JHA)
  - members:
      old: Person convicted by final judgment
      new: Attribution
  - members:
      old: Poor past performance
      new: Poor past performance
  - members:
      old: Sufficiently plausible indications of agreements aimed at distorting competition
      new: Plausible indications of anti-competitive agreements
  - members:
      old: Terrorist or terrorism-linked offence under Arts. 1, 3 or 4 Framework Decision 2002/475/JHA
      new: Terrorism-related offence (Arts. 1, 3, 4 FD 2002/475/JHA)
  - members:
      old: The economic operator itself
      new: Operator itself convicted
  - members:
      old: Undertook to obtain confidential information conferring undue advantage
      new: Attempt to obtain advantageous confidential information
  old:
    outcome:
      label: Economic operator is excluded from the procedure
      any:
      - label: Exclusion for criminal conviction
        all:
        - Contracting authority has verified or is otherwise aware of the conviction
        - label: Exclusion period for the conviction still running
          any:
          - Absent such a period, within the national period of at most five years from conviction
          - Within the period set by final judgment
        - label: Listed offence
          any:
          - Child labour or human trafficking under Art. 2 Directive 2011/36/EU
          - Corruption under the EU Anti-Corruption Convention, Framework Decision 2003/568/JHA or national law
          - Fraud under Art. 1 Convention on the protection of the Communities' financial interests
          - Money laundering or terrorist financing under Art. 1 Directive 2005/60/EC
          - Participation in a criminal organisation under Art. 2 Framework Decision 2008/841/JHA
          - Terrorist or terrorism-linked offence under Arts. 1, 3 or 4 Framework Decision 2002/475/JHA
        - No national derogation for overriding reasons of public interest applies
        - label: No successful self-cleaning after the offence
          not_all:
          - Compensation for the offence paid or undertaken
          - Concrete measures taken to prevent further offences
          - Facts of the offence clarified by active collaboration with investigating authorities
          - Measures considered sufficient given the gravity and circumstances of the offence
          - Self-cleaning not barred by an effective exclusion judgment
        - label: Person convicted by final judgment
          any:
          - Member of its administrative, management or supervisory body
          - Person with powers of representation, decision or control
          - The economic operator itself
      - label: Exclusion for unpaid taxes or social security contributions
        all:
        - label: Basis of exclusion
          any:
          - label: Discretionary exclusion
            all:
            - Authority decides or is required by national law to exclude for the breach
            - Contracting authority demonstrates the breach by appropriate means
          - label: Mandatory exclusion
            all:
            - Breach established by a final and binding judicial or administrative decision
            - Contracting authority is aware of the breach
            - label: No national derogation applies
              none:
              - Derogation for clearly disproportionate exclusion
              - Derogation for overriding reasons of public interest
        - label: Breach not remedied
          none:
          - Amounts due paid, including interest and fines
          - Binding arrangement to pay entered into
        - Breach of obligations to pay taxes or social security contributions
      - label: Exclusion on other discretionary grounds
        all:
        - label: Discretionary ground
          any:
          - label: Conflict of interest
            all:
            - Conflict not effectively remediable by less intrusive measures
            - Conflict of interest under Art. 24 Directive 2014/24/EU
          - Demonstrated grave professional misconduct rendering integrity questionable
          - Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU
          - label: Failure to supply verification information
            any:
            - Inability to submit supporting documents under Art. 59 Directive 2014/24/EU
            - Serious misrepresentation on exclusion grounds or selection criteria
            - Withholding of such information
          - label: Improper conduct in the procedure
            any:
            - Negligently provided misleading information that may materially influence decisions
            - Undertook to obtain confidential information conferring undue advantage
            - Undertook to unduly influence the authority's decision-making
          - label: Insolvency
            all:
            - label: No continuation exception
              not_all:
              - Authority waives exclusion having established ability to perform the contract
              - National law requires or allows non-exclusion
            - Operator bankrupt, insolvent, being wound up or in an analogous situation
          - label: Poor past performance
            all:
            - Led to early termination, damages or comparable sanctions
            - Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract
          - label: Prior involvement
            all:
            - Distortion not remediable by less intrusive measures
            - Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU
          - Sufficiently plausible indications of agreements aimed at distorting competition
        - label: Exclusion period for the event still running
          any:
          - Absent such a period, within the national period of at most three years from the event
          - Within the exclusion period set by final judgment
        - label: Ground is applied
          any:
          - Contracting authority decides to exclude
          - Member State requires exclusion
        - label: No successful self-cleaning after the misconduct
          not_all:
          - Compensation for the misconduct paid or undertaken
          - Concrete measures taken to prevent further misconduct
          - Facts of the misconduct clarified by active collaboration with investigating authorities
          - Measures considered sufficient given the gravity and circumstances of the misconduct
          - Self-cleaning not barred by an effective exclusion judgment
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
