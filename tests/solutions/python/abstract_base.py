# expect: pass entry=Pairs.canWin@10
class Game:
    def moves(self, s):
        raise NotImplementedError

    def canWin(self, s):
        return any(not self.canWin(after) for after in self.moves(s))


class Pairs(Game):
    def moves(self, s):
        return [s[:at] + "--" + s[at + 2:] for at in range(len(s)) if s.startswith("++", at)]
