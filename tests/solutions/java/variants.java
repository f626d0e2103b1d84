// expect: error says='--entry Variants.flipNone or --entry Variants.flipAll'
// expect: pass -- --entry flipAll
import java.util.*;

public final class Variants {
    public static List<String> flipNone(String s) {
        return List.of();
    }

    public static List<String> flipAll(String s) {
        List<String> states = new ArrayList<>();
        for (int i = 0; i + 1 < s.length(); i++)
            if (s.startsWith("++", i)) states.add(s.substring(0, i) + "--" + s.substring(i + 2));
        return states;
    }
}
