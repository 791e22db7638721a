package account

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"strings"

	"github.com/pokeriq/pokeriq/internal/base/wire"
	"github.com/pokeriq/pokeriq/internal/store"
)

// A Kind is a type of account, spelled as in routes and object keys.
type Kind string

// The kinds.
const (
	Player Kind = "players"
	Club   Kind = "clubs"
)

// Noun is "player" or "club".
func (k Kind) Noun() string { return strings.TrimSuffix(string(k), "s") }

// A Ref names an account.
type Ref struct {
	Kind Kind
	ID   string
}

// String gives "players/ID". It is also the partition of the account's records.
func (r Ref) String() string { return string(r.Kind) + "/" + r.ID }

// ParseRef is the reverse of Ref.String.
func ParseRef(s string) (Ref, bool) {
	kind, id, _ := strings.Cut(s, "/")
	ref := Ref{Kind(kind), id}
	return ref, (ref.Kind == Player || ref.Kind == Club) && ValidID(id)
}

// Key names one of the account's records.
func (r Ref) Key(name string) store.Key { return store.Key{Partition: r.String(), Name: name} }

const idLength = 20 // 100 bits

// IDLetters are those that ids are made of, in the order in which they sort.
const IDLetters = "234567abcdefghijklmnopqrstuvwxyz"

// NewID returns a random id. Ids are lower case, as some file systems ignore case.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }

// DeriveID returns the id that stands for some texts.
func DeriveID(texts ...string) string {
	var joined []byte
	for _, text := range texts {
		joined = wire.AppendString(joined, text)
	}
	sum := sha256.Sum256(joined)
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength])
}

// ValidID reports whether s has the form of an id.
func ValidID(s string) bool { return len(s) == idLength && strings.Trim(s, IDLetters) == "" }
