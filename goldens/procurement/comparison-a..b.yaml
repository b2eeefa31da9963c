format: 1
verdict: different
findings:
- direction: gain
  where: Economic operator is excluded from the procedure
  changes:
  - operator all of -> any of
  - regrouped Operative exclusion ground (any of) removed
  - removed Participation in an ongoing procurement procedure
  when:
  - 'Exclusion for criminal conviction (as in b), not: Participation in an ongoing procurement procedure'
  - 'Exclusion for unpaid taxes or social security contributions (as in b), not: Participation in an ongoing procurement procedure'
  - 'Exclusion on other discretionary grounds (as in b), not: Participation in an ongoing procurement procedure'
  example: Exclusion on other discretionary grounds · not Participation in an ongoing procurement procedure
- direction: gain
  where: Exclusion for criminal conviction
  changes:
  - removed Conviction by final judgment
  when:
  - 'not: Conviction by final judgment, and every other condition is met'
  example: Person convicted by final judgment · Listed offence · Contracting authority has verified or is otherwise aware of the conviction · Exclusion period for the conviction still running · No national derogation for overriding reasons of public interest applies · No successful self-cleaning after the offence · not Participation in an ongoing procurement procedure
- direction: gain
  where: Exclusion for unpaid taxes or social security contributions
  changes:
  - moved Ground for derogation, to "Mandatory exclusion"
  - regrouped No derogation from mandatory exclusion (Art. 57(3)) (not all of) removed
  - removed Exclusion would otherwise be mandatory
  when:
  - Exclusion would otherwise be mandatory, Ground for derogation, and every other condition is met
  example: Breach of obligations to pay taxes or social security contributions · Basis of exclusion · Breach not remedied · not Participation in an ongoing procurement procedure
- direction: gain
  where: Exclusion on other discretionary grounds
  changes:
  - removed Exclusion proportionate in the individual case
  when:
  - 'not: Exclusion proportionate in the individual case, and every other condition is met'
  example: Discretionary ground · Ground is applied · Exclusion period for the event still running · No successful self-cleaning after the misconduct · not Participation in an ongoing procurement procedure
- direction: gain
  where: Failure to supply verification information
  changes:
  - regrouped False or withheld information (all of) removed
  - regrouped Misconduct in supplying the information (any of) removed
  - removed Information required for verification
  when:
  - 'Serious misrepresentation on exclusion grounds or selection criteria, not: Inability to submit supporting documents under Art. 59 Directive 2014/24/EU, not: Information required for verification'
  - 'Withholding of such information, not: Inability to submit supporting documents under Art. 59 Directive 2014/24/EU, not: Information required for verification'
  example: Withholding of such information · Ground is applied · Exclusion period for the event still running · No successful self-cleaning after the misconduct · not Participation in an ongoing procurement procedure
- direction: gain
  where: Poor past performance
  changes:
  - added Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract
  - removed Qualified deficiencies
  - removed Relevant prior contract
  - removed Substantive requirement of the contract affected
  when:
  - 'Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract, Led to early termination, damages or comparable sanctions, not: Qualified deficiencies'
  - 'Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract, Led to early termination, damages or comparable sanctions, not: Relevant prior contract'
  - 'Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract, Led to early termination, damages or comparable sanctions, not: Substantive requirement of the contract affected'
  example: Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract · Led to early termination, damages or comparable sanctions · Ground is applied · Exclusion period for the event still running · No successful self-cleaning after the misconduct · not Participation in an ongoing procurement procedure
- direction: gain
  where: Prior involvement
  changes:
  - removed Involvement in the preparation of the procedure (Art. 41)
  when:
  - 'not: Involvement in the preparation of the procedure (Art. 41), and every other condition is met'
  example: Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU · Distortion not remediable by less intrusive measures · Ground is applied · Exclusion period for the event still running · No successful self-cleaning after the misconduct · not Participation in an ongoing procurement procedure
- direction: loss
  where: Mandatory exclusion
  changes:
  - moved No national derogation applies, here from "No derogation from mandatory exclusion (Art. 57(3))"
  when:
  - 'not: No national derogation applies, and every other condition is met'
  example: Participation in an ongoing procurement procedure · Breach of payment obligations · Contracting authority aware of the breach · Breach formally established · No regularisation (Art. 57(2), third subparagraph) · not Exclusion would otherwise be mandatory · not Exclusion for criminal conviction · not No national derogation applies · not Discretionary exclusion · not Exclusion on other discretionary grounds
