package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"assay/internal/atomicfile"
	"assay/internal/termtext"
)

// writeOutput sends what write makes to the file at path, or to standard output if path is empty or "-".
func writeOutput(cmd *cobra.Command, path string, write func(io.Writer) error) error {
	if !isStdout(path) {
		return atomicfile.WriteFunc(path, write)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	if err := write(out); err != nil {
		return err
	}
	return out.Flush()
}

func isStdout(path string) bool { return path == "" || path == "-" }

// warn prints one line on standard error.
func warn(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrln("assay: warning:", termtext.Line(fmt.Sprintf(format, args...)))
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func wantsColor(w io.Writer) bool { return isTerminal(w) && os.Getenv("NO_COLOR") == "" }

// choiceFlag adds a flag that takes one of choices, in any letter case. The first is its default.
func choiceFlag(cmd *cobra.Command, value *string, name, usage string, choices ...string) {
	*value = choices[0]
	cmd.Flags().Var(choice{value, choices}, name, usage+": "+strings.Join(choices, ", "))
	completeWith(cmd, name, choices)
}

type choice struct {
	value   *string
	choices []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return "string" }

func (c choice) Set(text string) error {
	text = strings.ToLower(text)
	if !slices.Contains(c.choices, text) {
		return fmt.Errorf("choose one of %s", strings.Join(c.choices, ", "))
	}
	*c.value = text
	return nil
}
