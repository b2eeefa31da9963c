"""The page, in a browser."""

import json
import shutil

import pytest

from lawtest.report.page.redline import redline
from tests.projects import GRANT, TWO_VERSIONS
from tests.report import support
from tests.report.support import AMOUNT, MARKUP, SPEC
from tests.solar.grant import STRICT_TBOX, cases_text
from tests.solar.support import write_grant

project = support.project
TEXTS = TWO_VERSIONS.replace("old.yaml}", "old.yaml, text: old.txt}").replace("new.yaml}", "new.yaml, text: new.txt}")


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def show(browser, project):
    """Runs the gate and opens its page, which must fetch nothing and raise nothing."""
    incidents = []
    context = browser.new_context()

    def show(*args):
        project.report(*args)
        page, address = context.new_page(), (project.path / "r.html").as_uri()
        page.on("request", lambda request: request.url == address or incidents.append(request.url))
        for event in "pageerror", "console", "dialog":
            page.on(event, lambda incident: incidents.append(incident))
        page.goto(address)
        return page

    yield show
    context.close()
    assert not incidents


def rows(page, selector):
    return page.locator(f".tree:visible {selector}").evaluate_all(
        "rows => rows.map(row => row.querySelector('.label').textContent)"
    )


def test_it_opens_with_the_decision_and_a_finding_lights_its_example(project, show):
    project.provision()
    project.approve()
    project.provision(new=GRANT.replace(">= 18", ">= 16").replace(", Carer", ""))
    page = show()
    assert page.locator("h1").inner_text() == "2 checks need a decision"
    assert "no longer holds, because “Carer” was removed" in page.locator("#decide li").first.inner_text()
    assert rows(page, ".lit") == ["Entitled", "Of age", "Ground"]
    page.locator("#decide li a").first.click()
    assert rows(page, ".lit") == ["Entitled", "Ground"] and rows(page, ".removed") == ["Carer"]
    assert page.locator(".tree:visible .value").first.inner_text() == "yes → no"
    page.locator(".finding:visible button").last.press("Enter")
    assert rows(page, ".lit") == ["Entitled", "Of age"]
    assert page.locator("[aria-pressed=true]").count() == 1
    assert page.locator(".tree:visible .value").first.inner_text() == "no → yes"


def test_untouched_parts_are_folded(project, show):
    project.provision(new=GRANT.replace(">= 18", ">= 16"))
    tree = show().locator(".tree")
    assert not tree.get_by_text("Disabled").is_visible()
    tree.get_by_text("Ground").click()
    assert tree.get_by_text("Disabled").is_visible()


def test_it_fits_a_phone_and_every_link_leads_somewhere(project, show):
    project.provision(old=AMOUNT, new=AMOUNT)
    project.approve()
    project.commit()
    project.provision(old=AMOUNT, new=AMOUNT.replace("3000", "3600"))
    page = show("--lawtest-base=main")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert "at income 12,000 it drops from 600 to 0" in page.locator("p.cliff").first.inner_text()
    targets = page.evaluate("[...document.links].map(link => document.querySelectorAll(link.hash).length)")
    assert set(targets) == {1}


def test_printing_unfolds_the_comparisons_and_adds_a_place_to_sign(project, show):
    project.provision(new=GRANT.replace(">= 18", ">= 16"))
    project.approve()
    project.write("provisions/broken/provision.yaml", "")
    page = show()
    assert not page.locator(".finding").is_visible()
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator(".finding").is_visible() and page.get_by_text("Signature").is_visible()
    assert not page.locator("button").is_visible()


def test_labels_and_texts_stay_text(project, show):
    label = json.dumps(MARKUP)
    project.provision(spec=f"title: {label}\nsource: 'javascript:x'{TEXTS}", new=GRANT.replace("Carer", label))
    project.write("provisions/grant/old.txt", "Aged 18.")
    project.write("provisions/grant/new.txt", f"Aged 16.\n{MARKUP}")
    page = show()
    page.locator(".finding:visible").first.click()
    assert page.locator("img, a[href^=javascript]").count() == 0 and page.locator("script").count() == 1
    for part in ".sentence", ".tree", ".redline", "#decide h3":
        assert "</script><img src=x onerror=alert(1)>" in page.locator(f"{part}:visible").first.inner_text()
    assert page.locator(".redline del").all_inner_texts() == ["18"]


def test_solar_shows_accuracy_and_the_broken_case_with_its_working(project, show):
    write_grant(project.path / "provisions" / "grant")
    project.write("provisions/grant/cases.jsonl", cases_text())
    project.write(SPEC, "solar: {}")
    project.approve()
    project.write("provisions/grant/tbox.yaml", STRICT_TBOX)
    page = show()
    assert "75.0%" in page.locator(".accuracy").inner_text() and "75.0%" in project.read("r.md")
    case = page.locator(".case").first
    case.locator("summary").click()
    assert case.locator(".status").inner_text() == "broken"
    assert {"Facts", "Answer"} <= set(case.locator("dt").all_inner_texts())


def test_a_redline_holds_both_texts_whole():
    old = "\n".join(f"({n}) The sum is {n},000 a year." for n in range(30))
    new = old.replace("is 15,000 a", "shall be 16,500 a").replace("(3) The sum is 3,000 a year.\n", "") + "\nNew."
    passages = list(redline(old, new))
    for text, other in (old, "ins"), (new, "del"):
        lines = ("".join(words for mark, words in passage.runs if mark != other) for passage in passages)
        assert "\n".join(filter(None, lines)) == text
    assert ("del", "is 15,000") in [run for passage in passages for run in passage.runs]
    assert any(passage.folded for passage in passages)
