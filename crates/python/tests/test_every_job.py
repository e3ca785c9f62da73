"""Python has every job that the command has, and the other way round."""

import inspect
import re
import subprocess

import pytest

from bestplay import flood, numbers

# For each command: Python's calls for it. The first takes its flags as arguments.
CALLS = {
    "flood solve": [flood.solve, flood.solve_many, flood.free.solve],
    "flood analyze": [flood.analyze, flood.analyze_many, flood.free.analyze],
    "flood review": [flood.review, flood.free.review],
    "flood verify": [flood.verify, flood.free.verify],
    "flood generate": [flood.generate],
    "flood convert": [flood.convert, flood.read],
    "flood render": [flood.render, flood.free.render, flood.free.svg],
    "flood compare": [flood.compare],
    "flood counterexample": [flood.counterexample],
    "flood vertex-cover": [flood.vertex_cover],
    "can-i-win": [numbers.can_i_win, numbers.losing_targets],
    "24": [numbers.game24],
    "24 check": [numbers.check24],
    "24 grade": [numbers.grade24],
    "24 deal": [numbers.deal],
    "24 census": [numbers.census],
    "new21": [numbers.new21, numbers.stopping_points],
    "flowers": [numbers.flowers],
    "mice": [numbers.mice],
}
# Those that are no job, or are `24` with other rules.
OTHER_COMMANDS = {"help", "man", "completions", "flood play", "countdown", "krypto"}

# Flags that only choose files, or how a result is printed.
ABOUT_FILES = """json csv plain help batch file output plot picture board judge worksheet answers
    cards-from target-from answer-from id-from count-first line moves-file stats simd"""
# Flags that Python offers in another way, or that its function of one thread has no use for.
ELSEWHERE = {
    "flood analyze": "all",
    "flood generate": "count to proved hole spare",
    "flood render": "no-marks",
    "flood compare": "random count seed",
    "can-i-win": "table",
    "24 grade": "rate threads",
    "24 deal": "threads",
    "new21": "compare threads",
    "flowers": "threads",
    "mice": "threads",
}


@pytest.fixture(scope="module")
def helps(program):
    """The help of each command that does something itself."""

    def walk(name):
        call = [program, *name.split(), "--help"]
        text = subprocess.run(call, capture_output=True, text=True, check=True).stdout
        if name not in ("", "flood"):
            yield name, text
        listed = text.partition("Commands:\n")[2].partition("\n\n")[0]
        for word in re.findall(r"^  (\S+)", listed, re.MULTILINE):
            if {word, f"{name} {word}"}.isdisjoint(OTHER_COMMANDS):
                yield from walk(f"{name} {word}".strip())

    return dict(walk(""))


def test_both_have_the_same_jobs(helps):
    assert set(helps) == set(CALLS)
    exported = [getattr(own, name) for own in (flood, flood.free, numbers) for name in own.__all__]
    assert set(filter(inspect.isfunction, exported)) == set().union(*CALLS.values())


@pytest.mark.parametrize("name", CALLS)
def test_each_flag_is_an_argument(helps, name):
    flags = set(re.findall(r"^ +(?:-\w, )?--([a-z-]+)", helps[name], re.MULTILINE))
    calls = [*CALLS[name], *([flood.Board, flood.free.solve] if "--format" in helps[name] else [])]
    taken = {own.replace("_", "-") for call in calls for own in inspect.signature(call).parameters}
    assert flags - taken - set(ABOUT_FILES.split()) == set(ELSEWHERE.get(name, "").split())
