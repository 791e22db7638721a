package account

import (
	"strconv"
	"strings"
)

// The layout of the bucket:
//
//	inbox/KIND/ID/ANY NAME                     a batch upload
//	inbox/KIND/ID/.api/UPLOAD.LIFE             an upload that came through the API
//	inbox/KIND/ID/.wake/NONCE                  no upload: its event starts a worker
//	accounts/KIND/ID/uploads/UPLOAD/LIFE/NONCE the stored file, and its parts
//	accounts/KIND/ID/generations/N-NONCE       what a commit wrote
//	accounts/KIND/ID/exports/EXPORT/NONCE      a volume of an export
//
// No key outside the inbox is written twice, so a slow worker overwrites nothing.
const (
	Inbox = "inbox/"
	Homes = "accounts/"
)

// Inbox is the prefix under which any object is an upload of the account's.
func (r Ref) Inbox() string { return Inbox + r.String() + "/" }

// Home is the prefix of all that is kept for the account.
func (r Ref) Home() string { return Homes + r.String() + "/" }

// Generations is the prefix of the objects that commits write.
func (r Ref) Generations() string { return r.Home() + "generations/" }

// GenerationOf returns the number of the commit that wrote an object, if one did.
func (r Ref) GenerationOf(key string) (generation int64, ok bool) {
	name, ok := strings.CutPrefix(key, r.Generations())
	number, _, _ := strings.Cut(name, "-")
	generation, err := strconv.ParseInt(number, 10, 64)
	return generation, ok && err == nil
}

// CutRef splits a key of the form prefix + "KIND/ID/REST".
func CutRef(key, prefix string) (ref Ref, rest string, ok bool) {
	path, ok := strings.CutPrefix(key, prefix)
	fields := strings.SplitN(path, "/", 3)
	if !ok || len(fields) < 3 {
		return ref, "", false
	}
	ref, ok = ParseRef(fields[0] + "/" + fields[1])
	return ref, fields[2], ok
}
