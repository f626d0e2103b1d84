// expect: wrong problem=can-win board=++-++
package main

import "strings"

type Solution struct{}

func (*Solution) canWin(s string) bool { return strings.Contains(s, "++") }
