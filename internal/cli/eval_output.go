package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"assay/internal/config"
	"assay/internal/evalhtml"
	"assay/internal/evaltext"
	"assay/internal/gate"
	"assay/internal/key"
	"assay/internal/runfile"
	"assay/internal/termtext"
	"assay/internal/textfile"
)

// gateOptions are the flags with which eval and report gate a run.
type gateOptions struct {
	baseline                              string
	floor, minPrecision, minRecall, minF1 fraction
}

func (g *gateOptions) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&g.baseline, "baseline", "", "fail on any hit lost or false flag new since the run in `FILE`")
	flags.Var(&g.minPrecision, "min-precision", "fail if precision is below `X`")
	flags.Var(&g.minRecall, "min-recall", "fail if recall is below `X`")
	flags.Var(&g.minF1, "min-f1", "fail if F1 is below `X`")
	flags.Var(&g.floor, "floor", "in suite mode, fail unless the pass-rate exceeds `X` (0.7 if not configured)")
}

func (g *gateOptions) limits(settings *config.Config) (gate.Limits, error) {
	limits := gate.Limits{
		Floor:        *cmp.Or(g.floor.value, &settings.Floor),
		MinPrecision: cmp.Or(g.minPrecision.value, settings.MinPrecision),
		MinRecall:    cmp.Or(g.minRecall.value, settings.MinRecall),
		MinF1:        cmp.Or(g.minF1.value, settings.MinF1),
	}
	if g.baseline == "" {
		return limits, nil
	}
	var err error
	limits.Baseline, err = runfile.Read(g.baseline)
	return limits, err
}

func (g *gateOptions) apply(cmd *cobra.Command, file *runfile.File, limits gate.Limits) error {
	switch {
	case file.Shard != nil && cmp.Or(limits.MinPrecision, limits.MinRecall, limits.MinF1, g.floor.value) != nil:
		warn(cmd, "the floor and thresholds judge a whole run: set them on `assay report`, which merges the shards")
	case g.floor.value != nil && !file.Corpus.Suite:
		warn(cmd, "the floor applies to suite mode alone: use --min-recall here")
	}
	if err := gate.Apply(file, limits); err != nil {
		return fmt.Errorf("--baseline %s: %w", g.baseline, err)
	}
	return nil
}

// A fraction is a flag from 0 to 1 that may be unset.
type fraction struct{ value *float64 }

func (f *fraction) Type() string { return "number" }

func (f *fraction) String() string {
	if f.value == nil {
		return ""
	}
	return fmt.Sprint(*f.value)
}

func (f *fraction) Set(text string) error {
	value, err := config.ParseFraction(text)
	f.value = &value
	return err
}

// runOutput is where, and in which format, eval and report write a run.
type runOutput struct{ format, path string }

func (o *runOutput) addFlags(cmd *cobra.Command) {
	choiceFlag(cmd, &o.format, "format", "the report's format", "markdown", "json", "html", "junit")
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "write the report to `FILE`")
}

// write takes the code that HTML shows from corpus, which may be nil.
func (o *runOutput) write(cmd *cobra.Command, file *runfile.File, corpus *key.Corpus) error {
	return writeOutput(cmd, o.path, func(w io.Writer) error {
		switch o.format {
		case "json":
			return file.Write(w)
		case "html":
			return evalhtml.Render(w, file, sourceOf(corpus))
		case "junit":
			return evaltext.JUnit(w, file)
		}
		return evaltext.Markdown(w, file)
	})
}

func sourceOf(corpus *key.Corpus) func(target, path string) (string, bool) {
	return func(target, path string) (string, bool) {
		if corpus == nil {
			return "", false
		}
		i := slices.IndexFunc(corpus.Targets, func(t *key.Target) bool { return t.Name == target })
		if i < 0 {
			return "", false
		}
		data, err := corpus.Targets[i].Original(path)
		return textfile.Decode(data), err == nil
	}
}

// verdict gives the exit code of the gates, or an error if a language model
// did not finish. Unless the summary is on standard output,
// it says on standard error what failed or was not compared.
func (o *runOutput) verdict(cmd *cobra.Command, file *runfile.File) error {
	if shown := isStdout(o.path) && cmp.Or(o.format, "markdown") == "markdown"; !shown {
		for i := range file.Runs {
			for _, result := range file.Runs[i].Gates {
				explainGate(cmd, file.Runs[i].Scanner, result)
			}
		}
	}
	for i := range file.Runs {
		if review := file.Runs[i].Review; review != nil && review.Failure != "" {
			return errors.New(review.Failure)
		}
	}
	if !file.Passed() {
		return errGateFailed
	}
	return nil
}

func explainGate(cmd *cobra.Command, scanner string, result runfile.Gate) {
	for _, note := range result.Notes {
		warn(cmd, "%s: %s", result.Name, note)
	}
	if result.Passed {
		return
	}
	cmd.PrintErrln("assay:", termtext.Line(fmt.Sprintf("%s failed the %s gate: %s", scanner, result.Name, result.Summary)))
	for _, failure := range result.Failures {
		cmd.PrintErrln(" ", termtext.Line(failure))
	}
}
