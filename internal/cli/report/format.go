package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func length(text string) int { return utf8.RuneCountInString(text) }

// thousands writes 14244 as 14,244.
func thousands[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

func counted[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return thousands(n) + " " + noun + "s"
}

// cents writes 1234.5 as 1,234.50.
func cents(amount float64) string {
	n := int64(math.Round(math.Abs(amount) * 100))
	text := fmt.Sprintf("%s.%02d", thousands(n/100), n%100)
	if amount < 0 && n > 0 {
		return "-" + text
	}
	return text
}

func signedCents(amount float64) string {
	if amount > 0 {
		return "+" + cents(amount)
	}
	return cents(amount)
}

func shortened(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}

// printable keeps a file's text from steering the terminal or breaking a line.
func printable(text string) string {
	const longest = 40
	runes := []rune(shortened(text, longest))
	for i, r := range runes {
		if !unicode.IsPrint(r) {
			runes[i] = '?'
		}
	}
	return string(runes)
}

// cell makes users' text safe and exactly so many characters wide.
func cell(text string, columns int) string {
	text = shortened(printable(text), columns)
	return text + strings.Repeat(" ", columns-length(text))
}

// sparkline draws each value as a bar some columns wide.
func sparkline(values []float64, columns int) string {
	const leastRange = 1 // so that a wobble does not look like a climb
	low, high := slices.Min(values), slices.Max(values)
	levels := []rune("▁▂▃▄▅▆▇█")
	var line strings.Builder
	for _, value := range values {
		level := levels[int((value-low)*float64(len(levels)-1)/max(high-low, leastRange))]
		line.WriteString(strings.Repeat(string(level), columns))
	}
	return line.String()
}

func first[T any](items []T, n int) []T { return items[:min(len(items), n)] }

func latest[T any](items []T, n int) []T { return items[max(0, len(items)-n):] }
