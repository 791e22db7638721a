package tdt

import "strconv"

// A value is a node of a parsed save. Asking it for something it is not gives
// a zero, because versions differ in what they leave out.
type value struct {
	data any // nil, bool, float64, string, []value or []member
}

type member struct {
	key string
	value
}

// at follows a path of keys through objects.
func (v value) at(path ...string) value {
	for _, key := range path {
		members, _ := v.data.([]member)
		v = value{}
		for _, m := range members {
			if m.key == key {
				v = m.value
			}
		}
	}
	return v
}

func (v value) exists() bool { return v.data != nil }

func (v value) text() string {
	if number, ok := v.data.(float64); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	text, _ := v.data.(string)
	return text
}

func (v value) number() float64 {
	if text, ok := v.data.(string); ok { // typed into a form and saved as it was
		number, _ := strconv.ParseFloat(text, 64)
		return number
	}
	number, _ := v.data.(float64)
	return number
}

func (v value) items() []value {
	items, _ := v.data.([]value)
	return items
}

// total adds up a list of numbers, such as the named rakes of one payment.
func (v value) total() float64 {
	sum := v.number()
	for _, item := range v.items() {
		sum += item.number()
	}
	return sum
}

// entries returns a map's contents. Up to version 3.4 a map wraps an object,
// and from 3.7 a list of pairs.
func (v value) entries() []member {
	members, _ := v.data.([]member)
	for _, item := range v.items() {
		if pair := item.items(); len(pair) == 2 {
			members = append(members, member{pair[0].text(), pair[1]})
		}
	}
	return members
}
