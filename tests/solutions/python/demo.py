# expect: pass says='only the demo on line'
import unittest
import a_test_library_that_is_not_installed

def generatePossibleNextMoves(s):
    return [s[:i] + "--" + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] == "++"]

s = input()
print(generatePossibleNextMoves(s))
unittest.main()
if __name__ == "__main__":
    print "done"
