// expect: crash says='in_the_library.go:3' says='negative Repeat count' omits=strings.go
func canWin(s string) bool {
	return strings.Repeat("+", len(s)-2) == s
}
