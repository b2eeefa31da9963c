# Model-written from the abridged statute of the SARA dataset (Holzenberger, Blair-Stanek and Van Durme), whose
# vocabulary of events it shares. No lawyer has checked it, and it is not the law in force.
description: >-
  Income tax and the employer's unemployment tax under an abridged United States Internal Revenue Code,
  sections 1, 2, 63, 68, 151, 152, 3301, 3306 and 7703. The answer is their sum, in dollars.

usage: |
  A case is a set of events. Give each event a short name of its own, one kind, and its roles:
  `income_(i1); agent_(i1, alice); amount_(i1, 52000); start_(i1, 2017-12-31)`.
  - Classes need not be stated.
  - Name people in lower case. Invent a name for anyone unnamed (`spouse`, `son`), and use it throughout.
  - What is not asserted is taken to be false, so "has no income", "files separately" and "is not married" need no fact.
  - A state runs from start_ to end_, both included; leave out whichever is unknown or open. "In 2017" is 2017-01-01 to
    2017-12-31 for a state. Money has a start_ alone: the day it was paid, else the last day of the work or of the year.
  - A state given without any date ("she was a nonresident alien") has neither start_ nor end_.
  - Money received is stated once: as a payment_ if the payer is known, and otherwise as an income_. A couple's
    combined income is one income_ of either spouse.
  - Work that one person pays another for is a service_ and a payment_ whose purpose_ is that service. Several workers
    with the same dates and pay can share both events, as agents of the one and patients of the other. Each occasion
    of work is its own service_ and payment_. For a number of unnamed workers alike, use one name with count_.
  - People who live together are agents of a residence_ with the same home as patient_. Someone who lives "at Alice's
    place" or "with Alice" shares her home, so state her residence too. Someone said to live elsewhere has another home.
  - Maintaining a home, or furnishing its costs, is a payment_ with the home as purpose_, no patient_, the percentage of
    the costs as amount_ (100 unless a share is given), and the start_ and end_ of the period; if it is still going on, end
    it with the year asked about, and if it has no dates, give it that year.
    Shares must total 100: give any remainder to `someone_else`. Whoever maintains a home
    "as her home" or "as her abode" also resides there. Do not state upkeep that the text does not mention.
  - State other relatives through parents, siblings and marriages, inventing the person in between if need be: a
    stepson is the son of a spouse, and a niece is the daughter of a sibling.
  - For an age without a date of birth, state a birth_ on 1 January of the year that gives that age.

classes:
  - {name: Event, description: "something that happens or holds for a time"}
  - {name: Party, description: "a person, organization or country"}

properties:
  # Roles
  - {name: agent_, arguments: [Event, Thing], description: "the event's first party; there may be several"}
  - {name: patient_, arguments: [Event, Thing], description: "its second party or its object; there may be several"}
  - {name: start_, arguments: [Event, date], description: "its date, or its first day"}
  - {name: end_, arguments: [Event, date], description: "its last day"}
  - {name: amount_, arguments: [Event, decimal], description: "dollars (for each patient_ of a payment), or a share of a home's upkeep"}
  - {name: purpose_, arguments: [Event, Thing], description: "what it is for: an event, a home, or words given with its kind"}
  - {name: type_, arguments: [Thing, string], description: "its nature, in the words given with its kind; of an employer: \"federal government\", \"state government\" (also a city or county) or \"foreign government\""}
  - {name: reason_, arguments: [Event, Thing], description: "why work ended: \"disability\", \"death\" or other words"}
  - {name: means_, arguments: [Event, Thing], description: "what a payment was made in, if not money: \"goods\""}
  - {name: beneficiary_, arguments: [Event, Party], description: "for whom a payment into a plan is made"}
  - {name: location_, arguments: [Event, Thing], description: "where a service is done (needed only abroad), or where classes are attended"}
  - {name: country_, arguments: [Thing, string], description: "the country that a location is in, in lower case; the United States is \"usa\""}
  - {name: destination_, arguments: [Event, string], description: "the country that a migration is to"}
  - {name: count_, arguments: [Party, integer], description: "this worker stands for so many, each with the same work and pay"}
  # Money
  - {name: income_, arguments: [Event], description: "agent_ has gross income of amount_; type_ \"unearned\" for interest, dividends, rent and the like"}
  - {name: payment_, arguments: [Event], description: "agent_ pays patient_ amount_; purpose_ is the service_ paid for, the termination_ that alone caused it, or the home kept up"}
  - {name: deduction_, arguments: [Event], description: "agent_ is allowed an itemized deduction of amount_; type_ \"above the line\" if it is taken in arriving at adjusted gross income"}
  - {name: standard_deduction_, arguments: [Event], description: "agent_ takes the standard deduction for the year of start_; needed only if they also have a deduction_"}
  - {name: itemize_deductions_, arguments: [Event], description: "agent_ itemizes for the year of start_; needed only if no deduction_ is stated"}
  - {name: joint_return_, arguments: [Event], description: "its two agent_ spouses file jointly for the year of start_; purpose_ \"refund\" if only to claim a refund"}
  # Family and home
  - {name: birth_, arguments: [Event], description: "agent_ is born on start_"}
  - {name: death_, arguments: [Event], description: "agent_ dies on start_"}
  - {name: marriage_, arguments: [Event], description: "its two agent_ spouses marry on start_; a death or decree is its own event, not an end_"}
  - {name: legal_separation_, arguments: [Event], description: "a decree of divorce or separate maintenance ends the marriage_ that is its patient_, on start_"}
  - {name: son_, arguments: [Event], description: "agent_ is the son (or child) of each patient_, from the birth or adoption on start_"}
  - {name: daughter_, arguments: [Event], description: "as son_"}
  - {name: father_, arguments: [Event], description: "agent_ is the father of patient_"}
  - {name: mother_, arguments: [Event], description: "agent_ is the mother of patient_"}
  - {name: brother_, arguments: [Event], description: "agent_ is the brother of patient_"}
  - {name: sister_, arguments: [Event], description: "agent_ is the sister of patient_"}
  - {name: sibling_, arguments: [Event], description: "agent_ is a sibling of patient_"}
  - {name: residence_, arguments: [Event], description: "each agent_ has the home patient_ as principal place of abode"}
  - {name: blindness_, arguments: [Event], description: "agent_ is blind"}
  - {name: nonresident_alien_, arguments: [Event], description: "agent_ is a nonresident alien"}
  - {name: citizenship_, arguments: [Event], description: "agent_ is a citizen of the country patient_"}
  - {name: business_trust_, arguments: [Event], description: "agent_ is an estate, trust, common trust fund or partnership"}
  # Work
  - {name: service_, arguments: [Event], description: "each agent_ works for patient_; purpose_ \"agricultural labor\", \"domestic service\" (in a private home, college club, fraternity or sorority), \"student nurse\" or \"outside the business\" where that is so"}
  - {name: business_, arguments: [Event], description: "agent_ runs a trade or business; state it whenever work paid in goods is done for that business"}
  - {name: plan_, arguments: [Event], description: "an employer's plan, fund or insurance, with purpose_ \"sickness\" (health), \"disability\", \"death\" (life) or \"retirement\". It is the patient_ of a payment into it, which names the beneficiary_, and the means_ of a payment made under it"}
  - {name: termination_, arguments: [Event], description: "agent_ ends the service_ that is its patient_, for reason_"}
  - {name: retirement_, arguments: [Event], description: "agent_ retires on start_, for reason_"}
  - {name: disability_, arguments: [Event], description: "agent_ is disabled"}
  - {name: american_employer_, arguments: [Event], description: "agent_ is an American employer"}
  - {name: unemployment_compensation_agreement_, arguments: [Event], description: "its two agent_ countries have an agreement on unemployment compensation"}
  - {name: migration_, arguments: [Event], description: "agent_ is admitted to the United States as an alien; purpose_ \"agricultural labor\" for an H-2A farm worker"}
  - {name: international_organization_, arguments: [Event], description: "agent_ is an international organization"}
  - {name: educational_institution_, arguments: [Event], description: "agent_ is a school, college or university"}
  - {name: nurses_training_school_, arguments: [Event], description: "agent_ is a nurses' training school"}
  - {name: enrollment_, arguments: [Event], description: "agent_ is enrolled at patient_"}
  - {name: attending_classes_, arguments: [Event], description: "agent_ regularly attends classes at location_"}
  - {name: hospital_, arguments: [Event], description: "agent_ is a hospital"}
  - {name: medical_institution_, arguments: [Event], description: "as hospital_"}
  - {name: medical_patient_, arguments: [Event], description: "agent_ is a patient of the hospital patient_"}
  - {name: penal_institution_, arguments: [Event], description: "agent_ is a penal institution"}
  - {name: incarceration_, arguments: [Event], description: "agent_ is committed to the penal institution patient_"}
  # Conclusions with one value. Other conclusions need no declaration.
  - {name: born, arguments: [Party, date], inferred: true, single: true}
  - {name: spouse, arguments: [Party, Party], inferred: true, single: true}
  - {name: filing_status, arguments: [Party, string], inferred: true, single: true}
  - {name: additional_rate, arguments: [Party, decimal], inferred: true, single: true}

