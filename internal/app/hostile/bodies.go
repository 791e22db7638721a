package hostile

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

const (
	fullBody = 1<<20 - 200

	// These stand for numbers that differ from one request to the next.
	anyFactor  = "FACTOR"
	anyPercent = "PERCENT"
)

// Schemas do not say which sizes go together, so a few of each are tried.
var (
	numbers = []int{2, 330, 2000, 10_000}
	lengths = []int{1, 6, 20}

	costlyFormula = anyFactor + strings.Repeat("*place^0.01", 49)
)

type schema struct {
	Ref        string `json:"$ref"`
	Type       any
	Properties map[string]*schema
	Required   []string
	Items      *schema
	Maximum    float64
}

func (d *document) resolve(s *schema) *schema {
	if s.Ref != "" {
		return d.Components.Schemas[path.Base(s.Ref)]
	}
	return s
}

// bodies returns JSON texts by what they are.
func (d *document) bodies(s *schema) map[string]string {
	bodies := map[string]string{
		"unknown fields":       "{" + repeat(`"%d":0`, ",", fullBody) + "}",
		"fewer unknown fields": "{" + repeat(`"%d":0`, ",", fullBody/8) + "}",
		"a long name":          `{"` + strings.Repeat("<", fullBody) + `":0}`,
		"deep nesting":         strings.Repeat("[", fullBody),
		"too large":            strings.Repeat(" ", 5<<20),
	}
	d.overfill(s, "%s", bodies)
	for _, number := range numbers {
		for _, first := range lengths {
			for _, others := range lengths {
				body := d.fill("", s, number, []int{first, others})
				bodies[fmt.Sprintf("%.60s… of %d bytes", body, len(body))] = body
			}
		}
	}
	return bodies
}

// overfill adds bodies in which one list or text is as large as fits. The %s of around is where s goes.
func (d *document) overfill(s *schema, around string, bodies map[string]string) {
	s = d.resolve(s)
	switch {
	case s.Items != nil:
		for _, item := range []string{"{}", "0"} {
			// The shorter ones are just within the usual limits on objects and on values.
			for _, count := range []int{1100, 29_000, fullBody / (len(item) + 1)} {
				bodies[fmt.Sprintf(around, fmt.Sprint(count, " of ", item))] = fmt.Sprintf(around, "["+strings.Repeat(item+",", count-1)+item+"]")
			}
		}
		d.overfill(s.Items, fmt.Sprintf(around, "[%s]"), bodies)
	case s.Type == "string":
		bodies[fmt.Sprintf(around, "a long text")] = fmt.Sprintf(around, `"`+strings.Repeat("(", fullBody)+`"`)
	}
	for name, property := range s.Properties {
		d.overfill(property, fmt.Sprintf(around, `{"`+name+`":%s}`), bodies)
	}
}

// fill returns a value with what s requires and what makes work. Its lists take their lengths in turn.
func (d *document) fill(name string, s *schema, number int, lengths []int) string {
	s = d.resolve(s)
	var parts []string
	switch {
	case s.Items != nil:
		return "[" + strings.Join(slices.Repeat([]string{d.fill(name, s.Items, number, nil)}, lengths[0]), ",") + "]"
	case name == "expression":
		return `"` + costlyFormula + `"`
	case s.Type == "string":
		return `"a"`
	case s.Properties == nil:
		return fmt.Sprint(number)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		isList := s.Properties[name].Items != nil
		if isList && len(lengths) > 0 || !isList && (name == "expression" || slices.Contains(s.Required, name)) {
			parts = append(parts, `"`+name+`":`+d.fill(name, s.Properties[name], number, lengths))
			if isList {
				lengths = lengths[1:]
			}
		}
	}
	return "{" + strings.Join(parts, ",") + "}"
}
