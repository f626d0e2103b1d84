# expect: crash says='in_the_library.py", line 3' says='nothing to repeat'
def canWin(s):
    return sub("++", "--", s) != s
