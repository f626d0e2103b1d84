// expect: pass entry=Solution.CanWin@5
throw new Exception($"the demo was run: {new Solution().CanWin("++")}");

public class Solution {
    public bool CanWin(string s) =>
        Enumerable.Range(1, Math.Max(s.Length - 1, 0))
            .Any(i => s[i - 1] == '+' && s[i] == '+' && !CanWin(s[..(i - 1)] + "--" + s[(i + 1)..]));
}
