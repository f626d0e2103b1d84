// expect: pass,pass entry=Games.Easy._0294.CanWin@20
using Xunit;

namespace Games.Easy;

public class Solution {
    int calls;
    public IList<string> GeneratePossibleNextMoves(string s) {
        Console.WriteLine(calls++ == 0 ? s : throw new Exception("the object was used twice"));
        return Enumerable.Range(0, s.Length).Where(i => s[i..].StartsWith("++")).Select(i => s[..i] + "--" + s[(i + 2)..]).ToList();
    }

    [Fact]
    public void Works() => Assert.Single(GeneratePossibleNextMoves("++"));
}

internal class _0294 {
    static void Main() => throw new Exception("the file's own Main ran");

    static bool CanWin(string s, int depth = 0) => new Solution().GeneratePossibleNextMoves(s).Any(t => !CanWin(t, depth + 1));
}
