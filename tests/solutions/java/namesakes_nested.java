// expect: pass entry=fast.canWin@9 -- --entry canWin@9
class Solution {
    static class fast {
        boolean canWin(String s) { throw new Error("the nested class was called"); }
    }
}

class fast {
    boolean canWin(String s) {
        return IntStream.range(0, s.length()).anyMatch(i -> s.startsWith("++", i) && !canWin(s.substring(0, i) + "--" + s.substring(i + 2)));
    }
}
