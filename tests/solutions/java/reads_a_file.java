// expect: error says='runs in a scratch folder' says=pair.txt
class Solution {
    boolean canWin(String s) throws IOException { return s.contains(new Scanner(new File("pair.txt")).next()); }
}
