// expect: error says='needs_arguments.cpp:4: flip-game cannot call Solution.canWin'
struct Solution {
    Solution(int size) {}
    bool canWin(string s) { return s == "++"; }
};
