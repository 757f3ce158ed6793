//go:build !linux

package runner

import (
	"runtime"
	"syscall"
)

// A processTree is a process group, where there is no /proc in which to follow descendants.
type processTree struct{ root int }

func newProcessTree(root int) *processTree { return &processTree{root} }

func (t *processTree) sample() {}

func (t *processTree) kill() { _ = syscall.Kill(-t.root, syscall.SIGKILL) }

// peakMemory is that of the largest single process.
func (t *processTree) peakMemory(usage *syscall.Rusage) int64 {
	if runtime.GOOS == "darwin" {
		return usage.Maxrss
	}
	return usage.Maxrss << 10
}
