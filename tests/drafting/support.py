"""Replies for scripted formalizers and matchers."""

import json
import re

from lawtest.errors import Place
from lawtest.formats.load import Loader

TEXT = "A person is entitled if they are resident, aged 18 or over,\nand either disabled or a carer."
_NODE = re.compile(r'^ *(\d+)\. (".*?") (.*)$', re.MULTILINE)
_FORMALIZATION = re.compile(r'<formalization name="(.*?)">(.*?)</formalization>', re.DOTALL)


def rules(document):
    return Loader().read(document, Place())


def group(label, operator, *children, **more):
    parts = [{"label": child} if isinstance(child, str) else child for child in children]
    return {"label": label, "operator": operator, "children": parts, **more}


def grant(age="age >= 18", ground="or", extra=(), resident="Resident", heading="Ground", **more):
    """A reply for the rules of `tests.projects.GRANT`."""
    parts = resident, {"label": "Of age", "when": age}, group(heading, ground, "Disabled", "Carer"), *extra
    return {"root": group("Entitled", "and", *parts), **more}


def classes(request, same=None, contrary=()):
    """A matcher's reply that puts each label in `same` with its value, and leaves every other node alone."""
    same, found = same or {}, {}
    for version, outline in _FORMALIZATION.findall(request.messages[0].content):
        for number, quoted, rest in _NODE.findall(outline):
            label = json.loads(quoted)
            if "[=" not in rest or label in same.values():
                member = {"version": version, "id": int(number), "label": label, "opposite": label in contrary}
                found.setdefault(same.get(label, label), []).append(member)
    return {"classes": [{"label": label, "members": members} for label, members in found.items()]}
