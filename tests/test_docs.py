"""The docs' examples run, their tables are current, and their links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from handfoot.records.rules_file import read_rules_file
from scripts import house_rules_doc
from tests.commands import handfoot

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())


def pages_with(language):
    return pytest.mark.parametrize(
        "name", [n for n, page in PAGES.items() if blocks(page, language)]
    )


@pages_with("pycon")
def test_examples_at_the_python_prompt(name):
    text = "\n".join(blocks(PAGES[name], "pycon"))
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    )
    assert result.attempted
    assert not result.failed


@pages_with("console")
def test_examples_in_a_shell(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in "".join(blocks(PAGES[name], "console")).split("$ handfoot ")[1:]:
        command, _, shown = example.partition("\n")
        # Timings vary, and the coach's advice follows expert's tuning.
        shown = re.sub(r'(?<="seconds": )[\d.]+|(?<=  Move )(?s:.*)', "...", shown)
        result = handfoot(*shlex.split(command))
        assert result.exit_code == 0
        assert doctest.OutputChecker().check_output(shown, result.stdout, doctest.ELLIPSIS), command


@pages_with("toml")
def test_example_rules_files(name):
    for block in blocks(PAGES[name], "toml"):
        assert read_rules_file(block.encode())


def test_the_tables_of_house_rules_are_current():
    text = house_rules_doc.DOC.read_text()
    assert house_rules_doc.current(text) == text, "run scripts/house_rules_doc.py"


@pytest.mark.parametrize("name", PAGES)
def test_links(name):
    page = PAGES[name]
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