- direction: loss
  where: Poor past performance
  changes:
  - added Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract
  - removed Qualified deficiencies
  - removed Relevant prior contract
  - removed Substantive requirement of the contract affected
  when:
  - 'Led to early termination, damages or comparable sanctions, Relevant prior contract, Qualified deficiencies, Substantive requirement of the contract affected, not: Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract'
  example: Participation in an ongoing procurement procedure · Relevant prior contract · Qualified deficiencies · Substantive requirement of the contract affected · Resulting sanction · Discretionary exclusion ground (Art. 57(4)) > Exclusion required or chosen · Exclusion proportionate in the individual case · Discretionary exclusion ground (Art. 57(4)) > Exclusion period still running (Art. 57(7)) · Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) · not Exclusion for criminal conviction · not Exclusion for unpaid taxes or social security contributions · not Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU · not Insolvency · not Demonstrated grave professional misconduct rendering integrity questionable · not Sufficiently plausible indications of agreements aimed at distorting competition · not Conflict of interest · not Prior involvement · not Significant or persistent deficiencies on a substantive requirement of a prior public, utilities or concession contract · not Failure to supply verification information · not Improper conduct in the procedure
assumptions:
- kind: cut point
  old: No continuation-of-business exception (Art. 57(4), second subparagraph)
  new: No continuation exception
- kind: headings
  old: Operative exclusion ground > Discretionary exclusion ground (Art. 57(4)) > Exclusion required or chosen > Member State requires exclusion
  new: Exclusion on other discretionary grounds > Ground is applied > Member State requires exclusion
- kind: headings
  old: Operative exclusion ground > Unpaid taxes or social security contributions (Art. 57(2)) > Basis for exclusion > Exclusion on other evidence (Art. 57(2), second subparagraph) > Contracting authority demonstrates the breach by appropriate means
  new: Exclusion for unpaid taxes or social security contributions > Basis of exclusion > Discretionary exclusion > Contracting authority demonstrates the breach by appropriate means
- kind: parts
  old: Breach formally established
  new: Breach established by a final and binding judicial or administrative decision
- kind: parts
  old: Breach of environmental, social or labour law (Art. 57(4)(a))
  new: Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU
- kind: parts
  old: Breach of payment obligations
  new: Breach of obligations to pay taxes or social security contributions
- kind: parts
  old: Clarification of the facts
  new: Facts of the misconduct clarified by active collaboration with investigating authorities
- kind: parts
  old: Clarification of the facts
  new: Facts of the offence clarified by active collaboration with investigating authorities
- kind: parts
  old: Collusion (Art. 57(4)(d))
  new: Sufficiently plausible indications of agreements aimed at distorting competition
- kind: parts
  old: Compensation for any damage
  new: Compensation for the misconduct paid or undertaken
- kind: parts
  old: Compensation for any damage
  new: Compensation for the offence paid or undertaken
- kind: parts
  old: Concrete measures appropriate to prevent recurrence
  new: Concrete measures taken to prevent further misconduct
- kind: parts
  old: Concrete measures appropriate to prevent recurrence
  new: Concrete measures taken to prevent further offences
- kind: parts
  old: Contracting authority's knowledge of the conviction
  new: Contracting authority has verified or is otherwise aware of the conviction
- kind: parts
  old: Corruption
  new: Corruption under the EU Anti-Corruption Convention, Framework Decision 2003/568/JHA or national law
- kind: parts
  old: Exclusion required or chosen
  new: Authority decides or is required by national law to exclude for the breach
- kind: parts
  old: Grave professional misconduct (Art. 57(4)(c))
  new: Demonstrated grave professional misconduct rendering integrity questionable
- kind: parts
  old: Insolvency situation
  new: Operator bankrupt, insolvent, being wound up or in an analogous situation
- kind: parts
  old: Misleading information
  new: Negligently provided misleading information that may materially influence decisions
- kind: parts
  old: No public-interest derogation (Art. 57(3), first subparagraph)
  new: No national derogation for overriding reasons of public interest applies
- kind: parts
  old: Proportionality derogation
  new: Derogation for clearly disproportionate exclusion
