# expect: pass problem=can-win says=truthiness
@cache
def can_win(s):
    for i in range(len(s) - 1):
        if s[i:i + 2] == "++" and not can_win(s[:i] + "--" + s[i + 2:]):
            return 7
