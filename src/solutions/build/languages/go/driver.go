// Usage: program NUMBER. Another file of this package defines calls, from the solution's package.
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strings"
)

const inScratch = "It runs in a scratch folder: to read the project's files, check it through an adapter."

func open(variable string, mode int) *os.File {
	file, err := os.OpenFile(os.Getenv(variable), mode, 0)
	if err != nil {
		panic(err)
	}
	return file
}

func printUsersFrames() {
	for depth := 0; depth < 100; depth++ {
		_, file, line, _ := runtime.Caller(depth)
		if strings.Contains(file, "flip_game_package/") && !strings.HasSuffix(file, "flip_game_calls.go") {
			fmt.Fprintf(os.Stderr, "at %s:%d\n", file, line)
		}
	}
}

func main() {
	answers := open("FLIP_GAME_ANSWERS", os.O_WRONLY|os.O_APPEND)
	boards := bufio.NewReader(open("FLIP_GAME_BOARDS", os.O_RDONLY))
	defer func() {
		if cause := recover(); cause != nil {
			if err, isError := cause.(error); isError && errors.Is(err, os.ErrNotExist) {
				fmt.Fprintf(os.Stderr, "flip-game: error: %v. %s\n", err, inScratch)
			}
			fmt.Fprintln(os.Stderr, "flip-game: crash: panic:", cause)
			printUsersFrames()
			os.Exit(2)
		}
	}()
	fmt.Fprintln(answers)
	encoder := json.NewEncoder(answers)
	for {
		line, err := boards.ReadString('\n')
		if err != nil {
			return
		}
		if _, err := boards.Peek(1); err != nil {
			os.Stdout = os.Stderr
		}
		answer := calls[os.Args[1]](line[1 : len(line)-2])
		// A nil slice means no moves, but would be encoded as null.
		if value := reflect.ValueOf(answer); value.Kind() == reflect.Slice && value.IsNil() {
			answer = []string{}
		}
		if err := encoder.Encode(answer); err != nil {
			panic(err)
		}
	}
}
