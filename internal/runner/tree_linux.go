package runner

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// A processTree follows a process and its descendants, even those that leave its group.
type processTree struct {
	root int
	// members maps each process seen to its start time, which tells it from a later one with its id.
	members map[int]string
	peak    int64
}

func newProcessTree(root int) *processTree {
	return &processTree{root: root, members: map[int]string{}}
}

type process struct {
	id, parent, group int
	started           string
	resident          int64
}

func readProcess(name string) (p process, ok bool) {
	id, err := strconv.Atoi(name)
	if err != nil {
		return p, false
	}
	stat, _ := os.ReadFile("/proc/" + name + "/stat")
	// The fields after the command's name, as proc_pid_stat(5) lists them.
	const parent, group, started, resident = 1, 2, 19, 21
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= resident {
		return p, false
	}
	p = process{id: id, started: fields[started]}
	p.parent, _ = strconv.Atoi(fields[parent])
	p.group, _ = strconv.Atoi(fields[group])
	pages, _ := strconv.ParseInt(fields[resident], 10, 64)
	p.resident = pages * int64(os.Getpagesize())
	return p, true
}

// sample brings the members up to date, and notes how much memory they hold.
func (t *processTree) sample() {
	entries, _ := os.ReadDir("/proc")
	children := map[int][]process{}
	var queue []process
	for _, entry := range entries {
		p, ok := readProcess(entry.Name())
		switch {
		case !ok:
		case p.group == t.root || t.members[p.id] == p.started:
			queue = append(queue, p)
		default:
			children[p.parent] = append(children[p.parent], p)
		}
	}
	clear(t.members)
	var resident int64
	for i := 0; i < len(queue); i++ {
		p := queue[i]
		t.members[p.id] = p.started
		resident += p.resident
		queue = append(queue, children[p.id]...)
	}
	t.peak = max(t.peak, resident)
}

func (t *processTree) kill() {
	// A stopped group starts no new process while it is listed.
	_ = syscall.Kill(-t.root, syscall.SIGSTOP)
	t.sample()
	_ = syscall.Kill(-t.root, syscall.SIGKILL)
	for id := range t.members {
		_ = syscall.Kill(id, syscall.SIGKILL)
	}
}

// peakMemory also uses the kernel's exact peak for a single process. That
// starts from this program's own peak, so it counts only where it is greater.
func (t *processTree) peakMemory(usage *syscall.Rusage) int64 {
	var own syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &own) == nil && usage.Maxrss <= own.Maxrss && t.peak > 0 {
		return t.peak
	}
	return max(t.peak, usage.Maxrss<<10)
}
