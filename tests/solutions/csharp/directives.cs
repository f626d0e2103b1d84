#!/usr/bin/env dotnet
#:property PublishAot=false
// expect: pass says='#: directives'
class Solution {
    bool CanWin(string s) {
#if NET && NETCOREAPP3_1_OR_GREATER && NET6_0_OR_GREATER && !NET99_0_OR_GREATER
        for (int i = 0; i + 1 < s.Length; i++)
            if (s[i..].StartsWith("++") && !CanWin(s[..i] + "--" + s[(i + 2)..])) return true;
#endif
        return false;
    }
}