- kind: parts
  old: Public-interest derogation
  new: Derogation for overriding reasons of public interest
- kind: parts
  old: Resulting sanction
  new: Led to early termination, damages or comparable sanctions
- kind: parts
  old: Seeking confidential information
  new: Undertook to obtain confidential information conferring undue advantage
- kind: parts
  old: Self-cleaning not barred
  new: Self-cleaning not barred by an effective exclusion judgment
- kind: parts
  old: Self-cleaning not barred
  new: Self-cleaning not barred by an effective exclusion judgment
- kind: parts
  old: Statutory exclusion period
  new: Absent such a period, within the national period of at most five years from conviction
- kind: parts
  old: Statutory exclusion period
  new: Absent such a period, within the national period of at most three years from the event
- kind: parts
  old: Terrorism
  new: Terrorist or terrorism-linked offence under Arts. 1, 3 or 4 Framework Decision 2002/475/JHA
- kind: wording
  old: Amounts due paid, including any interest or fines
  new: Amounts due paid, including interest and fines
- kind: wording
  old: Attempt to unduly influence the contracting authority's decision-making
  new: Undertook to unduly influence the authority's decision-making
- kind: wording
  old: Binding arrangement to pay the amounts due, including any interest or fines
  new: Binding arrangement to pay entered into
- kind: wording
  old: Child labour or other trafficking in human beings (Art. 2 Directive 2011/36/EU)
  new: Child labour or human trafficking under Art. 2 Directive 2011/36/EU
- kind: wording
  old: Conflict of interest within the meaning of Art. 24
  new: Conflict of interest under Art. 24 Directive 2014/24/EU
- kind: wording
  old: Contracting authority aware of the breach
  new: Contracting authority is aware of the breach
- kind: wording
  old: Contracting authority exercises its discretion to exclude
  new: Contracting authority decides to exclude
