package localstore

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// hasWriter reports whether some process is known to have f open for writing,
// in which case Linux refuses a read lease on it.
func hasWriter(f *os.File) bool {
	_, err := unix.FcntlInt(f.Fd(), unix.F_SETLEASE, unix.F_RDLCK)
	if err == nil {
		_, _ = unix.FcntlInt(f.Fd(), unix.F_SETLEASE, unix.F_UNLCK) // closing f ends the lease too
	}
	return errors.Is(err, unix.EAGAIN) && !isRemote(f)
}

// isRemote reports whether f is on a network file system, which may refuse
// leases although nobody is writing.
func isRemote(f *os.File) bool {
	var fs unix.Statfs_t
	if unix.Fstatfs(int(f.Fd()), &fs) != nil {
		return false
	}
	switch uint32(fs.Type) {
	case unix.NFS_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CEPH_SUPER_MAGIC:
		return true
	}
	return false
}
