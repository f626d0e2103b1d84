# expect: wrong says='on line 3 marks nothing'

# flip-game: skip

def canWin(s):
    return "+++" in s
