// expect: crash board=+ says=IndexOutOfRangeException says='past_the_end.cs:line 7' says='asked +' omits=Driver
Console.WriteLine(new Solution().CanWin("+"));

public class Solution {
    public bool CanWin(string s) {
        Console.WriteLine($"asked {s}");
        return s[0] == '+' && s[1] == '+';
    }
}
