// Package jsonval gives empty values the form that JSON replies show them in.
package jsonval

// OrNull returns nil for a zero value, which JSON then shows as null.
func OrNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// List copies a list so that JSON shows it as [] when it is empty.
func List[T any](items []T) []T { return append([]T{}, items...) }
