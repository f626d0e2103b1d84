// expect: crash problem=can-win board=- says=': Assertion' says='out_of_range.cpp:10'
namespace games {
struct Solution {
    static bool canWin(const string& s);
};
}

bool games::Solution::canWin(const string& s) {
    vector<int> values(s.size());
    return values[s.size()] != 0;
}
