// expect: wrong board=++-++
using System.Timers;
class Solution {
    Timer timer;
    public bool CanWin(string s) => s.Contains("++");
}
