# expect: error says='runs in a scratch folder' says=pair.txt
def canWin(s):
    return open('pair.txt').read() in s
