// Another file of this package defines flipGameEntry, which calls the entry.
package main

// The aliases leave these names free for the solution.
import (
	flipGameBufio "bufio"
	flipGameJSON "encoding/json"
	flipGameFmt "fmt"
	flipGameOS "os"
)

func main() {
	answers, boards := flipGameOS.NewFile(3, "answers"), flipGameBufio.NewReader(flipGameOS.NewFile(4, "boards"))
	defer func() {
		if cause := recover(); cause != nil {
			flipGameFmt.Fprintln(flipGameOS.Stderr, "flip-game: crash: panic:", cause)
			panic(cause)
		}
	}()
	flipGameFmt.Fprintln(answers)
	encoder := flipGameJSON.NewEncoder(answers)
	for {
		line, err := boards.ReadString('\n')
		if err != nil {
			return
		}
		if _, err := boards.Peek(1); err != nil {
			flipGameOS.Stdout = flipGameOS.Stderr
		}
		answer := flipGameEntry(line[1 : len(line)-2])
		// A nil slice means no moves, but would be encoded as null.
		if states, isList := answer.([]string); isList && states == nil {
			answer = []string{}
		}
		if err := encoder.Encode(answer); err != nil {
			panic(err)
		}
	}
}
