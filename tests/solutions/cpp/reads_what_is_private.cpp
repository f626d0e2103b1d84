// expect: error says='reads_what_is_private.cpp:4:'
class Marks { static constexpr char pair[] = "++"; };
class Solution {
    bool canWin(string s) { return s.find(Marks::pair) != s.npos; }
};
