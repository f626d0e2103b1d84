package rivals;

public class Solution {
    public boolean canWin(String s) { throw new Error("the imported class was called"); }
}
