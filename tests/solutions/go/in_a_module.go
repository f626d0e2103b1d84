// expect: error says='go run ./adapter'
package flip

import "mine/board"

func canWin(s string) bool { return board.Wins(s) }
