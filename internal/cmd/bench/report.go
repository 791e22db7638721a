//go:build unix

package main

import (
	"fmt"
	"time"
)

func printHeading(heading string) { fmt.Printf("\n%s\n", heading) }

// printRatio prints a line of the report, with the figures that the ratio comes from.
func printRatio(name string, ratio float64, figures string, args ...any) {
	fmt.Printf("  %-26s %6.2f  %s\n", name, ratio, fmt.Sprintf(figures, args...))
}

func printElapsed(name string, a, b cost) {
	printRatio(name, ms(a.elapsed)/ms(b.elapsed), "%.1f ms and %.1f ms", ms(a.elapsed), ms(b.elapsed))
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }
