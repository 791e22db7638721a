//go:build !linux

package localstore

import "os"

// hasWriter reports whether some process is known to have f open for writing.
// Only Linux can tell.
func hasWriter(*os.File) bool { return false }
