import pytest

from lawtest import LawtestError
from lawtest.formats.dmn import read_dmn
from tests.formats.dmn.support import DMN, decide, decision, given, read, write


@pytest.mark.parametrize(
    "namespace",
    [
        "http://www.omg.org/spec/DMN/20151101/dmn.xsd",
        "http://www.omg.org/spec/DMN/20180521/MODEL/",
        *(f"https://www.omg.org/spec/DMN/{day}/MODEL/" for day in (20191111, 20211108, 20230324)),
    ],
)
def test_each_version_of_the_standard(tmp_path, namespace):
    assert decide(read(tmp_path, given("n", "feel:number"), decision("D", "n + 1"), namespace=namespace), n=1) == 2


@pytest.mark.parametrize(
    ("declared", "codec"), [("UTF-8", "utf-8-sig"), ("UTF-16", "utf-16"), ("ISO-8859-1", "latin-1")]
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, declared, codec):
    path = write(tmp_path / "m.dmn", decision("D", '"Zoë" +\n"!"'))
    body = path.read_text("utf-8").replace("<text>", "<text><!-- a --><![CDATA[").replace("</text>", "]]></text>")
    path.write_bytes(f'<?xml version="1.0" encoding="{declared}"?>\n{body}'.replace("\n", "\r\n").encode(codec))
    assert decide(read_dmn(path)) == "Zoë!"


def test_no_entity_is_read(tmp_path):
    (tmp_path / "other.txt").write_text("12345")
    path = write(tmp_path / "m.dmn", decision("D", "VALUE"))
    entity = f'<!DOCTYPE definitions [<!ENTITY x SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    path.write_text(entity + path.read_text().replace("VALUE", "&x;"))
    with pytest.raises(LawtestError, match="a DOCTYPE is not read"):
        read_dmn(path)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("", "the file is empty"),
        ("<a>\n<b></a>", "m.dmn:2: the XML is not well-formed"),
        ('<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"/>', "not a DMN 1.1 to 1.5 model"),
        (f'<definitions xmlns="{DMN}"/>', "the model has no decision"),
        ("<a>" * 201 + "</a>" * 201, "limit of 200 levels"),
        ("<a>" * 5000 + "</a>" * 5000, "limit of 200 levels"),
        (f'<definitions xmlns="{DMN}">{"<decision/>" * 100_001}</definitions>', "limit of 100,000 nodes"),
        ("<a/>" * 2_000_001, "limit of 2,000,000 XML tags"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_model_is_refused(tmp_path, body, message):
    (tmp_path / "m.dmn").write_text(body)
    with pytest.raises(LawtestError, match=message):
        read_dmn(tmp_path / "m.dmn")
