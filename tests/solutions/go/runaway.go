// expect: crash says='the stack overflowed' says='runaway.go:2' says='runaway.go:3' omits=goroutine -- --board=++
func canWin(s string) bool { return !loses(s, 0) }
func loses(s string, depth int) bool { return !canWin(s) }
