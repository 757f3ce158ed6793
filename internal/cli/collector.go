package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The heap may always grow by minHeadroom bytes, and by minGrowth per cent,
// before it is collected. Go's default of 100 takes a million lines past 1 GB.
const (
	minHeadroom = 160 << 20
	minGrowth   = 50
)

// Go treats a smaller heap as one of this size.
const smallestHeap = 4 << 20

// paceCollector suits the garbage collector to a scan, whose heap starts empty
// and only grows. Go's default would collect at 4 MB, 8 MB, 16 MB and so on.
// A user's own GOGC stands.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		paceFor(0)
	}
}

func paceFor(liveBytes uint64) {
	debug.SetGCPercent(max(minGrowth, int(100*minHeadroom/max(liveBytes, smallestHeap))))
	// The next collection frees this object, and so calls us again.
	runtime.AddCleanup(new(*byte), func(struct{}) { paceFor(liveHeap()) }, struct{}{})
}

func liveHeap() uint64 {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	return live[0].Value.Uint64()
}
