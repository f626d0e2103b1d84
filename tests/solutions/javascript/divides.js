// expect: wrong board=++
class Solution {
  middle() { return this.count-- / 2; }
  canWin(s) { return s.includes("+++"); }
}
