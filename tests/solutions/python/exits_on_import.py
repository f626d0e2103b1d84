# expect: error says='does not load' says='exits_on_import.py", line 6'
def canWin(s):
    return False


sys.exit(0)
