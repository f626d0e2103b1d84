// expect: error says='typo.go:3:'
func generatePossibleNextMoves(s string) []string {
	return states
}
