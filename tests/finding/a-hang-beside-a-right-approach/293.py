def tidy(s):
    return [s[:at] + "--" + s[at + 2:] for at in range(len(s)) if s.startswith("++", at)]


def endless(s):
    while "++" in s:
        s.replace("++", "--")
    return [s]
