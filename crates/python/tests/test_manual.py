"""The examples in the manual and in the docstrings."""

import doctest
import importlib
import pkgutil
import subprocess
import sys

import pandas as pd
import pytest

import bestplay

MODULES = [module.name for module in pkgutil.walk_packages(bestplay.__path__, "bestplay.")]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def test_docstrings():
    modules = [bestplay, *map(importlib.import_module, MODULES)]
    results = [doctest.testmod(own, globs=vars(bestplay.flood) | vars(own)) for own in modules]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 20


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "docs/python-studies.md", "crates/python/README.md"]
)
def test_pages(root, page, monkeypatch):
    monkeypatch.chdir(root)
    # A fence would be taken for the last line of an example's output.
    text = (root / page).read_text(encoding="utf-8").replace("\n```", "\n\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner(optionflags=FLAGS).run(examples)
    assert result.failed == 0 < result.attempted


def test_the_whole_study(root, tmp_path):
    page = (root / "docs/python-studies.md").read_text(encoding="utf-8")
    script = page.split("```python\n")[1].split("```")[0]
    (tmp_path / "study.py").write_text(script.replace("10_000", "60"))
    subprocess.run([sys.executable, "study.py"], cwd=tmp_path, check=True)
    assert (tmp_path / "costs.png").read_bytes().startswith(b"\x89PNG")
    lengths = pd.read_csv(tmp_path / "lengths.csv")
    assert lengths["best_length"].sum() < lengths["mine"].sum() < lengths["greedy"].sum()
