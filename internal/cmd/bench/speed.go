//go:build unix

package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/pokeriq/pokeriq/internal/player/poker"
	"github.com/pokeriq/pokeriq/internal/player/sample"
)

// This file measures "pokeriq score" on one core.

// onOneCore returns the cost of scoring each input, and after those the costs of others.
func (b *bench) onOneCore(ctx context.Context, inputs []input, others ...command) ([]cost, error) {
	var commands []command
	for _, in := range inputs {
		commands = append(commands, b.score(in.path, 1))
	}
	costs, err := b.measure(ctx, append(commands, others...)...)
	if err != nil {
		return nil, err
	}
	// A program that gave up early would look fast.
	for i, in := range inputs {
		scored, err := costs[i].handsScored()
		if err != nil {
			return nil, err
		}
		if scored < in.hands*99/100 {
			return nil, fmt.Errorf("%s: only %d of %d hands were scored", in.name, scored, in.hands)
		}
	}
	return costs, nil
}

func (in input) microsPerHand(c cost) float64 { return 1000 * ms(c.cpu) / float64(in.hands) }

func (in input) megabytesPerSecond(c cost) float64 { return float64(in.bytes) / 1e6 / c.cpu.Seconds() }

func (b *bench) speed(ctx context.Context, inputs []input) error {
	var floors []command
	for _, in := range inputs {
		floors = append(floors, b.floor(in.path))
	}
	costs, err := b.onOneCore(ctx, inputs, floors...)
	if err != nil {
		return err
	}
	printHeading("CPU time of score on one core, over that of splitting the lines")
	for i, in := range inputs {
		score, floor := costs[i], costs[len(inputs)+i]
		printRatio(in.name, ms(score.cpu)/ms(floor.cpu), "%.0f ms and %.0f ms; %.0f hands/s, %.0f MB/s",
			ms(score.cpu), ms(floor.cpu), 1e6/in.microsPerHand(score), in.megabytesPerSecond(score))
	}
	printHeading("CPU time per hand of tournaments, over that of cash")
	for i, in := range inputs {
		if cash := findCash(inputs, in.site); in.tournament && cash >= 0 {
			tournamentCost, cashCost := in.microsPerHand(costs[i]), inputs[cash].microsPerHand(costs[cash])
			printRatio(in.site.String(), tournamentCost/cashCost, "%.1f µs and %.1f µs", tournamentCost, cashCost)
		}
	}
	return b.besideHHP(ctx, inputs)
}

func (b *bench) besideHHP(ctx context.Context, inputs []input) error {
	printHeading("Time of hhp, which only parses, over that of score on one core")
	for _, in := range inputs {
		if in.site != poker.PokerStars {
			continue
		}
		costs, err := b.onOneCore(ctx, []input{in}, b.hhp(in.path), b.floor(in.path))
		if err != nil {
			return err
		}
		// Node.js collects garbage on other cores, which is not held against it.
		score, hhp := costs[0].cpu, min(costs[1].cpu, costs[1].elapsed)
		printRatio(in.name, ms(hhp)/ms(score), "%.0f ms for %s hands and %.0f ms for %d; hhp takes %.0f times the floor",
			ms(hhp), strings.TrimSpace(string(costs[1].output)), ms(score), in.hands, ms(hhp)/ms(costs[2].cpu))
	}
	return nil
}

func (b *bench) fixtureReaders(ctx context.Context) error {
	inputs, err := b.repeatFolder(b.fixtures, smallInput, byFile)
	if err != nil {
		return err
	}
	return b.readers(ctx, inputs)
}

func (b *bench) readers(ctx context.Context, inputs []input) error {
	printHeading("CPU time per byte, over that of GGPoker cash")
	ggPoker := findCash(inputs, poker.GGPoker)
	if ggPoker < 0 {
		fmt.Println("  There are no GGPoker cash hands to compare with.")
		return nil
	}
	costs, err := b.onOneCore(ctx, inputs)
	if err != nil {
		return err
	}
	for i, in := range inputs {
		speed := in.megabytesPerSecond(costs[i])
		printRatio(in.name, inputs[ggPoker].megabytesPerSecond(costs[ggPoker])/speed, "%.0f MB/s", speed)
	}
	return nil
}

func (b *bench) growth(ctx context.Context) error {
	inputs := make([]input, 2)
	for i, count := range []int{100_000, 1_000_000} {
		var err error
		inputs[i], err = b.generate(sample.Options{Site: poker.GGPoker, Count: count})
		if err != nil {
			return err
		}
	}
	costs, err := b.onOneCore(ctx, inputs)
	if err != nil {
		return err
	}
	few, many := costs[0], costs[1]
	printHeading("A million hands, over 100,000")
	printRatio("CPU time", ms(many.cpu)/ms(few.cpu), "%.0f ms and %.0f ms", ms(many.cpu), ms(few.cpu))
	printRatio("peak memory", float64(many.peakBytes)/float64(few.peakBytes), "%d MiB and %d MiB; %d bytes for each further hand",
		many.peakBytes>>20, few.peakBytes>>20, (many.peakBytes-few.peakBytes)/int64(inputs[1].hands-inputs[0].hands))
	return nil
}
