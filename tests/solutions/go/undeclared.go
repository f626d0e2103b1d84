// expect: error says='undeclared.go:4:3: undefined: list' omits=list.push omits='undefined: strings'
func canWin(s string) bool {
	if strings.Contains(s, "++") {
		list.push(s)
	}
	return false
}
