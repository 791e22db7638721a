package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestBundlesAreUpToDate(t *testing.T) {
	t.Chdir("..")
	bundles, err := bundleAll()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range bundles {
		if got, _ := os.ReadFile(filepath.Join("bundles", name)); string(got) != want {
			t.Errorf("bundles/%s is stale; run: go generate ./internal/web", name)
		}
	}
}
