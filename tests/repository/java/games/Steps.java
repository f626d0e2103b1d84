package games;

import java.util.stream.*;

public class Steps {
    public static java.util.List<String> of(String s) { return IntStream.range(0, s.length()).filter(i -> s.startsWith("++", i)).mapToObj(i -> s.substring(0, i) + "--" + s.substring(i + 2)).collect(Collectors.toList()); }
}