contracts:
  - when: agent_(E, _)
    requires: >-
      payment_(E) or service_(E) or residence_(E) or income_(E) or marriage_(E) or son_(E) or joint_return_(E)
      or deduction_(E) or death_(E) or birth_(E) or father_(E) or mother_(E) or daughter_(E) or brother_(E) or sister_(E)
      or sibling_(E) or standard_deduction_(E) or itemize_deductions_(E) or legal_separation_(E) or blindness_(E)
      or nonresident_alien_(E) or citizenship_(E) or business_trust_(E) or business_(E) or plan_(E) or termination_(E)
      or retirement_(E) or disability_(E) or american_employer_(E) or unemployment_compensation_agreement_(E)
      or migration_(E) or international_organization_(E) or educational_institution_(E) or nurses_training_school_(E)
      or enrollment_(E) or attending_classes_(E) or hospital_(E) or medical_institution_(E) or medical_patient_(E)
      or penal_institution_(E) or incarceration_(E)
    description: every event has a kind
  - when: income_(E) or deduction_(E)
    requires: agent_(E, _) and amount_(E, _) and start_(E, _)
    description: an income_ or deduction_ has an agent_, an amount_ and a start_
  - when: payment_(E)
    requires: amount_(E, _) and start_(E, _)
    description: a payment_ has an amount_ and a start_
  - when: payment_(E)
    requires: patient_(E, _) or keeps_up(E, _)
    description: a payment_ has a patient_, or else its purpose_ is the home of some residence_
  - when: payment_(E) and patient_(E, Plan) and plan_(Plan)
    requires: (beneficiary_(E, _) or beneficiary_(Plan, _)) and (purpose_(E, _) or purpose_(Plan, _))
    description: a payment_ into a plan_ has a beneficiary_, and the plan a purpose_
  - when: >-
      service_(E) or residence_(E) or son_(E) or daughter_(E) or father_(E) or mother_(E) or brother_(E) or sister_(E)
      or sibling_(E) or citizenship_(E) or enrollment_(E) or medical_patient_(E)
    requires: agent_(E, _) and patient_(E, _)
    description: a service_, residence_, kinship, citizenship_, enrollment_ or medical_patient_ has an agent_ and a patient_
  - when: birth_(E) or death_(E) or joint_return_(E)
    requires: agent_(E, _) and start_(E, _)
    description: a birth_, death_ or joint_return_ has an agent_ and a start_
  - when: marriage_(E) or joint_return_(E)
    requires: count(P, agent_(E, P)) == 2
    description: a marriage_ or joint_return_ has both spouses as agent_
  - when: joint_return_(E) and agent_(E, P)
    requires: couple(_, P, _)
    description: those who file a joint_return_ have a marriage_
  - when: legal_separation_(E)
    requires: dissolves(E, _)
    description: a legal_separation_ has a marriage_ as its patient_
  - when: blindness_(E) or nonresident_alien_(E) or american_employer_(E) or incarceration_(E) or migration_(E)
    requires: agent_(E, _)
    description: a personal status has an agent_
  - when: span(E, From, To)
    excludes: To < From
    description: nothing ends before it starts

