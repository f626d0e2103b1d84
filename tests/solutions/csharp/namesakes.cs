// expect: pass,pass,pass entry=Solution.CanWin@12
class Base : Rivals.Rival {
    public override bool CanWin(string s) => throw new Exception("the base class was called"); // flip-game: skip
}

class Solution : Base {
    class Inner {
        bool CanWin(string s) => throw new Exception("the inner class was called"); // flip-game: skip
    }
    public bool CanWin(object s) => CanWin((string)s, 0);
    public override bool CanWin(string s) => CanWin(s, 0);
    bool CanWin(string s, int depth = 0) =>
        Enumerable.Range(0, s.Length).Any(i => s[i..].StartsWith("++") && !CanWin(s[..i] + "--" + s[(i + 2)..], depth + 1));
}
