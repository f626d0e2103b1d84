// expect: wrong board=++-++ entry=canWin@4
enum Cell { PLUS, MINUS }
class Solution {}
boolean canWin(String s) { return s.contains("++") && Cell.PLUS != null; }
void main() { System.out.println(canWin("++")); }
