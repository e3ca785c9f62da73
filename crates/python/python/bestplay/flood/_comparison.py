"""What each strategy costs, and how that is shown."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bestplay._stored import Result


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Summary(Result):
    """One strategy's record.

    An excess is the moves taken above the optimum, or above the best known on a board with
    no proof. A margin is half the width of a mean's 95% confidence interval, and takes two boards.

    Attributes:
        strategy: Its name.
        boards: The boards played.
        optimal_boards: Those on which it is proved to have been optimal.
        optimal_rate: Their share.
        seconds_per_board: The mean time, which equality ignores.
        stopped_boards: Those on which a budget cut it short.
        unproved_boards: Those whose optimum has no proof.
        excesses: The number of boards at each excess.
    """

    strategy: str
    boards: int
    mean_moves: float
    moves_margin: float | None
    mean_excess: float
    excess_margin: float | None
    worst_excess: int
    optimal_boards: int
    optimal_rate: float
    seconds_per_board: float = field(compare=False)
    stopped_boards: int
    unproved_boards: int
    excesses: dict[int, int] = field(hash=False)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Comparison(Result):
    """A `Summary` for each strategy, to look up by name or to iterate over.

    It prints as a table, and a notebook also shows the plot.

    Attributes:
        title: The boards in words.
        summaries: In the order given. `pandas.DataFrame` takes them as they are.
        plot: An SVG picture of excess against time, and of the excess's distribution.
        png: The same picture as PNG.
        per_board: On request, a `dict` for each board, with each strategy's length under its name.
    """

    title: str
    summaries: tuple[Summary, ...]
    plot: str = field(compare=False, repr=False)
    png: bytes | None = field(default=None, compare=False, repr=False)
    per_board: tuple[dict[str, Any], ...] | None = field(default=None, hash=False, repr=False)

    def save_plot(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file whose name ends with `.svg` or `.png`."""
        ending = Path(path).suffix.lower()
        if ending not in (".svg", ".png"):
            raise ValueError("the plot's name must end with .svg or .png")
        picture = self.plot.encode() if ending == ".svg" else self.png
        if picture is None:
            raise ValueError("this comparison was pickled by a release that had no PNG; use .svg")
        Path(path).write_bytes(picture)

    def _items(self) -> Iterable[Result | Mapping[str, Any]]:
        return self.summaries if self.per_board is None else self.per_board

    def __getitem__(self, strategy: str) -> Summary:
        return {summary.strategy: summary for summary in self.summaries}[strategy]

    def __contains__(self, strategy: object) -> bool:
        return any(strategy in (summary, summary.strategy) for summary in self.summaries)

    def __iter__(self) -> Iterator[Summary]:
        return iter(self.summaries)

    def __len__(self) -> int:
        return len(self.summaries)

    def __repr__(self) -> str:
        rows = self._rows()
        first, *rest = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = [
            "  ".join([name.ljust(first), *map(str.rjust, cells, rest)]) for name, *cells in rows
        ]
        return "\n".join([self.title, *lines, *self._remarks()])

    def _repr_html_(self) -> str:
        from base64 import b64encode
        from html import escape

        def line(tag: str, cells: list[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

        head, *body = self._rows()
        return (
            f"<table><caption>{escape(self.title)}</caption><thead>{line('th', head)}</thead>"
            f"<tbody>{''.join(line('td', cells) for cells in body)}</tbody></table>"
            + "".join(f"<p>{escape(remark)}</p>" for remark in self._remarks())
            + '<img alt="Excess moves against time" style="max-width: 100%" '
            f'src="data:image/svg+xml;base64,{b64encode(self.plot.encode()).decode()}">'
        )

    def _rows(self) -> list[list[str]]:
        head = ["Strategy", "Mean moves", "Mean excess", "Worst", "Optimal", "Time a board"]
        if self.summaries[0].unproved_boards:
            head[2] = "Over best known"
            head[4] = "Proved optimal"
        return [head, *map(_row, self.summaries)]

    def _remarks(self) -> list[str]:
        unproved = self.summaries[0].unproved_boards
        boards = self.summaries[0].boards
        remarks = [f"The optimum was not proved on {unproved:,} of {boards:,}."] if unproved else []
        return remarks + [
            f"A budget cut {summary.strategy} short on {summary.stopped_boards:,} of {boards:,}."
            for summary in self.summaries
            if summary.stopped_boards
        ]


def _row(summary: Summary) -> list[str]:
    def mean(value: float, margin: float | None) -> str:
        return f"{value:.2f}" if margin is None else f"{value:.2f} ± {margin:.2f}"

    # Only every board is 100%, and only none is 0%.
    rate = summary.optimal_rate
    rate = min(max(rate, 0.001), 0.999) if 0 < rate < 1 else rate
    return [
        summary.strategy,
        mean(summary.mean_moves, summary.moves_margin),
        mean(summary.mean_excess, summary.excess_margin),
        str(summary.worst_excess),
        f"{rate:.1%}",
        f"{summary.seconds_per_board * 1000:,.3f} ms",
    ]
