# expect: error says='does not load: it was still running' -- --timeout 100ms
def canWin(s):
    return False


while True:
    pass
