# expect: wrong board=+++ says='looking at +++' omits='loading' omits='looking at ++-' says=overlapping
import os, sys
print("loading", sys.stdin.read())
FLOOD = "x" * 20_000_000


def generatePossibleNextMoves(s):
    print("looking at", s)
    os.write(1, b'["junk"]\n')
    print(FLOOD)
    return [s[:m.start()] + "--" + s[m.end():] for m in re.finditer(r"\+\+", s)]


if __name__ == "__main__":
    raise SystemExit("the file's own main ran")
