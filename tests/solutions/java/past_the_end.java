// expect: crash board=+ says=StringIndexOutOfBoundsException says='past_the_end.java:7' says='asked +' omits=Driver
class Solution {
    public List<String> generatePossibleNextMoves(String s) {
        System.out.println("asked " + s);
        List<String> states = new ArrayList<>();
        for (int i = 0; i < s.length(); i++)
            if (s.charAt(i) == '+' && s.charAt(i + 1) == '+') states.add(s.substring(0, i) + "--" + s.substring(i + 2));
        return states;
    }
}
