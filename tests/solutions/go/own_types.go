// expect: pass,wrong
package flip

type Row string

func generatePossibleNextMoves(
	s Row,
) (all []Row) {
	for i := 1; i < len(s); i++ {
		if s[i-1:i+1] == "++" {
			all = append(all, s[:i-1]+"--"+s[i+1:])
		}
	}
	return
}

func canWin[S ~string](s S) bool { return len(generatePossibleNextMoves(Row(s))) > 0 }
