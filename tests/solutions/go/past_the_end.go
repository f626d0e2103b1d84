// expect: crash board=+ says='index out of range' says='past_the_end.go:11' says='asked +'
package leetcode

import "fmt"

func init() { fmt.Println("loading") }

func GeneratePossibleNextMoves(s string) (states []string) {
	fmt.Println("asked", s)
	for i := range s {
		if s[i] == '+' && s[i+1] == '+' {
			states = append(states, s[:i]+"--"+s[i+2:])
		}
	}
	return
}

func main() { panic("the file's own main ran") }
