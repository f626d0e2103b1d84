// expect: crash board=- says='uncaught exception: basic_string'
class Solution {
public:
    vector<string> GeneratePossibleNextMoves(string s) { return {s.substr(2)}; }
};
