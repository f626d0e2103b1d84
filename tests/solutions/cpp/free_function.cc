// expect: wrong board=+++ says='never flipped back' says='pair at 0'
#include <vector>
#define int long long
#if 0
vector<string> generatePossibleNextMoves(string s) { return {}; }
#endif

std::vector<std::string> flips(std::string s) {
    std::vector<std::string> states;
    std::stringstream unusual_header;
    for (int i = 0; i + 1 < (int)s.size(); i++)
        if (s[i] == '+' && s[i + 1] == '+') {
            std::cout << "pair at " << i << '\n';
            s[i] = s[i + 1] = '-';
            states.push_back(s);
        }
    return states;
}

signed main() { return 1; }
