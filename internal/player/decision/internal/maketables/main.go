// Command maketables solves every game, and reports how far each depth is from
// equilibrium. It writes the tables to the file that it is given, or with
// -check confirms that the file holds them.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"sync"

	"github.com/pokeriq/pokeriq/internal/player/decision/internal/model"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/solver"
	"github.com/pokeriq/pokeriq/internal/player/decision/internal/table"
	"github.com/pokeriq/pokeriq/internal/player/poker"
)

func main() {
	check := flag.Bool("check", false, "compare the file with the solution, and write nothing")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: maketables [-check] FILE")
	}
	if err := run(flag.Arg(0), *check); err != nil {
		log.Fatal(err)
	}
}

func run(path string, check bool) error {
	solved := solveAll()
	if !check {
		return os.WriteFile(path, []byte(solved), 0o644)
	}
	stored, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if table.File(stored) != solved {
		return errors.New("the file differs from the solution; run go generate")
	}
	fmt.Println("The file holds this solution.")
	return nil
}

func solveAll() table.File {
	hands := solver.NewHands()
	w := table.NewWriter(&hands.Ladders)
	fmt.Println("What all players together could gain by changing strategy, in big blinds per 100 hands,")
	fmt.Println("for the opening seat where that is most.")
	fmt.Println("stack  no ante     ante")
	for _, stack := range model.Depths {
		fmt.Printf("%5g", float64(stack)/model.BigBlind)
		for _, ante := range []int{0, model.Ante} {
			widest := 0.0
			for _, r := range solveSeats(hands, stack, ante) {
				widest = max(widest, r.gap)
				for _, row := range r.rows {
					w.Add(keyOf(r.game, row.Line), row.Encode())
				}
			}
			fmt.Printf("%9.3f", 100*widest/model.BigBlind)
		}
		fmt.Println()
	}
	return w.File()
}

func keyOf(game model.Game, line table.Line) table.Key {
	return table.Key{Depth: model.NearestDepth(game.Stack), Ante: game.Ante > 0, HeadsUp: game.HeadsUp, Line: line}
}

type result struct {
	game model.Game
	rows []table.Figures
	gap  float64
}

// solveSeats solves the game of each opener at once, since they share nothing.
func solveSeats(hands *solver.Hands, stack, ante int) []result {
	results := []result{{game: model.Game{Stack: stack, Ante: ante, Opener: poker.BTN, HeadsUp: true}}}
	for opener := range poker.BB {
		results = append(results, result{game: model.Game{Stack: stack, Ante: ante, Opener: opener}})
	}
	var solving sync.WaitGroup
	for i := range results {
		r := &results[i]
		solving.Go(func() {
			s := solver.Solve(hands, r.game, solver.Rounds(r.game))
			r.rows, r.gap = s.Rows(), s.Gap()
		})
	}
	solving.Wait()
	return results
}
