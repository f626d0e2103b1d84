// expect: pass says='undefined behaviour at tests/solutions/cpp/cpp23.cpp:4' -- --max-len 4
bool canWin(string s) {
    volatile int large = 2147483647;
    large = large + 1;
    return s.contains("++");
}
