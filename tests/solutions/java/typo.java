// expect: error says='typo.java:4: error'
class Solution {
    public List<String> generatePossibleNextMoves(String s) {
        return states;
    }
}
