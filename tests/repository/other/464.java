class Solution {
    public boolean canIWin(int a, int b) { return canWin(a, b); }
    boolean canWin(int a, int b) { return a > b; }
}
