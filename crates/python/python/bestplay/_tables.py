"""Results as the rows of a data frame."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from bestplay._settings import ordered, wrong_type
from bestplay._stored import Result, columns

if TYPE_CHECKING:
    from pandas import DataFrame


def to_pandas(results: Result | Iterable[Result | Mapping[str, Any]]) -> "DataFrame":
    """Put one result, or any number of them, into a data frame. It needs pandas.

    A result that lists things, such as an analysis or a review, gives a row for each of those.
    When several such results are given, the column `result` has the place of each, from 0.
    Any other result is one row. A result inside it gives columns such as `nearest.value`.

    >>> to_pandas(analyze_many(["123/331", "12"]))[["result", "color", "length", "cost"]]
       result color  length  cost
    0       0     2       3     0
    1       0     3       4     1
    2       1     2       1     0
    """
    try:
        import pandas as pd
    except ImportError as error:
        raise ImportError("to_pandas needs pandas: pip install 'bestplay[pandas]'") from error

    is_one = isinstance(results, Result)
    each = [results] if isinstance(results, Result) else ordered("results", results)
    rows = []
    for place, result in enumerate(each):
        if not isinstance(result, Result | Mapping):
            raise wrong_type(f"results[{place}]", "a result of bestplay", result)
        items = result._items() if isinstance(result, Result) else None
        first = {} if is_one or items is None else {"result": place}
        rows += [first | columns(item) for item in ([result] if items is None else items)]
    return pd.DataFrame(rows)
