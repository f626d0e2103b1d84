// expect: crash says=StackOverflowError says='runaway.java:3' says='runaway.java:4' -- --board=++
class Solution {
    boolean canWin(String s) { return !loses(s, 0); }
    boolean loses(String s, int depth) { return !canWin(s); }
}
