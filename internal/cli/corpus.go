package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"assay/internal/corpus"
	"assay/internal/cwe"
	"assay/internal/key"
	"assay/internal/termtext"
)

func init() {
	extend(func(root *cobra.Command) {
		cmd := &cobra.Command{
			Use:   "corpus",
			Short: "Check answer keys against their source, or scaffold a target",
			Args:  cobra.NoArgs,
			RunE:  func(*cobra.Command, []string) error { return errors.New("name a command: corpus check, or corpus new") },
		}
		cmd.AddCommand(newCorpusCheckCommand(), newCorpusNewCommand())
		root.AddCommand(cmd)
	})
}

func newCorpusCheckCommand() *cobra.Command {
	var named corpusChoice
	var format string
	cmd := &cobra.Command{
		Use:   "check [CORPUS]",
		Short: "Find labels that are misplaced, contradictory or given away",
		Long: `Find labels on missing files or on blank or comment lines, contradictions, bad CWEs,
and answers leaked in comments. With no CORPUS, check the one that "assay eval" would use.

Exits 1 if there is a problem other than a warning.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			_, checked, err := named.open(args)
			if err != nil && !errors.Is(err, cwe.ErrMalformed) {
				return err
			}
			problems := corpus.Check(checked)
			if err := writeOutput(cmd, "", func(w io.Writer) error { return writeProblems(w, format, checked, problems) }); err != nil {
				return err
			}
			if slices.ContainsFunc(problems, func(p corpus.Problem) bool { return !p.Warning }) {
				return errGateFailed
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&named.groundTruth, "ground-truth", "", "check the one key in `FILE`")
	cmd.Flags().StringVar(&named.target, "target", "", "the code of that key is in `DIR`")
	choiceFlag(cmd, &format, "format", "the report's format", "text", "json")
	return cmd
}

func writeProblems(w io.Writer, format string, checked *key.Corpus, problems []corpus.Problem) error {
	if format == "json" {
		return writeJSON(w, map[string]any{"problems": append([]corpus.Problem{}, problems...)})
	}
	var text strings.Builder
	warnings, labels := 0, 0
	for _, problem := range problems {
		place, kind := problem.File, string(problem.Kind)
		if problem.Line > 0 {
			place += fmt.Sprint(":", problem.Line)
		}
		if problem.Warning {
			warnings++
			kind = "warning: " + kind
		}
		fmt.Fprintln(&text, termtext.Line(place+": "+kind+": "+problem.Message))
	}
	for _, target := range checked.Targets {
		labels += len(target.Labels)
	}
	_, err := fmt.Fprintf(w, "%sChecked %s (targets: %d, labels: %d). Problems: %d. Warnings: %d.\n",
		&text, termtext.Line(checked.Name), len(checked.Targets), labels, len(problems)-warnings, warnings)
	return err
}

func newCorpusNewCommand() *cobra.Command {
	var language string
	cmd := &cobra.Command{
		Use:   "new NAME [CORPUS]",
		Short: "Scaffold a target: a flawed file, its safe twin, an innocent file and their oracle",
		Long: `Write a working target, to be edited into your own, under CORPUS/fixtures/NAME and
CORPUS/oracles/NAME.json. CORPUS is ./eval unless it is named. Nothing is overwritten.`,
		Args: cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := suiteDir
			if len(args) > 1 {
				dir = args[1]
			}
			written, err := corpus.Scaffold(dir, args[0], language)
			if err != nil {
				return err
			}
			cmd.PrintErrf("Wrote an example of command injection. Edit it, then run: assay corpus check %s\n", termtext.Line(dir))
			_, err = fmt.Fprintln(cmd.OutOrStdout(), termtext.Lines(strings.Join(written, "\n")))
			return err
		},
	}
	cmd.Flags().StringVar(&language, "language", "",
		"write it in `LANGUAGE`: "+strings.Join(corpus.Languages(), ", ")+" (default: from NAME's prefix, as in js-xss, or python)")
	completeWith(cmd, "language", corpus.Languages())
	return cmd
}
