inline vector<string> generatePossibleNextMoves(string &s) { throw logic_error("the header's overload was called"); }
namespace rivals {
struct Solution {
    bool canWin(string &s) { throw logic_error("the header's class was called"); }
};
}
