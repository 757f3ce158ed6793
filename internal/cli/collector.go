package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// minHeadroom is how far the heap may always grow before it is collected.
const minHeadroom = 128 << 20

// paceCollector suits the garbage collector to a scan, whose heap starts empty
// and only grows. Go's default would collect at 4 MB, 8 MB, 16 MB and so on.
// A user's own GOGC stands.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	// Go treats a heap under 4 MB as one of that size.
	debug.SetGCPercent(max(100, int(100*minHeadroom/max(live[0].Value.Uint64(), 4<<20))))
	// The next collection frees this object, and so calls us again.
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}
