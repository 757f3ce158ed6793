package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"assay/internal/config"
	"assay/internal/gate"
	"assay/internal/runfile"
	"assay/internal/termtext"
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
