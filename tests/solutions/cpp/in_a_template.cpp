// expect: error says='in_a_template.cpp:5:' says='operator<'
struct Run { int length; };
bool canWin(string s) {
    vector<Run> runs(s.size());
    sort(runs.begin(), runs.end());
    return s == "++";
}
