from lib.cells import PAIR
from .solution import flip

def starts_a_pair(s):
    return s.startswith(PAIR)

def answers(s):
    return [flip(s, i) for i in range(len(s)) if starts_a_pair(s[i:])]
