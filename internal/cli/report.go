package cli

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"assay/internal/eval"
	"assay/internal/gate"
	"assay/internal/key"
	"assay/internal/runfile"
)

func init() { extend(func(root *cobra.Command) { root.AddCommand(newReportCommand()) }) }

type reportOptions struct {
	corpus string
	gatedOutput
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
	cmd.Flags().StringVar(&o.corpus, "corpus", "", "take the code that HTML shows from `DIR`, if the corpus has moved")
	o.addGateAndOutputFlags(cmd)
	return cmd
}

func (o *reportOptions) run(cmd *cobra.Command, paths []string) error {
	if _, err := o.prepare(cmd); err != nil {
		return err
	}
	files, err := runfile.ReadAll(paths)
	if err != nil {
		return err
	}
	file := files[0]
	if isWhole := len(files) == 1 && file.Shard == nil; !isWhole {
		o.warnOfLostBaseline(cmd, paths, files)
		if file, err = eval.Merge(paths, files); err != nil {
			return err
		}
	} else if o.gates == (gateOptions{}) {
		return o.write(cmd, file, o.source(cmd, file))
	}
	return o.finish(cmd, file, o.source(cmd, file))
}

// warnOfLostBaseline keeps a merge, which is gated afresh, from hiding that one of its parts failed.
func (o *reportOptions) warnOfLostBaseline(cmd *cobra.Command, paths []string, files []*runfile.File) {
	for i, file := range files {
		if o.gates.baseline == "" && gate.FailedBaseline(file) {
			warn(cmd, "%s failed its baseline, which the merged run meets only if --baseline names it here", paths[i])
		}
	}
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
		corpus.Targets = slices.DeleteFunc(corpus.Targets, func(target *key.Target) bool { return !isAsSaved(target, file) })
		if len(corpus.Targets) < len(file.Targets) {
			err = errors.New("it is not at hand, or has changed since the run")
		}
	}
	if err != nil {
		warn(cmd, "the report lacks some or all of the code (--corpus names its folder): %v", err)
	}
	return corpus
}

func isAsSaved(target *key.Target, file *runfile.File) bool {
	_, digest, err := target.SourceDigests()
	if err != nil || digest == "" {
		return false
	}
	return slices.ContainsFunc(file.Targets, func(saved runfile.Target) bool {
		return saved.Name == target.Name && saved.SourceDigest == digest
	})
}
