class Solution { boolean canWin(String s) { return nope; } }
// expect: error says='first_line.java:1' omits='import java'
