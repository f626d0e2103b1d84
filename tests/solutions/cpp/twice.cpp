// expect: wrong,pass entry=Solution.canWin@15
class Solution {
public:
    bool canWin(string s) { return s.find("++") != string::npos; }
};

class Solution {
    bool canWin(const char *s) { // flip-game: skip
        for (string t = s; const char *p = strstr(s, "++"); t = s) return search(t);
        return false;
    }
    bool search(string t) { for (size_t i = 0; (i = t.find("++", i)) != string::npos; i++) if (!search(string(t).replace(i, 2, "--"))) return true; return false; }

public:
    bool canWin(string s) { return canWin(s.c_str()); }
};
