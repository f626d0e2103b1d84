// expect: pass,pass,pass entry=Solution.canWin@14
class Base extends rivals.Solution {
    public boolean canWin(String s) { throw new Error("the base class was called"); } // flip-game: skip
}

class Solution extends Base {
    static class Inner {
        boolean canWin(String s) { throw new Error("the inner class was called"); } // flip-game: skip
    }
    public List<String> generatePossibleNextMoves(String s) {
        return IntStream.range(0, s.length()).filter(i -> s.startsWith("++", i)).mapToObj(i -> s.substring(0, i) + "--" + s.substring(i + 2)).collect(Collectors.toList());
    }
    public boolean canWin(CharSequence s) { return canWin(s.toString()); }
    public boolean canWin(String s) { return generatePossibleNextMoves(s).stream().anyMatch(next -> !canWin(next)); }
}
