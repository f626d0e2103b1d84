# expect: pass says='the file does not load whole: the import on line 3 was left out, since it fails with ModuleNotFoundError' says='the statement on line 8 was left out, since it fails with EOFError' says='the statement on line 11 was left out, since it is Python 2' omits=demo
import unittest
import a_test_library_that_is_not_installed

def generatePossibleNextMoves(s):
    return [s[:i] + "--" + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] == "++"]

s = input()
print(generatePossibleNextMoves(s))
unittest.main()
if __name__ == "__main__":
    print "done"
