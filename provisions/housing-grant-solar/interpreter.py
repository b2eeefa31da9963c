from decimal import Decimal


def calculate(abox, subject, year):
    assertions = abox["assertions"]

    if subject is None:
        people = []
        for name, info in abox["individuals"].items():
            if info.get("type") == "Person":
                people.append(name)
        if len(people) != 1:
            raise ValueError("Missing fact: which person the question is about.")
        subject = people[0]

    facts = {}
    for a in assertions:
        if a["args"] and a["args"][0] == subject:
            facts[a["predicate"]] = a["args"]
    if not facts:
        raise ValueError(f"Missing facts: nothing is stated about {subject}.")

    def number(predicate):
        if predicate not in facts:
            raise ValueError(f"Missing fact: {predicate} of {subject}.")
        return Decimal(facts[predicate][-1])

    if "entitled" not in facts:
        reasons = []
        if "applied_in_time" not in facts:
            reasons.append("s. 4(1)(a): did not apply within the time allowed.")
        if "age" in facts and "meets_age_test" not in facts:
            reasons.append("s. 4(1)(b): is not aged 16 or over.")
        if "resident" not in facts:
            reasons.append("s. 4(1)(c): is not resident in the country.")
        if "ceiling" in facts and "yearly_income" in facts and "meets_income_test" not in facts:
            income = number("yearly_income")
            ceiling = number("ceiling")
            reasons.append(f"s. 4(1)(d), (2): yearly income of {income} exceeds the ceiling of {ceiling}.")
        if "disqualified" in facts:
            grounds = []
            if "owns_another_home" in facts:
                grounds.append("owns another home")
            if "convicted_of_benefit_fraud" in facts:
                grounds.append("has been convicted of benefit fraud")
            reasons.append("s. 4(3): no grant is paid: " + " and ".join(grounds) + ".")
        if not reasons:
            if "age" not in facts:
                raise ValueError(f"Missing fact: the age of {subject} (s. 4(1)(b)).")
            if "ceiling" not in facts:
                raise ValueError(f"Missing fact: whether {subject} owns or rents their home (s. 4(2)).")
            raise ValueError(f"Missing fact: the yearly income of {subject} (s. 4(1)(d)).")
        for reason in reasons:
            print(reason)
        print(f"s. 4: {subject} is not entitled, so the yearly grant is 0.")
        return 0

    income = number("yearly_income")
    ceiling = number("ceiling")
    full = number("full_grant")
    threshold = number("threshold")
    rate = number("reduction_rate")
    excess = max(Decimal(0), income - threshold)
    reduction = rate * excess
    grant = max(Decimal(0), full - reduction)

    print(f"s. 4(1)(d), (2): yearly income of {income} does not exceed the ceiling of {ceiling}.")
    print(f"s. 4(1), (3): {subject} is entitled to the housing grant.")
    print(f"s. 5(1): the full grant is {full} a year.")
    print(f"s. 5(3): the threshold is {threshold}.")
    print(f"s. 5(2): income above the threshold is {excess}; the reduction is {rate} x {excess} = {reduction}.")
    print(f"s. 5(1), (2): the yearly grant is {full} - {reduction} = {grant}.")
    return grant
