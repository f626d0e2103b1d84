// Another file of this package defines flipGameEntry, which makes the call with a given number.
package main

// The aliases leave these names free for the solution.
import (
	flipGameBufio "bufio"
	flipGameJSON "encoding/json"
	flipGameFmt "fmt"
	flipGameOS "os"
	flipGameReflect "reflect"
	flipGameRuntime "runtime"
	flipGameStrings "strings"
)

func flipGameOpen(variable string, mode int) *flipGameOS.File {
	file, err := flipGameOS.OpenFile(flipGameOS.Getenv(variable), mode, 0)
	if err != nil {
		panic(err)
	}
	return file
}

func flipGamePrintUsersFrames() {
	for depth := 0; depth < 100; depth++ {
		_, file, line, _ := flipGameRuntime.Caller(depth)
		if flipGameStrings.HasSuffix(file, "flip_game_solution.go") {
			flipGameFmt.Fprintf(flipGameOS.Stderr, "at %s:%d\n", file, line)
		}
	}
}

func main() {
	answers := flipGameOpen("FLIP_GAME_ANSWERS", flipGameOS.O_WRONLY|flipGameOS.O_APPEND)
	boards := flipGameBufio.NewReader(flipGameOpen("FLIP_GAME_BOARDS", flipGameOS.O_RDONLY))
	defer func() {
		if cause := recover(); cause != nil {
			flipGameFmt.Fprintln(flipGameOS.Stderr, "flip-game: crash: panic:", cause)
			flipGamePrintUsersFrames()
			flipGameOS.Exit(2)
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
		answer := flipGameEntry(flipGameOS.Args[1], line[1:len(line)-2])
		// A nil slice means no moves, but would be encoded as null.
		if value := flipGameReflect.ValueOf(answer); value.Kind() == flipGameReflect.Slice && value.IsNil() {
			answer = []string{}
		}
		if err := encoder.Encode(answer); err != nil {
			panic(err)
		}
	}
}
