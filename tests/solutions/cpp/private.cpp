// expect: pass,pass
class Solution {
    vector<string> generatePossibleNextMoves(const string &s) {
        vector<string> states;
        for (size_t i = 0; (i = s.find("++", i)) != s.npos; i++) states.push_back(string(s).replace(i, 2, "--"));
        return states;
    }

protected:
    bool canWin(string s) {
        for (auto &next : generatePossibleNextMoves(s)) if (!canWin(next)) return true;
        return false;
    }
};
