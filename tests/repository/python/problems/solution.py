def flip(s, i):
    return s[:i] + "--" + s[i + 2:]
