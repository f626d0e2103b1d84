// expect: crash board=- says='uncaught exception: basic_string' says='throws.cpp:4'
class Solution {
public:
    vector<string> GeneratePossibleNextMoves(string s) { return {s.substr(2)}; }
};
