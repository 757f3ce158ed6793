package runner

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// A job is one run of a program. Its output goes to files, so that no child
// which outlives it can hold a pipe open.
type job struct {
	program, dir           string
	arguments, environment []string
	stdout, stderr, report string
	timeout                time.Duration
	heartbeat              func(elapsed time.Duration)
}

type outcome struct {
	// code is -1 after a signal, which status then names.
	code       int
	status     string
	wall, cpu  time.Duration
	peakMemory int64
}

const (
	firstHeartbeat = 10 * time.Second
	longestSilence = time.Minute
	// Memory is sampled often at first, so that a short scan is seen at all.
	firstSampleDelay = 2 * time.Millisecond
	lastSampleDelay  = 500 * time.Millisecond
)

// run leaves none of the job's processes behind.
func (j *job) run(ctx context.Context) (outcome, error) {
	command, err := j.start()
	if err != nil {
		return outcome{}, err
	}
	start := time.Now()
	ended := make(chan time.Duration, 1)
	go func() {
		_ = command.Wait()
		ended <- time.Since(start)
	}()
	tree := newProcessTree(command.Process.Pid)
	defer tree.kill()

	limit, heartbeat := time.NewTimer(j.timeout), time.NewTimer(firstHeartbeat)
	defer limit.Stop()
	defer heartbeat.Stop()
	for delay := firstSampleDelay; ; delay = min(delay*3/2, lastSampleDelay) {
		select {
		case <-time.After(delay):
			tree.sample()
		case <-heartbeat.C:
			heartbeat.Reset(min(time.Since(start), longestSilence))
			if j.heartbeat != nil {
				j.heartbeat(time.Since(start))
			}
		case <-limit.C:
			return outcome{}, fmt.Errorf("timed out: it was stopped at its time limit of %v", j.timeout)
		case <-ctx.Done():
			return outcome{}, ctx.Err()
		case wall := <-ended:
			state := command.ProcessState
			usage, _ := state.SysUsage().(*syscall.Rusage)
			return outcome{state.ExitCode(), state.String(), wall, state.UserTime() + state.SystemTime(), tree.peakMemory(usage)}, nil
		}
	}
}

func (j *job) start() (*exec.Cmd, error) {
	stdout, err := os.Create(j.stdout)
	if err != nil {
		return nil, err
	}
	stderr, err := os.Create(j.stderr)
	if err != nil {
		return nil, errors.Join(err, stdout.Close())
	}
	defer func() { _, _ = stdout.Close(), stderr.Close() }()
	command := exec.Command(j.program, j.arguments...)
	command.Dir, command.Env, command.Stdout, command.Stderr = j.dir, append(j.environment, "PWD="+j.dir), stdout, stderr
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return command, command.Start()
}

// lastWords returns the end of what the program printed, set out to follow an error message.
func (j *job) lastWords() string {
	const mostLines = 8
	text := tail(j.stderr)
	if text == "" && j.report != j.stdout {
		text = tail(j.stdout)
	}
	if text == "" {
		return ""
	}
	lines := strings.Split(text, "\n")
	return "\n  " + strings.Join(lines[max(len(lines)-mostLines, 0):], "\n  ")
}

func tail(name string) string {
	const mostBytes = 2000
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	// The seek fails for a shorter file, which is then read whole.
	_, _ = file.Seek(-mostBytes, io.SeekEnd)
	data, _ := io.ReadAll(io.LimitReader(file, mostBytes))
	return strings.TrimSpace(strings.ToValidUTF8(string(data), ""))
}
