// Package gz is for replies that are compressed once and sent many times.
package gz

import (
	"bytes"
	"io"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"
)

// Compress returns data as gzip.
func Compress(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, _ = w.Write(data)                                       // a buffer takes every write
	_ = w.Close()
	return packed.Bytes()
}

// Decompress is the reverse of Compress.
func Decompress(packed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

// Accepted reports whether the values of an Accept-Encoding header allow gzip.
func Accepted(acceptEncoding []string) bool {
	for item := range strings.SplitSeq(strings.Join(acceptEncoding, ","), ",") {
		coding, weight, _ := strings.Cut(strings.ReplaceAll(item, " ", ""), ";q=")
		if strings.EqualFold(coding, "gzip") {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}
