import json
import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def program(root):
    return os.environ.get("BESTPLAY_COMMAND", root / "target/debug/bestplay")


@pytest.fixture(scope="session")
def command(program):
    """Runs the command with `--json`, and gives its lines, or its message if it has none."""

    def run(*args, text=""):
        words = [program, *map(str, args), "--json"]
        done = subprocess.run(words, input=text, capture_output=True, text=True, check=False)
        return [json.loads(line) for line in done.stdout.splitlines()] or done.stderr

    return run
