package cli

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// A progressMeter shows how far a job has come: on a terminal in one line that
// it redraws, and in a log every ten seconds. A quick job shows nothing.
type progressMeter struct {
	state   atomic.Pointer[progressState]
	stopped chan struct{}
	drawing sync.WaitGroup
}

type progressState struct {
	stage       string
	done, total int
}

func startProgress(w io.Writer) *progressMeter {
	p := &progressMeter{stopped: make(chan struct{})}
	p.set("Starting", 0, 0)
	p.drawing.Go(func() { p.draw(w) })
	return p
}

func (p *progressMeter) set(stage string, done, total int) {
	p.state.Store(&progressState{stage, done, total})
}

func (p *progressMeter) stop() {
	close(p.stopped)
	p.drawing.Wait()
}

func (p *progressMeter) draw(w io.Writer) {
	interval, clearLine, end := 10*time.Second, "", "\n"
	if isTerminal(w) {
		interval, clearLine, end = 250*time.Millisecond, "\r\x1b[K", ""
	}
	started, ticker := time.Now(), time.NewTicker(interval)
	defer ticker.Stop()
	for erase := ""; ; erase = clearLine {
		select {
		case <-p.stopped:
			fmt.Fprint(w, erase)
			return
		case <-ticker.C:
			state := p.state.Load()
			text := state.stage
			if state.total > 0 {
				text += fmt.Sprintf(" %d/%d", state.done, state.total)
			}
			fmt.Fprintf(w, "%s%s (%.0f s)%s", erase, text, time.Since(started).Seconds(), end)
		}
	}
}
