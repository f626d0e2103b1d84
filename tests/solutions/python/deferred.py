# expect: pass
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from kit import Row

class Solution:
    last: Solution | None = None

    def generatePossibleNextMoves(self, s: Row) -> list[Row]:
        return [s[:i] + "--" + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] == "++"]
