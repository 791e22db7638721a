package handfile

// MaxLog is the most of a PokerNow log that is read at once.
const MaxLog = maxLog

// NewSplitter returns a splitter that reads step bytes at a time, and so makes
// chunks of about that size.
func NewSplitter(step int) *Splitter { return &Splitter{step: step} }
