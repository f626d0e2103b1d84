// expect: wrong board=++-++
class Solution { public bool CanWin(string s) => Thread.CurrentThread.IsAlive && Regex.IsMatch(s, @"\+\+"); }
