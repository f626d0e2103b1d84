It's a page, and these are its notes.

    expect: pass entry=Solution.generatePossibleNextMoves@7

```
class Solution {
    public List<String> generatePossibleNextMoves(String s) { return IntStream.range(0, s.length()).filter(i -> s.startsWith("++", i)).mapToObj(i -> s.substring(0, i) + "--" + s.substring(i + 2)).collect(Collectors.toList()); }
}
```
