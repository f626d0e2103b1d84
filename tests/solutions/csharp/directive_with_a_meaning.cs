#:property CheckForOverflowUnderflow=true
// expect: error says='a #: directive sets CheckForOverflowUnderflow'
class Solution { bool CanWin(string s) => int.MaxValue + s.Length < 0 && s.Contains("++"); }
