namespace Rivals;

public class Rival : Solution {}

public class Solution {
    public virtual bool CanWin(string s) => throw new Exception("the neighbour was called");
}
