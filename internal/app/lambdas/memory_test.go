package lambdas

import (
	"math"
	"runtime/debug"
	"testing"
)

func TestTheMemoryLimitFollowsTheFunctionsSize(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	for _, c := range []struct {
		functionMiB int
		variable    string
		want        int64
	}{{5120, "", 4 << 30}, {0, "", math.MaxInt64}, {5120, "off", math.MaxInt64}} {
		debug.SetMemoryLimit(math.MaxInt64)
		t.Setenv("GOMEMLIMIT", c.variable)
		limitMemory(c.functionMiB)
		if got := debug.SetMemoryLimit(-1); got != c.want {
			t.Errorf("%+v: the limit is %d", c, got)
		}
	}
}
