// expect: pass,wrong entry=Wide.canWin@9 -- --max-len 4
struct Game {
    virtual string pair() const = 0;
    bool canWin(string s) { return s.find(pair()) != string::npos; }
};
struct Plain : Game {
    string pair() const override { return "++"; }
};
class Wide final : public Plain {
    string pair() const override;
};
string Wide::pair() const { return "+++"; }
