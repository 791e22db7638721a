package account

// An Edition says which code made an account's results. Raising either number
// makes every account of that kind bring itself up to date.
type Edition struct {
	Reader int `json:"reader"` // files read by an earlier one must be read again
	Rules  int `json:"rules"`  // results of earlier ones must be worked out again
}

// FirstEdition made all that is stored in format 1.
var FirstEdition = Edition{Reader: 1, Rules: 1}

// Behind reports whether an account has yet to be brought up to this release.
func (a *Accounts) Behind(head *Head) bool {
	current := a.Editions[head.Kind]
	return !head.IsDeleted() && (head.Edition.Reader < current.Reader || head.Edition.Rules < current.Rules)
}

// Upgrading reports whether an account has results, and they are behind.
func (a *Accounts) Upgrading(head *Head) bool { return len(head.sections) > 0 && a.Behind(head) }
