// expect: pass,pass,pass,pass entry=Solution.canWin@21
#include "rivals/game.h"
vector<string> generatePossibleNextMoves(string_view s) {
    vector<string> states;
    for (size_t i = 0; (i = s.find("++", i)) != s.npos; i++) states.push_back(string(s).replace(i, 2, "--"));
    return states;
}
bool wins(string_view s) {
    for (string_view next : generatePossibleNextMoves(s)) if (!wins(next)) return true;
    return false;
}
bool canWin(string s) { throw logic_error("the function was called"); } // flip-game: skip
struct Base : rivals::Solution {
    bool canWin(string &&s) { throw logic_error("the base class was called"); } // flip-game: skip
};
struct Solution : Base {
    using Base::canWin;
    using rivals::Solution::canWin;
    template <class Text> bool canWin(Text s) { return wins(s); }
    bool canWin(string_view s) { return wins(s); }
    bool canWin(const string &s) { return wins(s); }
};
