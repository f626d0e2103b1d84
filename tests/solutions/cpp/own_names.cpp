// expect: wrong board=++-++
#include <string>
int count = 0;
struct set { bool has_a_move; };
bool canWin(std::string s) { count++; return set{s.find("++") != s.npos}.has_a_move; }
