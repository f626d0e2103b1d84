# expect: pass
import subprocess
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])

def generatePossibleNextMoves(s):
    return [s[:i] + "--" + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] == "++"]
