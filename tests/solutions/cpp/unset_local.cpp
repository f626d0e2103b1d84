// expect: wrong board=-
bool canWin(string s) {
    int result;
    for (size_t at = 0; (at = s.find("++", at)) != s.npos; at++) {
        if (!canWin(string(s).replace(at, 2, "--"))) return true;
        result = 0;
    }
    return result;
}
