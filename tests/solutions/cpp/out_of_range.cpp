// expect slowly: crash problem=can-win board=- says=': Assertion'
namespace games {
struct Solution {
    static bool canWin(const string& s);
};
}

bool games::Solution::canWin(const string& s) {
    vector<int> values(s.size());
    return values[s.size()] != 0;
}
