// expect: pass
// No package line, implicit imports, and a nil slice for no moves.
func generatePossibleNextMoves(s string) (states []string) {
	fmt.Println(s)
	for i := range s {
		if strings.HasPrefix(s[i:], "++") {
			states = append(states, s[:i]+"--"+s[i+2:])
		}
	}
	return
}
