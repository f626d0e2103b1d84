// expect: error says='typo.cs(4,'
namespace Old {
    class Solution {
        public List<string> GeneratePossibleNextMoves(string s) { return states; }
    }
}
