// expect: pass -- --max-len 40
// Переворот: a package, no imports, a public class of another name, an inner class, a raw List,
// a main, and 20 MB of output for each call.
package leetcode.easy;

public class FlipGame {
    static final String FLOOD = "x".repeat(20_000_000);

    class Solution {
        public List generatePossibleNextMoves(String s) {
            System.out.println(FLOOD);
            List<String> states = new ArrayList<>();
            for (int i = 0; i + 1 < s.length(); i++)
                if (s.startsWith("++", i)) states.add(s.substring(0, i) + "--" + s.substring(i + 2));
            return states;
        }
    }

    public static void main(String[] args) {
        throw new AssertionError("the file's own main ran");
    }
}
