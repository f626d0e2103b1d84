# expect: error says=ZeroDivisionError
VALUES = []

def canWin(s):
    return VALUES[len(s)]

for n in range(9):
    VALUES.append(1 // n)
