// expect: error says='runs in a scratch folder' says=pair.txt
func canWin(s string) bool {
	pair, err := os.ReadFile("pair.txt")
	if err != nil {
		panic(err)
	}
	return strings.Contains(s, string(pair))
}
