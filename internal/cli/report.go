package cli

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"assay/internal/eval"
	"assay/internal/key"
	"assay/internal/runfile"
)

func init() { extend(func(root *cobra.Command) { root.AddCommand(newReportCommand()) }) }

type reportOptions struct {
	corpus string
	gates  gateOptions
	output runOutput
}

func newReportCommand() *cobra.Command {
	var o reportOptions
	cmd := &cobra.Command{
		Use:   "report RUN.json...",
		Short: "Merge shards, and render a saved run in any format",
		Long: `Merge shards, and render a saved run in any format.

Several files must be all the shards of a run, or runs of different scanners on
one corpus. What is merged meets the gates as one run would; a single whole run
is gated again only if a gate is named here.`,
		Example: `  assay report run.json --format html --output report.html
  assay report shard-*.json --baseline baseline.json`,
		Args: cobra.MinimumNArgs(1),
		RunE: o.run,
	}
	cmd.Flags().SortFlags = false
	o.output.addFlags(cmd)
	cmd.Flags().StringVar(&o.corpus, "corpus", "", "take the code that HTML shows from `DIR`, if the corpus has moved")
	o.gates.addFlags(cmd)
	return cmd
}

func (o *reportOptions) run(cmd *cobra.Command, paths []string) error {
	settings, err := loadConfig(cmd)
	if err != nil {
		return err
	}
	limits, err := o.gates.limits(settings)
	if err != nil {
		return err
	}
	file, merged, err := eval.Merge(paths)
	if err != nil {
		return err
	}
	corpus := o.source(cmd, file)
	if !merged && o.gates == (gateOptions{}) {
		return o.output.write(cmd, file, corpus)
	}
	gateErr := o.gates.apply(cmd, file, limits)
	return cmp.Or(o.output.write(cmd, file, corpus), gateErr, o.output.verdict(cmd, file))
}

// source opens the corpus of a saved run for a format that shows code. The
// file may be a stranger's, so only code that fits its digests is taken.
func (o *reportOptions) source(cmd *cobra.Command, file *runfile.File) *key.Corpus {
	if o.output.format != "html" {
		return nil
	}
	origin := file.Corpus
	origin.Path = cmp.Or(o.corpus, origin.Path)
	corpus, err := openCorpus(origin)
	if err == nil {
		corpus.Targets = slices.DeleteFunc(corpus.Targets, func(target *key.Target) bool {
			_, digest, err := target.SourceDigests()
			return err != nil || digest == "" || !slices.ContainsFunc(file.Targets, func(saved runfile.Target) bool {
				return saved.Name == target.Name && saved.SourceDigest == digest
			})
		})
		if len(corpus.Targets) < len(file.Targets) {
			err = errors.New("it is not at hand, or has changed since the run")
		}
	}
	if err != nil {
		warn(cmd, "the report lacks some or all of the code (--corpus names its folder): %v", err)
	}
	return corpus
}
