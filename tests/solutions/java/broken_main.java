// expect: pass says='was checked without main on line 4' says='incompatible types' -- --max-len 4
class Solution {
    boolean canWin(String s) { return s.contains("++"); }
    public static void main(String[] args) { boolean wins = 1; }
}
