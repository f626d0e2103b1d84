# expect: error says='does not load: it was still running' -- --timeout 1s
def canWin(s):
    return False


while True:
    pass
