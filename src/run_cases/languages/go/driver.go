// Calls a Go solution, through the Judged function that the script adds to its package.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime/debug"
	"strconv"
	"strings"

	"solution"
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	debug.SetMaxStack(256 << 20)
	calls := strings.Split(string(must(os.ReadFile(os.Args[1]))), "\n")
	returned := must(os.Create(os.Args[2]))
	for _, call := range calls[:len(calls)-1] {
		words := strings.Fields(call)[1:]
		stones := make([]int, len(words))
		for i, word := range words {
			stones[i] = must(strconv.Atoi(word))
		}
		must(fmt.Fprintf(returned, "%#v\n", solution.Judged(stones)))
	}
}
