func canWin(s string) bool { return strings.Contains(s, "++") && nope }
// expect: error says='first_line.go:1:66: undefined: nope'
