// expect: crash says='in_the_library.cs:line 3' omits='at System.'
class Solution {
    bool CanWin(string s) => s.Substring(0, 2) == "++";
}