- kind: wording
  old: Fraud (Art. 1 Convention on the protection of the Communities' financial interests)
  new: Fraud under Art. 1 Convention on the protection of the Communities' financial interests
- kind: wording
  old: Inability to submit the supporting documents required under Art. 59
  new: Inability to submit supporting documents under Art. 59 Directive 2014/24/EU
- kind: wording
  old: Measures sufficient to show reliability, given the gravity and circumstances
  new: Measures considered sufficient given the gravity and circumstances of the misconduct
- kind: wording
  old: Measures sufficient to show reliability, given the gravity and circumstances
  new: Measures considered sufficient given the gravity and circumstances of the offence
- kind: wording
  old: Member of its administrative, management or supervisory body convicted
  new: Member of its administrative, management or supervisory body
- kind: wording
  old: Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
  new: Money laundering or terrorist financing under Art. 1 Directive 2005/60/EC
- kind: wording
  old: No effective remedy by less intrusive measures
  new: Conflict not effectively remediable by less intrusive measures
- kind: wording
  old: No remedy by less intrusive measures
  new: Distortion not remediable by less intrusive measures
- kind: wording
  old: Operator itself convicted
  new: The economic operator itself
- kind: wording
  old: Participation in a criminal organisation (Art. 2 Framework Decision 2008/841/JHA)
  new: Participation in a criminal organisation under Art. 2 Framework Decision 2008/841/JHA
- kind: wording
  old: Person with powers of representation, decision or control convicted
  new: Person with powers of representation, decision or control
- kind: wording
  old: Resulting distortion of competition
  new: Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU
- kind: wording
  old: Serious misrepresentation
  new: Serious misrepresentation on exclusion grounds or selection criteria
- kind: wording
  old: Withholding
  new: Withholding of such information
- kind: wording
  old: Within an exclusion period set by final judgment
  new: Within the exclusion period set by final judgment
- kind: wording
  old: Within an exclusion period set by final judgment
  new: Within the period set by final judgment
compared:
  matching:
  - members:
      old: Attempt to unduly influence the contracting authority's decision-making
      new: Undertook to unduly influence the authority's decision-making
  - members:
      old: Contracting authority's knowledge of the conviction
      new: Contracting authority has verified or is otherwise aware of the conviction
  - members:
      old: Fraud (Art. 1 Convention on the protection of the Communities' financial interests)
      new: Fraud under Art. 1 Convention on the protection of the Communities' financial interests
  - members:
      old: Amounts due paid, including any interest or fines
      new: Amounts due paid, including interest and fines
  - members:
      old: Basis for exclusion
      new: Basis of exclusion
  - members:
      old: Binding arrangement to pay the amounts due, including any interest or fines
      new: Binding arrangement to pay entered into
  - members:
      old: Breach formally established
      new: Breach established by a final and binding judicial or administrative decision
  - members:
      old: Breach of environmental, social or labour law (Art. 57(4)(a))
      new: Demonstrated violation of obligations under Art. 18(2) Directive 2014/24/EU
  - members:
      old: Breach of payment obligations
      new: Breach of obligations to pay taxes or social security contributions
  - members:
      old: Child labour or other trafficking in human beings (Art. 2 Directive 2011/36/EU)
      new: Child labour or human trafficking under Art. 2 Directive 2011/36/EU
  - members:
      old: Collusion (Art. 57(4)(d))
      new: Sufficiently plausible indications of agreements aimed at distorting competition
  - members:
      old: Conflict of interest (Art. 57(4)(e))
      new: Conflict of interest
  - members:
      old: Conflict of interest within the meaning of Art. 24
      new: Conflict of interest under Art. 24 Directive 2014/24/EU
  - members:
      old: Contracting authority aware of the breach
      new: Contracting authority is aware of the breach
  - members:
      old: Contracting authority demonstrates the breach by appropriate means
      new: Contracting authority demonstrates the breach by appropriate means
  - members:
      old: Conviction attributable to the operator
      new: Person convicted by final judgment
  - members:
      old: Corruption
      new: Corruption under the EU Anti-Corruption Convention, Framework Decision 2003/568/JHA or national law
  - members:
      old: Criminal conviction (Art. 57(1)) > Exclusion period still running (Art. 57(7)) > Statutory exclusion period
      new: Absent such a period, within the national period of at most five years from conviction
  - members:
      old: Criminal conviction (Art. 57(1)) > Exclusion period still running (Art. 57(7)) > Within an exclusion period set by final judgment
      new: Within the period set by final judgment
  - members:
      old: Criminal conviction (Art. 57(1)) > Exclusion period still running (Art. 57(7))
      new: Exclusion period for the conviction still running
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) > Measures sufficient to show reliability, given the gravity and circumstances
      new: Measures considered sufficient given the gravity and circumstances of the offence
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Clarification of the facts
      new: Facts of the offence clarified by active collaboration with investigating authorities
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Compensation for any damage
      new: Compensation for the offence paid or undertaken
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Concrete measures appropriate to prevent recurrence
      new: Concrete measures taken to prevent further offences
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning not barred
      new: No successful self-cleaning after the offence > Self-cleaning not barred by an effective exclusion judgment
  - members:
      old: Criminal conviction (Art. 57(1)) > No successful self-cleaning (Art. 57(6))
      new: No successful self-cleaning after the offence
  - members:
      old: Criminal conviction (Art. 57(1))
      new: Exclusion for criminal conviction
  - members:
      old: Deficient past performance (Art. 57(4)(g))
      new: Poor past performance
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > Exclusion period still running (Art. 57(7)) > Statutory exclusion period
      new: Absent such a period, within the national period of at most three years from the event
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > Exclusion period still running (Art. 57(7)) > Within an exclusion period set by final judgment
      new: Within the exclusion period set by final judgment
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > Exclusion period still running (Art. 57(7))
      new: Exclusion period for the event still running
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > Exclusion required or chosen > Contracting authority exercises its discretion to exclude
      new: Contracting authority decides to exclude
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > Exclusion required or chosen > Member State requires exclusion
      new: Member State requires exclusion
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > Exclusion required or chosen
      new: Ground is applied
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) > Measures sufficient to show reliability, given the gravity and circumstances
      new: Measures considered sufficient given the gravity and circumstances of the misconduct
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Clarification of the facts
      new: Facts of the misconduct clarified by active collaboration with investigating authorities
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Compensation for any damage
      new: Compensation for the misconduct paid or undertaken
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning measures proved by the operator > Concrete measures appropriate to prevent recurrence
      new: Concrete measures taken to prevent further misconduct
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6)) > Self-cleaning not barred
      new: No successful self-cleaning after the misconduct > Self-cleaning not barred by an effective exclusion judgment
  - members:
      old: Discretionary exclusion ground (Art. 57(4)) > No successful self-cleaning (Art. 57(6))
      new: No successful self-cleaning after the misconduct
  - members:
      old: Discretionary exclusion ground (Art. 57(4))
      new: Exclusion on other discretionary grounds
  - members:
      old: Economic operator is excluded from the procedure
      new: Economic operator is excluded from the procedure
  - members:
      old: Exclusion on other evidence (Art. 57(2), second subparagraph) > Exclusion required or chosen
      new: Authority decides or is required by national law to exclude for the breach
  - members:
      old: Exclusion on other evidence (Art. 57(2), second subparagraph)
      new: Discretionary exclusion
  - members:
      old: Exclusion situation
      new: Discretionary ground
  - members:
      old: Failures of disclosure (Art. 57(4)(h))
      new: Failure to supply verification information
  - members:
      old: Grave professional misconduct (Art. 57(4)(c))
      new: Demonstrated grave professional misconduct rendering integrity questionable
  - members:
      old: Ground for derogation
      new: No national derogation applies
    opposite:
    - new
  - members:
      old: Improper interference with the procedure (Art. 57(4)(i))
      new: Improper conduct in the procedure
  - members:
      old: Inability to submit the supporting documents required under Art. 59
      new: Inability to submit supporting documents under Art. 59 Directive 2014/24/EU
  - members:
      old: Insolvency (Art. 57(4)(b))
      new: Insolvency
  - members:
      old: Insolvency situation
      new: Operator bankrupt, insolvent, being wound up or in an analogous situation
  - members:
      old: Listed offence
      new: Listed offence
  - members:
      old: Mandatory exclusion (Art. 57(2), first subparagraph)
      new: Mandatory exclusion
  - members:
      old: Member of its administrative, management or supervisory body convicted
      new: Member of its administrative, management or supervisory body
  - members:
      old: Misleading information
      new: Negligently provided misleading information that may materially influence decisions
  - members:
      old: Money laundering or terrorist financing (Art. 1 Directive 2005/60/EC)
      new: Money laundering or terrorist financing under Art. 1 Directive 2005/60/EC
  - members:
      old: No continuation-of-business exception (Art. 57(4), second subparagraph)
      new: No continuation exception
  - members:
      old: No effective remedy by less intrusive measures
      new: Conflict not effectively remediable by less intrusive measures
  - members:
      old: No public-interest derogation (Art. 57(3), first subparagraph)
      new: No national derogation for overriding reasons of public interest applies
  - members:
      old: No regularisation (Art. 57(2), third subparagraph)
      new: Breach not remedied
  - members:
      old: No remedy by less intrusive measures
      new: Distortion not remediable by less intrusive measures
  - members:
      old: Operator itself convicted
      new: The economic operator itself
  - members:
      old: Participation in a criminal organisation (Art. 2 Framework Decision 2008/841/JHA)
      new: Participation in a criminal organisation under Art. 2 Framework Decision 2008/841/JHA
  - members:
      old: Person with powers of representation, decision or control convicted
      new: Person with powers of representation, decision or control
  - members:
      old: Prior involvement (Art. 57(4)(f))
      new: Prior involvement
  - members:
      old: Proportionality derogation
      new: Derogation for clearly disproportionate exclusion
  - members:
      old: Public-interest derogation
      new: Derogation for overriding reasons of public interest
  - members:
      old: Resulting distortion of competition
      new: Distortion of competition from prior involvement under Art. 41 Directive 2014/24/EU
  - members:
      old: Resulting sanction
      new: Led to early termination, damages or comparable sanctions
  - members:
      old: Seeking confidential information
      new: Undertook to obtain confidential information conferring undue advantage
  - members:
      old: Serious misrepresentation
      new: Serious misrepresentation on exclusion grounds or selection criteria
  - members:
      old: Terrorism
      new: Terrorist or terrorism-linked offence under Arts. 1, 3 or 4 Framework Decision 2002/475/JHA
  - members:
      old: Unpaid taxes or social security contributions (Art. 57(2))
      new: Exclusion for unpaid taxes or social security contributions
  - members:
      old: Withholding
      new: Withholding of such information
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
