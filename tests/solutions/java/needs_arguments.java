// expect: error says='Give Solution a constructor that needs no arguments'
class Solution {
    Solution(int size) {}
    boolean canWin(String s) { return s.contains("++"); }
}
