package cli

import (
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"
)

const (
	tidyUpTime = 10 * time.Second
	// quickScan ends before a scan shows any progress.
	quickScan = 100 * time.Millisecond
)

// watchSignals has a signal cancel the command. Watching takes three threads, which
// is a twentieth of a one-file scan, so a scan with nothing to tidy up puts it off.
func watchSignals(cmd *cobra.Command, cancel func()) {
	needsTidying := cmd.Name() != "scan" || slices.ContainsFunc([]string{"output", "since", "verify", "discover"}, cmd.Flags().Changed)
	if needsTidying {
		cancelOnSignal(cancel)
	} else {
		time.AfterFunc(quickScan, func() { cancelOnSignal(cancel) })
	}
}

// cancelOnSignal lets the command tidy up; a second signal, or too long a wait, ends the process.
func cancelOnSignal(cancel func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		signal.Stop(signals)
		cancel()
		time.Sleep(tidyUpTime)
		fmt.Fprintln(os.Stderr, "assay: interrupted")
		os.Exit(exitError)
	}()
}
