"""Perfect play for Flood-It and five number games.

>>> from bestplay import flood, numbers
>>> flood.solve("1231/2231/3312").moves
('2', '3', '1', '2')
>>> numbers.game24([3, 3, 8, 8]).expression
'8/(3-8/3)'
"""

from bestplay import _core, flood, numbers
from bestplay._tables import to_pandas

__all__ = ["flood", "numbers", "to_pandas"]
__version__: str = _core.VERSION
