# expect: wrong problem=can-win -- --min-len 50 --max-len 60 --shrink-time 0
import time

TABLE = {}


def canWin(s):
    if "++" not in s:
        return False
    if not TABLE:
        time.sleep(1.2)
        TABLE.update(enumerate(map(int, "001120311033224052233")))
    values = [TABLE[len(run)] for run in s.split("-") if len(run) > 1]
    return reduce(xor, values[:17]) > 0
