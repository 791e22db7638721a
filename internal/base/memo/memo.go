// Package memo keeps what was costly to make, within a limit.
package memo

import "sync"

// A Memo starts afresh when it is full. Its zero value is ready, and it is safe
// for concurrent use.
type Memo[V any] struct {
	mu     sync.Mutex
	values map[string]V
	weight int
}

// Get returns what is kept under key.
func (m *Memo[V]) Get(key string) (v V, kept bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	v, kept = m.values[key]
	return v, kept
}

// Put keeps v. If all would then weigh more than most, v is all that it keeps.
func (m *Memo[V]) Put(key string, v V, weight, most int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.values == nil || m.weight+weight > most {
		m.values, m.weight = make(map[string]V), 0
	}
	m.values[key] = v
	m.weight += weight
}
