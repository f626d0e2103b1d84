// expect: pass,wrong,wrong
class Solution {
public:
    // Its unset bools are set before they are read, or are only copied.
    bool canWin(string s) {
        struct Note { bool seen; } note, copy = note;
        bool wins, is_text = is_same_v<string, decltype(s)>;
        switch (s.size()) {
        case 0:
            bool none;
            none = false;
            return none;
        default:
            wins = false;
        }
        for (size_t at = s.find("++"); at != string::npos; at = s.find("++", at + 1)) {
            wins |= !canWin(string(s).replace(at, 2, "--"));
        }
        return is_text && wins;
    }
    bool canWinIfTrue(string s) {
        bool loses;
        if (canWin(s)) loses = false;
        return !loses;
    }
    bool canWinByTable(string s) {
        bool wins[2];
        wins[1] = true;
        return wins[canWin(s)];
    }
};
