"""The arithmetic of the abridged tax code. Every status and test comes from the rules in tbox.yaml.

Model-written, and not checked by a lawyer. It runs only in lawtest's sandbox.
"""

from decimal import Decimal

RATES = ["0.15", "0.28", "0.31", "0.36", "0.396"]
# By status: the lower bound of each bracket (§1), the basic standard deduction before 2018 and for 2018 to 2025
# (§63(c)(2), (7)), and the applicable amount (§68(b)).
JOINT = ([0, 36900, 89150, 140000, 250000], 6000, 24000, 300000)
FIGURES = {
    "joint": JOINT,
    "surviving spouse": JOINT,
    "head of household": ([0, 29600, 76400, 127500, 250000], 4400, 18000, 275000),
    "unmarried": ([0, 22100, 53500, 115000, 250000], 3000, 12000, 250000),
    "separate": ([0, 18450, 44575, 70000, 125000], 3000, 12000, 150000),
}


def total(facts, predicate):
    """The sum of the last argument of a predicate's facts."""
    return sum([Decimal(args[-1]) for args in facts.get(predicate, [])], Decimal(0))


def dollars(amount):
    """Each tax is paid in whole dollars, with 50 cents rounded up."""
    return int(amount + Decimal("0.5"))


def standard_deduction(facts, basic):
    if "no_standard_deduction" in facts:
        return 0
    if "limited_standard_deduction" in facts:
        basic = min(basic, max(500, 250 + total(facts, "earned_income")))
    return basic + len(facts.get("additional_amount", [])) * total(facts, "additional_rate")


def itemized_deductions(facts, excess):
    allowed = total(facts, "itemized_deduction")
    if "special_rules" in facts:
        return allowed
    return allowed - min(excess * Decimal("0.03"), allowed * Decimal("0.8"))


def exemption_amount(facts, status, excess):
    if "special_rules" in facts:
        return 0
    step = 1250 if status == "separate" else 2500
    steps = int(excess // step) + (1 if excess % step else 0)
    return Decimal(2000) * (100 - min(100, 2 * steps)) / 100


def income_tax(facts):
    status = facts["filing_status"][0][1]
    print(f"filing status: {status}")
    if status == "not an individual":
        return Decimal(0)
    bounds, basic, special_basic, applicable = FIGURES[status]
    adjusted = total(facts, "gross_income") - total(facts, "adjustment")
    print(f"adjusted gross income: {adjusted}")
    excess = max(Decimal(0), adjusted - applicable)
    if "return_itemizes" in facts:
        deduction = itemized_deductions(facts, excess)
        print(f"itemized deductions (§63(a), §68): {deduction}")
    else:
        deduction = standard_deduction(facts, special_basic if "special_rules" in facts else basic)
        print(f"standard deduction (§63(c)): {deduction}")
    exemptions = len(facts.get("exemption", []))
    each = exemption_amount(facts, status, excess)
    print(f"exemptions (§151): {exemptions} of {each}")
    taxable = max(Decimal(0), adjusted - deduction - exemptions * each)
    print(f"taxable income (§63): {taxable}")
    tax = Decimal(0)
    for index in range(len(bounds)):
        top = min(taxable, bounds[index + 1]) if index + 1 < len(bounds) else taxable
        tax += max(0, top - bounds[index]) * Decimal(RATES[index])
    print(f"income tax (§1): {tax}")
    return tax


def calculate(abox, subject, year):
    if subject is None or year is None:
        raise ValueError("the question must name a taxpayer and a year")
    facts = {}
    for assertion in abox["assertions"]:
        facts.setdefault(assertion["predicate"], []).append(assertion["args"])
    on_income = income_tax(facts)
    on_wages = total(facts, "taxable_wages") * Decimal("0.06")
    print(f"employer's tax (§3301): {on_wages}")
    return dollars(on_income) + dollars(on_wages)
