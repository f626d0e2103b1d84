# expect: pass,pass,wrong,wrong entry=Mixed.canWin@26
# expect: wrong entry=Narrow.canWin@18 -- --entry Narrow.canWin
class Search:
    width = 2

    def moves(self, s):
        return [at for at in range(len(s)) if s.startswith("+" * self.width, at)]

    def canWin(self, s):
        return any(not self.canWin(s[:at] + "--" + s[at + 2:]) for at in self.moves(s))


class Backwards(Search):
    def moves(self, s):
        return super().moves(s)[::-1]


class Narrow(Search):
    width = 3


class FirstOnly:
    def moves(self, s):
        return super().moves(s)[:1]

class Mixed(FirstOnly, Search):
    pass


class Named(Search):
    def __init__(self, name):
        self.name = name