rules:
  # Time
  - id: taxable-year
    when: asked_year(Y)
    then: taxable_year(date(Y, 1, 1), date(Y, 12, 31))
  - id: years-2018-to-2025
    cite: §63(c)(7), §68(f), §151(d)(5)
    when: asked_year(Y) and 2018 <= Y <= 2025
    then: special_rules(Y)
  - id: lasting
    when: >-
      residence_(E) or marriage_(E) or service_(E) or nonresident_alien_(E) or blindness_(E) or enrollment_(E)
      or attending_classes_(E) or medical_patient_(E) or incarceration_(E) or citizenship_(E)
      or unemployment_compensation_agreement_(E)
    then: lasting(E)
  - id: span
    description: A state with no start has always held, and one with no end still does.
    when: >-
      lasting(E)
      and (From == least(D, start_(E, D)) or not start_(E, _) and From == date("1000-01-01"))
      and (To == greatest(D, end_(E, D)) or not end_(E, _) and To == date("9000-12-31"))
    then: span(E, From, To)
  - id: died
    when: death_(E) and agent_(E, P) and (start_(E, D) or not start_(E, _) and end_(E, D))
    then: died(P, D)
  - id: born
    when: birth_(E) and agent_(E, P) and (start_(E, D) or not start_(E, _) and end_(E, D))
    then: born(P, D)
    overrides: [born-when-kinship-began]
  - id: elder-sibling
    description: A brother or sister is the elder if the other is born that day, and is no newborn if a parent or married.
    when: >-
      (brother_(E) or sister_(E) or sibling_(E)) and start_(E, D)
      and (patient_(E, Q) and (agent_(B, Q) and birth_(B) or parenthood(B, Q, _)) and start_(B, D)
           or agent_(E, P) and (parenthood(_, _, P) or couple(_, P, _)))
    then: of_elder(E)
  - id: kinship-began
    when: >-
      (parenthood(E, P, _)
       or (brother_(E) or sister_(E) or sibling_(E)) and agent_(E, P) and not of_elder(E) and not not_yet(E))
      and start_(E, D)
    then: kinship_began(P, D)
  - id: born-when-kinship-began
    when: kinship_began(P, _) and First == least(D, kinship_began(P, D))
    then: born(P, First)
  - id: not-living
    when: taxable_year(First, Last) and (died(P, D) and D < First or born(P, D) and D > Last)
    then: not_living(P)
  - id: nonresident-alien
    when: >-
      nonresident_alien_(E) and agent_(E, P) and span(E, From, To) and recent_year(Y) and year(From) <= Y <= year(To)
    then: nonresident(P, Y)
  - id: recent-year
    description: The year asked about and the two before it, which is as far back as any test looks.
    when: asked_year(Now) and (Y == Now or Y == Now - 1 or Y == Now - 2)
    then: recent_year(Y)

  # Homes
  - id: stay
    description: A stay ends at death, and one with no start begins at birth.
    when: >-
      residence_(E) and span(E, From, To) and taxable_year(First, Last) and From <= Last and To >= First
      and agent_(E, P) and patient_(E, Home) and not not_living(P)
      and (start_(E, _) and Since == From or not start_(E, _) and (born(P, Since) or not born(P, _) and Since == From))
      and (died(P, Until) or not died(P, _) and Until == To) and Since <= min(To, Until)
    then: stay(P, Home, max(Since, First), min(min(To, Until), Last))
  - id: stay-continues
    when: stay(P, Home, From, To) and stay(P, Home, Next, End) and From <= Next <= To + 1 and End > To
    then: stay(P, Home, From, End)
  - id: part-of-a-stay
    when: >-
      stay(P, Home, From, To) and stay(P, Home, Start, End) and Start <= From and To <= End and End - Start > To - From
    then: part_of_stay(P, Home, From, To)
  - id: abode
    when: stay(P, Home, From, To) and not part_of_stay(P, Home, From, To)
    then: abode(P, Home, From, To)
  - id: abode-shared
    when: abode(P, Home, From, To) and abode(Q, Home, Start, End) and P != Q and Start <= To and From <= End
    then: together(P, Q, Home, max(From, Start), min(To, End))
  - id: abode-shared-over-half-the-year
    cite: §152(c)(1)(B)
    when: >-
      together(P, Q, _, _, _) and taxable_year(First, Last)
      and 2 * sum(To - From + 1, together(P, Q, _, From, To)) > Last - First + 1
    then: mostly_together(P, Q)
  - id: keeps-up
    when: residence_(R) and patient_(R, Home) and (purpose_(E, Home) or patient_(E, Home)) and payment_(E)
    then: keeps_up(E, Home)
  - id: upkeep
    when: >-
      keeps_up(E, Home) and asked_year(Y)
      and (start_(E, D) and year(D) == Y or start_(E, D) and end_(E, End) and year(D) <= Y <= year(End)
           or not start_(E, _) and not end_(E, _) or not start_(E, _) and end_(E, End) and Y <= year(End))
      and agent_(E, P) and (amount_(E, A) or not amount_(E, _) and A == 1)
    then: upkeep(Home, P, E, A)
  - id: maintains-household
    cite: §2(a)(1), §2(b)(1), §7703(b)(2)
    when: upkeep(Home, P, _, _) and 2 * sum(A, upkeep(Home, P, _, A)) > sum(A, upkeep(Home, _, _, A))
    then: maintains(P, Home)
  - id: housed
    when: maintains(P, Home) and together(P, Q, Home, From, To)
    then: housed(P, Q, Home, From, To)
  - id: houses-for-over-half-the-year
    cite: §2(b)(1)(A), §7703(b)(1)
    description: A household that moves is still the same household.
    when: >-
      housed(P, Q, _, _, _) and taxable_year(First, Last)
      and 2 * sum(To - From + 1, housed(P, Q, _, From, To)) > Last - First + 1
    then: houses(P, Q)

  # Money
  - id: money-dated
    description: Money without a date belongs to the year asked about.
    when: >-
      amount_(E, A) and not keeps_up(E, _)
      and (start_(E, D) or not start_(E, _) and (end_(E, D) or not end_(E, _) and taxable_year(_, D)))
      and Y == year(D) and recent_year(Y)
    then: sum_of(E, Y, D, A)
  - id: has-income
    when: >-
      asked_year(Y) and sum_of(E, Y, _, A) and A > 0 and (income_(E) and agent_(E, P) or payment_(E) and patient_(E, P))
    then: has_income(P)

  # §7703: marital status
  - id: couple
    when: marriage_(E) and agent_(E, P) and agent_(E, Q) and P != Q
    then: couple(E, P, Q)
  - id: decree
    cite: §7703(a)(2), §2(b)(2)(A)
    when: >-
      legal_separation_(S) and (patient_(S, E) and marriage_(E) or agent_(S, P) and couple(E, P, Q)
      and (agent_(S, Q) or patient_(S, Q)) and (not start_(S, _) or start_(S, D) and span(E, From, _) and From <= D))
    then: dissolves(S, E)
  - id: separated-by-decree
    cite: §7703(a)(2), §2(b)(2)(A)
    when: dissolves(S, E) and (start_(S, D) or not start_(S, _) and span(E, D, _))
    then: separated(E, D)
  - id: marriage-ended-by-death
    when: couple(E, P, _) and died(P, D) and span(E, _, To) and D <= To
    then: outlived(E, D)
  - id: marriage-lasts
    description: The last day of a marriage.
    when: marriage_(E) and span(E, _, D) or outlived(E, D) or separated(E, Decree) and D == Decree - 1
    then: marriage_limit(E, D)
  - id: wedded
    when: couple(E, P, Q) and span(E, From, _) and To == least(D, marriage_limit(E, D))
    then: wedded(P, Q, From, To)
  - id: married-at-close-of-year
    cite: §7703(a)
    when: wedded(P, Q, From, To) and taxable_year(_, Last) and From <= Last <= To
    then: spouse(P, Q)
    overrides: [married-at-death]
  - id: married-at-death
    cite: §7703(a)(1), §2(b)(2)(C)
    when: wedded(P, Q, _, To) and asked_year(year(To)) and (died(Q, To) or died(P, To))
    then: spouse(P, Q)
  - id: joint-filing
    when: >-
      joint_return_(E) and asked_year(Y) and agent_(E, P)
      and (start_(E, D) and (year(D) == Y or end_(E, End) and year(D) <= Y <= year(End))
           or not start_(E, _) and (not end_(E, _) or end_(E, End) and year(End) == Y))
    then: joint_filing(E, P)
  - id: joint-return
    cite: §1(a)(1), §2(a)(2)(B)
    when: >-
      spouse(P, Q) and (joint_filing(E, P) and (agent_(E, Q) or count(X, agent_(E, X)) == 1)
      or joint_filing(E, Q) and count(X, agent_(E, X)) == 1)
      and asked_year(Y) and not nonresident(P, Y) and not nonresident(Q, Y)
    then: files_jointly(P, Q)
  - id: spouse-in-household-late-in-year
    cite: §7703(b)(3)
    when: spouse(P, Q) and together(P, Q, _, _, To) and asked_year(Y) and To >= date(Y, 7, 1)
    then: spouse_at_home(P)
  - id: living-apart
    cite: §7703(b)
    when: >-
      spouse(P, _) and not files_jointly(P, _) and houses(P, C) and child_of(C, P) and dependent(C, P)
      and not spouse_at_home(P)
    then: lives_apart(P)
  - id: married
    cite: §7703
    when: spouse(P, _) and not lives_apart(P)
    then: married(P)

  # §152: kinship
  - id: parenthood
    when: >-
      (son_(E) or daughter_(E)) and agent_(E, C) and patient_(E, P)
      or (father_(E) or mother_(E)) and agent_(E, P) and patient_(E, C)
    then: parenthood(E, C, P)
  - id: kinship-out-of-year
    when: >-
      (parenthood(E, _, _) or brother_(E) or sister_(E) or sibling_(E)) and taxable_year(First, Last)
      and least(D, start_(E, D)) > Last
    then: not_yet(E)
  - id: child
    when: parenthood(E, C, P) and not not_yet(E)
    then: child_of(C, P)
  - id: descendant
    when: child_of(C, P) or child_of(C, Between) and descends_from(Between, P)
    then: descends_from(C, P)
  - id: sibling
    when: >-
      ((brother_(E) or sister_(E) or sibling_(E)) and not not_yet(E)
       and (agent_(E, P) and patient_(E, Q) or patient_(E, P) and agent_(E, Q))
       or child_of(P, Parent) and child_of(Q, Parent)) and P != Q
    then: sibling_of(P, Q)
  - id: has-married
    description: Kinship by marriage outlasts the marriage.
    when: wedded(P, Q, From, _) and taxable_year(_, Last) and From <= Last or spouse(P, Q)
    then: has_married(P, Q)
  - id: stepchild
    when: >-
      child_of(C, Parent) and has_married(Parent, P) and not child_of(C, P)
      and (spouse(Parent, P) or not born(C, _) or born(C, B) and wedded(Parent, P, _, To) and B <= To)
    then: stepchild_of(C, P)
  - id: stepsibling
    when: (stepchild_of(P, Parent) and child_of(Q, Parent) or child_of(P, Parent) and stepchild_of(Q, Parent)) and P != Q
    then: stepsibling_of(P, Q)
  - id: child-relationship
    cite: §152(c)(2)
    when: >-
      descends_from(C, P) or sibling_of(C, P) or stepsibling_of(C, P)
      or (sibling_of(S, P) or stepsibling_of(S, P)) and descends_from(C, S)
    then: related_as_child(C, P)
  - id: relative-in-line-or-sibling
    cite: §152(d)(2)(A)-(D)
    when: descends_from(R, P) or sibling_of(R, P) or stepsibling_of(R, P) or descends_from(P, R) or stepchild_of(P, R)
    then: relative(R, P)
  - id: relative-nephew-or-uncle
    cite: §152(d)(2)(E)-(F)
    when: sibling_of(S, P) and child_of(R, S) or child_of(P, Parent) and sibling_of(R, Parent)
    then: relative(R, P)
  - id: relative-in-law
    cite: §152(d)(2)(G)
    when: >-
      (child_of(S, P) or sibling_of(S, P)) and has_married(S, R)
      or has_married(P, S) and (child_of(S, R) or sibling_of(S, R))
    then: relative(R, P)
  - id: spouse-during-year
    cite: §152(d)(2)(H)
    when: wedded(P, Q, From, To) and taxable_year(First, Last) and From <= Last and To >= First or spouse(P, Q)
    then: spouse_in_year(P, Q)
  - id: member-of-household
    cite: §152(d)(2)(H)
    when: >-
      together(R, P, _, _, _) and taxable_year(First, Last) and not spouse_in_year(P, R)
      and sum(To - From + 1, together(R, P, _, From, To)) > Last - First
    then: household_member(R, P)

  # §152: dependents
  - id: taxpayer
    description: Only someone with a reason to file a return has dependents.
    when: asked_about(P) or has_income(P) or files_jointly(P, _) or maintains(P, _)
    then: taxpayer(P)
  - id: joint-return-not-for-refund
    cite: §152(c)(1)(E)
    when: files_jointly(P, Q) and (joint_filing(E, P) or joint_filing(E, Q)) and not for_refund(E)
    then: files_jointly_for_tax(P)
  - id: return-for-refund
    cite: §152(c)(1)(E)
    when: joint_return_(E) and (purpose_(E, Words) or type_(E, Words)) and "refund" in Words
    then: for_refund(E)
  - id: qualifying-child
    cite: §152(c)
    description: Where the claimant's age is unknown, an ancestor or a taxpayer is taken to be the elder.
    when: >-
      related_as_child(C, P) and mostly_together(C, P) and not files_jointly_for_tax(C)
      and born(C, B) and taxable_year(_, Last) and add_years(B, 25) > Last
      and (born(P, Elder) and Elder < B or descends_from(C, P) or not born(P, _) and taxpayer(P))
    then: qualifying_child(C, P)
  - id: qualifying-relative
    cite: §152(d)(1)
    when: >-
      (relative(R, P) or household_member(R, P)) and R != P and not has_income(R) and not qualifying_child(R, _)
      and not not_living(R) and not spouse_in_year(P, R)
    then: qualifying_relative(R, P)
  - id: claimable
    cite: §152(a), §152(b)(2)
    when: >-
      (qualifying_child(D, P) or qualifying_relative(D, P))
      and taxpayer(P) and not not_living(P) and not files_jointly(D, _)
    then: claimable(D, P)
  - id: claim
    description: Where each would be the other's dependent, the child is. Two without income cancel neither claim.
    when: claimable(D, P) and (not claimable(P, D) or qualifying_child(D, P))
    then: claim(D, P)
  - id: claim-stands
    cite: §152(b)(1)
    when: claim(D, P) and not claim(P, _)
    then: surely_claimed(D)
  - id: claimed
    cite: §152(b)(1)
    description: A dependent's own claim is void, so whoever it names may still have dependents.
    when: claim(D, P) and not surely_claimed(P)
    then: claimed(D)
  - id: dependent
    cite: §152(a), §152(b)(1)
    when: claimable(D, P) and not claimed(P)
    then: dependent(D, P)

  # §2: surviving spouses and heads of households
  - id: remarried
    cite: §2(a)(2)(A)
    when: >-
      wedded(P, Q, _, D) and died(Q, D) and wedded(P, _, From, _) and taxable_year(_, Last) and D < From <= Last
    then: remarried(P, Q)
  - id: surviving-spouse
    cite: §2(a)
    when: >-
      wedded(P, Q, _, D) and died(Q, D) and asked_year(Y) and Y - 2 <= year(D) < Y
      and not remarried(P, Q) and not spouse(P, _) and not nonresident(P, year(D)) and not nonresident(Q, year(D))
      and dependent(C, P) and (child_of(C, P) or stepchild_of(C, P)) and taxable_year(First, Last)
      and (housed(P, C, Home, _, _) and abode(C, Home, First, Last)
           or sum(To - From + 1, housed(P, C, _, From, To)) > Last - First)
    then: surviving_spouse(P)
  - id: married-for-head-of-household
    cite: §2(b)(2)
    description: Section 2(b) does not refer to section 7703(b), so living apart does not count here.
    when: spouse(P, Q) and asked_year(Y) and not nonresident(Q, Y)
    then: married_under_section_2(P)
  - id: household-of-qualifying-child
    cite: §2(b)(1)(A)(i)
    when: houses(P, C) and qualifying_child(C, P) and not files_jointly(C, _)
    then: heads_household_for(P, C)
  - id: household-of-dependent
    cite: §2(b)(1)(A)(ii), §2(b)(3)(B)
    when: houses(P, D) and dependent(D, P) and relative(D, P)
    then: heads_household_for(P, D)
  - id: parent-housed
    when: maintains(P, Home) and child_of(P, Parent) and abode(Parent, Home, From, To)
    then: parent_housed(P, Parent, From, To)
  - id: household-of-parent
    cite: §2(b)(1)(B)
    when: >-
      parent_housed(P, Parent, _, _) and dependent(Parent, P) and taxable_year(First, Last)
      and sum(To - From + 1, parent_housed(P, Parent, From, To)) > Last - First
    then: heads_household_for(P, Parent)
  - id: head-of-household
    cite: §2(b)(1), §2(b)(3)(A)
    when: >-
      heads_household_for(P, _) and not married_under_section_2(P) and not surviving_spouse(P)
      and asked_year(Y) and not nonresident(P, Y)
    then: head_of_household(P)

  # §1: which schedule applies
  - id: not-an-individual
    cite: §1, §63(c)(6)(D)
    when: >-
      (business_trust_(E) or hospital_(E) or medical_institution_(E) or educational_institution_(E)
       or nurses_training_school_(E) or penal_institution_(E) or international_organization_(E)) and agent_(E, P)
      or government(P)
    then: entity(P)
  - id: in-trade
    when: (business_(E) or business_trust_(E)) and agent_(E, P)
    then: in_trade(P)
  - id: government
    cite: §3306(c)(6), (7), (11)
    description: SARA gives a government no type, only a name such as "state of maryland".
    when: >-
      asked_about(P) and (type_(P, Words) or Words == P and not in_trade(P))
      and ("government", "state of ", "city of ", "county", "embassy", "consulate") in Words and "estate of " not in Words
    then: government(P)
  - id: status-entity
    cite: §1
    description: Section 1 taxes individuals only.
    when: asked_about(P) and entity(P)
    then: filing_status(P, "not an individual")
    overrides: [status-joint]
  - id: status-joint
    cite: §1(a)(1)
    when: asked_about(P) and files_jointly(P, _)
    then: filing_status(P, "joint")
    overrides: [status-surviving-spouse]
  - id: status-surviving-spouse
    cite: §1(a)(2)
    when: asked_about(P) and surviving_spouse(P)
    then: filing_status(P, "surviving spouse")
    overrides: [status-head-of-household]
  - id: status-head-of-household
    cite: §1(b)
    when: asked_about(P) and head_of_household(P)
    then: filing_status(P, "head of household")
    overrides: [status-separate]
  - id: status-separate
    cite: §1(d)
    when: asked_about(P) and married(P)
    then: filing_status(P, "separate")
    overrides: [status-unmarried]
  - id: status-unmarried
    cite: §1(c)
    when: asked_about(P)
    then: filing_status(P, "unmarried")

  # §63: income and deductions on the return
  - id: on-return
    when: asked_about(P) or asked_about(Q) and files_jointly(Q, P)
    then: on_return(P)
  - id: gross-income
    cite: §63(a)
    description: An income of both spouses counts once, and a payment to both counts for each.
    when: >-
      on_return(P) and (agent_(E, P) and income_(E) and asked_about(Whose) or patient_(E, P) and payment_(E) and Whose == P)
      and asked_year(Y) and sum_of(E, Y, D, A)
    then: gross_income(E, Whose, D, A)
  - id: unearned
    cite: §63(c)(5)(B)
    when: >-
      gross_income(E, _, _, _) and (type_(E, Words) or purpose_(E, Words)) and not service_(Words)
      and ("unearned", "interest", "dividend", "rental", "capital gain", "pension", "royalt") in Words
    then: unearned(E)
  - id: earned-income
    cite: §63(c)(5)(B)
    when: gross_income(E, P, D, A) and not unearned(E)
    then: earned_income(E, P, D, A)
  - id: deduction-above-the-line
    cite: §63(d)(1)
    when: deduction_(E) and (type_(E, Words) or purpose_(E, Words)) and ("above the line", "adjusted gross") in Words
    then: above_the_line(E)
  - id: adjustment
    cite: §63(d)(1)
    when: above_the_line(E) and agent_(E, P) and on_return(P) and asked_year(Y) and sum_of(E, Y, D, A)
    then: adjustment(E, D, A)
  - id: election-in-year
    when: >-
      (standard_deduction_(E) or itemize_deductions_(E))
      and (start_(E, D) and asked_year(year(D)) or not start_(E, _)) and agent_(E, P)
    then: election(E, P)
  - id: takes-standard-deduction
    cite: §63(b)
    when: standard_deduction_(E) and (election(E, P) or election(E, Q) and files_jointly(Q, P))
    then: does_not_itemize(P)
    overrides: [itemizes]
  - id: itemizes
    cite: §63(a), §63(d)
    description: Whoever has an itemized deduction is taken to elect to itemize.
    when: >-
      deduction_(E) and not above_the_line(E) and asked_year(Y) and sum_of(E, Y, _, _) and agent_(E, P)
      or itemize_deductions_(E) and election(E, P)
    then: itemizes(P)
  - id: return-itemizes
    cite: §63(a)
    when: asked_about(P) and on_return(Q) and itemizes(Q)
    then: return_itemizes(P)
  - id: itemized-deduction
    cite: §63(d)
    when: >-
      deduction_(E) and not above_the_line(E) and agent_(E, P) and on_return(P) and asked_year(Y) and sum_of(E, Y, D, A)
    then: itemized_deduction(E, D, A)
  - id: no-standard-deduction-spouse-itemizes
    cite: §63(c)(6)(A)
    when: asked_about(P) and married(P) and not files_jointly(P, _) and spouse(P, Q) and itemizes(Q)
    then: no_standard_deduction(P)
  - id: no-standard-deduction-nonresident
    cite: §63(c)(6)(B), (D)
    when: asked_about(P) and (asked_year(Y) and nonresident(P, Y) or entity(P))
    then: no_standard_deduction(P)
  - id: standard-deduction-of-dependent
    cite: §63(c)(5)
    when: asked_about(P) and dependent(P, _)
    then: limited_standard_deduction(P)
  - id: counts-for-additional-amounts
    cite: §63(f)(1), (2)
    description: On a joint return both spouses are the taxpayer.
    when: on_return(P) or spouse_exemption(P)
    then: may_add(P)
  - id: aged
    cite: §63(f)(1)
    when: >-
      may_add(P) and born(P, B) and taxable_year(_, Last) and add_years(B, 65) <= Last
      and (not died(P, _) or died(P, D) and add_years(B, 65) <= D)
    then: additional_amount(P, "aged")
  - id: blind
    cite: §63(f)(2)
    when: >-
      blindness_(E) and agent_(E, P) and may_add(P) and span(E, From, To) and taxable_year(_, Last)
      and (From <= Last <= To or died(P, D) and D <= Last and From <= D <= To)
    then: additional_amount(P, "blind")
  - id: additional-amount-unmarried
    cite: §63(f)(3), (g)
    when: asked_about(P) and not married(P) and not surviving_spouse(P)
    then: additional_rate(P, 750)
    overrides: [additional-amount]
  - id: additional-amount
    cite: §63(f)(1), (2)
    when: asked_about(P)
    then: additional_rate(P, 600)

  # §151: exemptions
  - id: exemption-for-taxpayer
    cite: §151(b), §151(d)(2)
    when: on_return(P) and not dependent(P, _) and not entity(P)
    then: exemption(P)
  - id: spouse-exemption
    cite: §151(b)
    when: asked_about(P) and spouse(P, Q) and not files_jointly(P, _) and not has_income(Q) and not dependent(Q, _)
    then: spouse_exemption(Q)
  - id: exemption-for-spouse
    cite: §151(b)
    when: spouse_exemption(P)
    then: exemption(P)
  - id: exemption-for-dependent
    cite: §151(c)
    when: on_return(P) and dependent(D, P)
    then: exemption(D)

  # §3306(c): employment. Only the payroll of the person asked about is examined.
  - id: work
    when: asked_about(Employer) and patient_(S, Employer) and service_(S) and agent_(S, W)
    then: work(S, W)
  - id: workers-alike
    when: work(_, W) and (count_(W, N) or not count_(W, _) and N == 1)
    then: heads(W, N)
  - id: nature-of-work
    when: work(S, _) and (purpose_(S, Words) or type_(S, Words))
    then: nature(S, Words)
  - id: agricultural-labor
    cite: §3306(c)(1)
    when: nature(S, Words) and ("agricultur", "farm") in Words
    then: agricultural(S)
  - id: domestic-service
    cite: §3306(c)(2)
    when: nature(S, Words) and "domestic" in Words
    then: domestic(S)
  - id: names-the-united-states
    when: >-
      (country_(_, Name) or work(S, _) and location_(S, Name) or citizenship_(E) and patient_(E, Name)
       or unemployment_compensation_agreement_(E) and (agent_(E, Name) or patient_(E, Name)))
      and (Name in ("usa", "us", "USA", "US", "america", "american") or ("united states", "united_states", "u.s.") in Name)
    then: united_states(Name)
  - id: work-in-the-united-states
    cite: §3306(c)(A)
    when: location_(S, Where) and united_states(Where)
    then: at_home(S)
  - id: work-abroad
    cite: §3306(c)(A)
    when: >-
      work(S, _) and (location_(S, Where) and country_(Where, Country) or country_(S, Country))
      and not united_states(Country)
    then: abroad(S, Country)
  - id: work-in-a-named-country
    cite: §3306(c)(A)
    description: SARA often gives the town, state and country as three locations. Georgia is taken to be the state.
    when: >-
      work(S, _) and location_(S, Country) and not country_(Country, _) and not at_home(S) and Country in (
      "afghanistan", "albania", "algeria", "andorra", "angola", "antigua and barbuda", "argentina", "armenia",
      "australia", "austria", "azerbaijan", "bahamas", "bahrain", "bangladesh", "barbados", "belarus", "belgium",
      "belize", "benin", "bhutan", "bolivia", "bosnia and herzegovina", "botswana", "brazil", "brunei", "bulgaria",
      "burkina faso", "burundi", "cambodia", "cameroon", "canada", "cape verde", "central african republic", "chad",
      "chile", "china", "colombia", "comoros", "congo", "costa rica", "croatia", "cuba", "cyprus", "czech republic",
      "czechia", "democratic republic of the congo", "denmark", "djibouti", "dominica", "dominican republic",
      "east timor", "ecuador", "egypt", "el salvador", "england", "equatorial guinea", "eritrea", "estonia", "eswatini",
      "ethiopia", "fiji", "finland", "france", "gabon", "gambia", "germany", "ghana", "greece", "grenada", "guatemala",
      "guinea", "guinea-bissau", "guyana", "haiti", "honduras", "hungary", "iceland", "india", "indonesia", "iran",
      "iraq", "ireland", "israel", "italy", "ivory coast", "jamaica", "japan", "jordan", "kazakhstan", "kenya",
      "kiribati", "kosovo", "kuwait", "kyrgyzstan", "laos", "latvia", "lebanon", "lesotho", "liberia", "libya",
      "liechtenstein", "lithuania", "luxembourg", "madagascar", "malawi", "malaysia", "maldives", "mali", "malta",
      "marshall islands", "mauritania", "mauritius", "mexico", "micronesia", "moldova", "monaco", "mongolia",
      "montenegro", "morocco", "mozambique", "myanmar", "namibia", "nauru", "nepal", "netherlands", "new zealand",
      "nicaragua", "niger", "nigeria", "north korea", "north macedonia", "norway", "oman", "pakistan", "palau",
      "palestine", "panama", "papua new guinea", "paraguay", "peru", "philippines", "poland", "portugal", "qatar",
      "romania", "russia", "rwanda", "saint kitts and nevis", "saint lucia", "saint vincent and the grenadines",
      "samoa", "san marino", "sao tome and principe", "saudi arabia", "scotland", "senegal", "serbia", "seychelles",
      "sierra leone", "singapore", "slovakia", "slovenia", "solomon islands", "somalia", "south africa", "south korea",
      "south sudan", "spain", "sri lanka", "sudan", "suriname", "sweden", "switzerland", "syria", "taiwan",
      "tajikistan", "tanzania", "thailand", "togo", "tonga", "trinidad and tobago", "tunisia", "turkey", "turkmenistan",
      "tuvalu", "uganda", "uk", "ukraine", "united arab emirates", "united kingdom", "uruguay", "uzbekistan", "vanuatu",
      "vatican city", "venezuela", "vietnam", "wales", "yemen", "zambia", "zimbabwe")
    then: abroad(S, Country)
  - id: agreement-of-other-countries
    cite: §3306(c)(B)
    when: >-
      unemployment_compensation_agreement_(E) and agent_(E, One) and (agent_(E, Other) or patient_(E, Other))
      and One != Other and not united_states(One) and not united_states(Other)
    then: between_others(E)
  - id: contiguous-country-with-agreement
    cite: §3306(c)(B)
    when: >-
      abroad(S, Country) and ("canada", "mexico") in Country and unemployment_compensation_agreement_(E)
      and (agent_(E, Country) or patient_(E, Country)) and not between_others(E) and span(E, From, To) and work(S, W)
    then: excepted_while(S, W, From, To)
  - id: citizen-abroad-for-american-employer
    cite: §3306(c)(B)
    when: >-
      abroad(S, _) and work(S, W) and agent_(C, W) and citizenship_(C) and patient_(C, Country) and span(C, From, To)
      and united_states(Country) and asked_about(Employer) and american_employer_(A) and agent_(A, Employer)
    then: covered_abroad(S, W, From, To)
  - id: abroad-while-no-citizen
    cite: §3306(c)(B)
    when: >-
      covered_abroad(S, W, _, _) and span(S, Start, End)
      and (From == Start and To == least(D, covered_abroad(S, W, D, _)) - 1
           or From == greatest(D, covered_abroad(S, W, _, D)) + 1 and To == End) and From <= To
    then: excepted_while(S, W, From, To)
  - id: outside-the-united-states
    cite: §3306(c)(A), (B)
    when: abroad(S, _) and work(S, W) and not covered_abroad(S, W, _, _)
    then: excepted(S, W)
  - id: alien-farm-worker
    cite: §3306(c)(1)(B)
    when: >-
      migration_(M) and (purpose_(M, Words) or type_(M, Words) or reason_(M, Words))
      and (("agricultur", "h-2a", "h2a", "214(c)") in Words or agricultural(Words))
      and agent_(M, W) and work(S, W) and agricultural(S)
    then: excepted(S, W)
  - id: work-for-child
    cite: §3306(c)(5)(A)
    when: asked_about(Employer) and child_of(Employer, W) and work(S, W)
    then: excepted(S, W)
  - id: work-for-spouse
    cite: §3306(c)(5)(A)
    when: asked_about(Employer) and wedded(Employer, W, From, To) and work(S, W)
    then: excepted_while(S, W, From, To)
  - id: work-by-child-under-21
    cite: §3306(c)(5)(B)
    when: asked_about(Employer) and child_of(W, Employer) and born(W, B) and work(S, W)
    then: excepted_while(S, W, B, add_years(B, 21) - 1)
  - id: work-for-a-government
    cite: §3306(c)(6), (7), (11)
    when: government(_) and work(S, W)
    then: excepted(S, W)
  - id: student
    cite: §3306(c)(10)(A)(i), (13)
    when: >-
      enrollment_(E) and agent_(E, P) and patient_(E, School) and span(E, From, To)
      and agent_(C, P) and attending_classes_(C) and (location_(C, School) or patient_(C, School)) and span(C, Start, End)
    then: student(P, School, max(From, Start), min(To, End))
  - id: work-by-student
    cite: §3306(c)(10)(A)(i)
    when: asked_about(School) and student(W, School, From, To) and work(S, W)
    then: excepted_while(S, W, From, To)
  - id: work-by-spouse-of-student
    cite: §3306(c)(10)(A)(ii)
    when: asked_about(School) and student(P, School, From, To) and wedded(P, W, Wed, Until) and work(S, W)
    then: excepted_while(S, W, max(From, Wed), min(To, Until))
  - id: hospital
    when: (hospital_(E) or medical_institution_(E)) and agent_(E, P)
    then: hospital(P)
  - id: work-by-patient
    cite: §3306(c)(10)(B)
    when: >-
      asked_about(Employer) and medical_patient_(E) and patient_(E, Employer) and agent_(E, W) and span(E, From, To)
      and work(S, W)
    then: excepted_while(S, W, From, To)
  - id: nurses-school
    when: nurses_training_school_(E) and agent_(E, School) or student(_, School, _, _) and "nurs" in School
    then: nurses_school(School)
  - id: work-as-student-nurse
    cite: §3306(c)(13)
    when: >-
      asked_about(Employer) and (hospital(Employer) or nurses_school(Employer)) and nature(S, Words) and "nurse" in Words
      and work(S, W) and student(W, School, From, To) and nurses_school(School)
    then: excepted_while(S, W, From, To)
  - id: work-for-international-organization
    cite: §3306(c)(16)
    when: international_organization_(E) and agent_(E, Employer) and asked_about(Employer) and work(S, W)
    then: excepted(S, W)
  - id: work-by-prisoner
    cite: §3306(c)(21)
    when: incarceration_(E) and agent_(E, W) and span(E, From, To) and work(S, W)
    then: excepted_while(S, W, From, To)
  - id: work-paid-in-year
    description: A year's pay is for that year's part of the work, or else for the nearest year's.
    when: >-
      excepted_while(S, _, _, _) and span(S, Start, End) and recent_year(Y)
      and Near == max(year(Start), min(Y, year(End)))
    then: paid_period(S, Y, max(Start, date(Near, 1, 1)), min(End, date(Near, 12, 31)))
  - id: excepted-days
    when: excepted_while(S, W, From, To) and paid_period(S, Y, Start, End) and max(From, Start) <= min(To, End)
    then: excepted_days(S, W, Y, max(From, Start), min(To, End))
  - id: excepted-days-continue
    when: excepted_days(S, W, Y, From, To) and excepted_days(S, W, Y, Next, End) and From <= Next <= To and End > To
    then: excepted_days(S, W, Y, From, End)
  - id: excepted-days-within-others
    when: >-
      excepted_days(S, W, Y, From, To) and excepted_days(S, W, Y, Start, End) and Start <= From and To <= End
      and End - Start > To - From
    then: counted_already(S, W, Y, From, To)
  - id: excepted-spell
    when: excepted_days(S, W, Y, From, To) and not counted_already(S, W, Y, From, To)
    then: excepted_spell(S, W, Y, From, To)
  - id: mostly-excepted
    cite: §3306(c)
    description: Pay is not split, so it follows the greater part of the days that it is for.
    when: >-
      excepted_spell(S, W, Y, _, _) and paid_period(S, Y, Start, End)
      and 2 * sum(To - From + 1, excepted_spell(S, W, Y, From, To)) > End - Start + 1
    then: excepted_in(S, W, Y)
  - id: farm-period
    when: >-
      agricultural(S) and start_(S, _) and span(S, From, To) and recent_year(Y) and year(From) <= Y <= year(To)
      and work(S, W)
    then: farm_period(max(From, date(Y, 1, 1)), min(To, date(Y, 12, 31)), S, W)
  - id: farm-day
    description: A week's fullest day is its Sunday or the first day of some work, so no other day is examined.
    when: farm_period(D, To, _, _) or farm_day(Before, To) and D == week(Before) + 7 and D <= To
    then: farm_day(D, To)
  - id: farm-hand-on-day
    cite: §3306(c)(1)(A)(ii)
    when: farm_period(From, To, _, W) and heads(W, N) and farm_day(D, _) and From <= D <= To
    then: farm_hand(D, W, N)
  - id: week-with-five-farm-hands
    cite: §3306(c)(1)(A)(ii)
    when: farm_day(D, _) and sum(N, farm_hand(D, _, N)) >= 5
    then: farm_week(year(D), week(D))
  - id: farm-threshold
    cite: §3306(c)(1)(A)
    when: >-
      recent_year(Y) and (sum(A, cash_pay("agricultural", Y, _, _, _, A)) >= 20000 or count(K, farm_week(Y, K)) >= 10)
      and (Covered == Y or Covered == Y + 1)
    then: threshold_met("agricultural", Covered)
  - id: domestic-threshold
    cite: §3306(c)(2)
    when: recent_year(Y) and sum(A, cash_pay("domestic", Y, _, _, _, A)) >= 1000 and (Covered == Y or Covered == Y + 1)
    then: threshold_met("domestic", Covered)
  - id: kind-of-work
    when: >-
      agricultural(S) and Kind == "agricultural" or domestic(S) and not agricultural(S) and Kind == "domestic"
      or work(S, _) and not agricultural(S) and not domestic(S) and Kind == "general"
    then: kind_of_work(S, Kind)
  - id: kind-covered
    cite: §3306(c)(1), (2)
    when: threshold_met(Kind, Y) or work(_, _) and recent_year(Y) and Kind == "general"
    then: covered(Kind, Y)

  # §3306(b): wages
  - id: payment-by-employer
    when: asked_about(Employer) and agent_(E, Employer) and payment_(E) and sum_of(E, _, _, _)
    then: outlay(E)
  - id: plan-of-payment
    cite: §3306(b)(2), (10)(B)
    when: outlay(E) and (patient_(E, Plan) or means_(E, Plan) or purpose_(E, Plan) or Plan == E) and plan_(Plan)
    then: under_plan(E, Plan)
  - id: payment-names-work
    when: outlay(E) and purpose_(E, X) and (service_(X) and S == X or termination_(X) and patient_(X, S))
    then: names_work(E, S)
  - id: payment-reaches-worker
    when: >-
      outlay(E) and (patient_(E, W) or beneficiary_(E, W) or under_plan(E, Plan) and patient_(E, Plan)
      and not beneficiary_(E, _) and beneficiary_(Plan, W)) and heads(W, _)
    then: reaches(E, W)
  - id: pay-for-work
    cite: §3306(b)
    description: What an employer pays to or for a worker is pay for the work, whether or not it says so.
    when: >-
      names_work(E, S) and (reaches(E, W) or not reaches(E, _) or died(W, Death) and sum_of(E, _, D, _) and Death <= D
      and count(X, work(S, X)) == 1) and work(S, W)
      or reaches(E, W) and not names_work(E, _) and work(S, W)
    then: pays_for(E, S, W)
  - id: payment-in-kind
    when: >-
      outlay(E) and means_(E, Medium) and not plan_(Medium)
      and (("cash", "check", "cheque", "money", "transfer", "dollar") not in Medium or ("non", "other than") in Medium)
    then: in_kind(E)
  - id: cash-pay
    cite: §3306(c)(1)(A)(i), (2)
    when: >-
      kind_of_work(S, Kind) and Kind != "general" and pays_for(E, S, W) and not in_kind(E) and sum_of(E, Y, D, A)
      and heads(W, N)
    then: cash_pay(Kind, Y, E, W, D, A * N)
  - id: sickness-or-death-plan
    cite: §3306(b)(2)
    when: >-
      under_plan(E, Plan) and (purpose_(Plan, Words) or type_(Plan, Words)
      or purpose_(E, Words) and not service_(Words) and not termination_(Words))
      and ("sick", "health", "medical", "accident", "disab", "death", "life") in Words
    then: not_wages(E)
  - id: work-outside-the-business
    cite: §3306(b)(7)
    when: domestic(S) or nature(S, Words) and ("outside the business", "not in the course", "personal") in Words
    then: outside_business(S)
  - id: work-in-the-business
    cite: §3306(b)(7)
    description: Work is in the employer's business unless both have a type and the types differ.
    when: >-
      business_(B) and agent_(B, Employer) and asked_about(Employer) and work(S, _) and not outside_business(S)
      and (not type_(S, _) or not type_(B, _) or purpose_(S, B) or type_(B, Words) and nature(S, Words))
    then: in_business(S)
  - id: in-kind-outside-the-business
    cite: §3306(b)(7)
    when: in_kind(E) and pays_for(E, S, _) and not in_business(S)
    then: not_wages(E)
  - id: death-or-disability
    when: >-
      death_(X) or disability_(X) or (termination_(X) or retirement_(X)) and reason_(X, Why)
      and (death_or_disability(Why) or ("disab", "death", "died") in Why)
    then: death_or_disability(X)
  - id: termination-payment-under-plan
    cite: §3306(b)(10)
    when: under_plan(E, _) and (purpose_(E, X) or reason_(E, X)) and death_or_disability(X)
    then: not_wages(E)
  - id: in-kind-for-agricultural-labor
    cite: §3306(b)(11)
    when: in_kind(E) and pays_for(E, S, _) and agricultural(S)
    then: not_wages(E)
  - id: paid-after-year-of-death
    cite: §3306(b)(15)
    when: died(W, D) and pays_for(E, _, W) and sum_of(E, Y, _, _) and Y > year(D)
    then: not_wages(E)
  - id: wages
    cite: §3306(b), (c)
    when: >-
      pays_for(E, S, W) and not not_wages(E) and not excepted(S, W) and kind_of_work(S, Kind) and sum_of(E, Y, D, A)
      and covered(Kind, Y) and not excepted_in(S, W, Y) and heads(W, N)
    then: wages(Y, Kind, W, E, D, A, N)

  # §3306(a) and §3301: employers
  - id: wage-test
    cite: §3306(a)(1)(A)
    when: >-
      asked_about(P) and asked_year(Now) and recent_year(Y) and Y >= Now - 1
      and sum(A * N, wages(Y, "general", _, _, _, A, N)) + sum(A * N, wages(Y, "agricultural", _, _, _, A, N)) >= 1500
    then: meets_wage_test(P)
  - id: week-with-an-employee
    description: Weeks are counted only where the wages do not settle the matter.
    when: >-
      asked_about(P) and not meets_wage_test(P) and work(S, W) and kind_of_work(S, Kind) and Kind != "domestic"
      and start_(S, _) and span(S, From, To) and covered(Kind, Y) and year(From) <= Y <= year(To)
      and not excepted(S, W) and not excepted_in(S, W, Y)
    then: employment_week(Y, week(max(From, date(Y, 1, 1))), min(To, date(Y, 12, 31)))
  - id: next-week-with-an-employee
    when: employment_week(Y, Sunday, To) and Sunday + 7 <= To
    then: employment_week(Y, Sunday + 7, To)
  - id: employer-in-general
    cite: §3306(a)(1)
    when: >-
      meets_wage_test(P) or asked_about(P) and asked_year(Now) and recent_year(Y) and Y >= Now - 1
      and count(K, employment_week(Y, K, _)) >= 10
    then: employer(P, "general")
  - id: farm-wages-of-worker
    cite: §3306(a)(2)(A), (b)(1)
    when: wages(Y, "agricultural", W, _, _, _, N)
    then: farm_wages(Y, W, N * min(7000, sum(A, wages(Y, "agricultural", W, _, _, A, _))))
  - id: employer-of-agricultural-labor
    cite: §3306(a)(2)
    description: Whoever meets the test of days in paragraph (2)(B) also meets that in paragraph (1)(B).
    when: >-
      employer(P, "general") or asked_about(P) and asked_year(Now) and recent_year(Y) and Y >= Now - 1
      and sum(A, farm_wages(Y, _, A)) >= 20000
    then: employer(P, "agricultural")
  - id: cash-wages-for-domestic-service
    cite: §3306(a)(3)
    when: wages(Y, "domestic", W, E, D, A, N) and not in_kind(E)
    then: domestic_cash_wages(Y, W, E, D, A * N)
  - id: employer-of-domestic-service
    cite: §3306(a)(3)
    when: >-
      asked_about(P) and asked_year(Now) and recent_year(Y) and Y >= Now - 1
      and sum(A, domestic_cash_wages(Y, _, _, _, A)) >= 1000
    then: employer(P, "domestic")
  - id: wages-of-an-employer
    cite: §3301, §3306(a)(4)
    when: employer(_, Kind) and asked_year(Y) and wages(Y, Kind, W, E, D, A, _)
    then: taxed_payment(W, E, D, A)
  - id: wage-base
    cite: §3306(b)(1)
    when: taxed_payment(W, _, _, _) and heads(W, N)
    then: taxable_wages(W, N * min(7000, sum(A, taxed_payment(W, _, _, A))))
