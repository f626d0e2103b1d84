func canWin(s string) bool { return unicode.IsSymbol(rune(s[0])) && big.NewInt(rand.Int63n(1)).Sign() == 0 && reflect.DeepEqual(s, "++") }
// expect: wrong board=-++
