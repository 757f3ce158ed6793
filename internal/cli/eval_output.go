package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"assay/internal/config"
	"assay/internal/evalhtml"
	"assay/internal/evaltext"
	"assay/internal/gate"
	"assay/internal/key"
	"assay/internal/runfile"
	"assay/internal/textfile"
)

// A destination is where a command writes its report, and in which format.
type destination struct{ format, path string }

// addFlags makes the first format the default.
func (d *destination) addFlags(cmd *cobra.Command, formats ...string) {
	choiceFlag(cmd, &d.format, "format", "the report's format", formats...)
	cmd.Flags().StringVarP(&d.path, "output", "o", "", "write the report to `FILE`")
}

// warnOfName points out a file whose name promises a format that was not asked for.
func (d *destination) warnOfName(cmd *cobra.Command) {
	promises := slices.Contains([]string{".json", ".html", ".xml"}, strings.ToLower(filepath.Ext(d.path)))
	if promises && !cmd.Flags().Changed("format") {
		warn(cmd, "%s will hold Markdown: choose its format with --format", d.path)
	}
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// gatedOutput is how eval and report end: the run meets its gates, and is written.
type gatedOutput struct {
	gates  gateOptions
	output destination
	limits gate.Limits
}

func (o *gatedOutput) addGateAndOutputFlags(cmd *cobra.Command) {
	o.gates.addFlags(cmd)
	o.output.addFlags(cmd, "markdown", "json", "html", "junit")
}

// prepare reads the settings and the baseline, so that a fault in them costs no scan.
func (o *gatedOutput) prepare(cmd *cobra.Command) (*config.Config, error) {
	// Only a run file may refresh the baseline.
	if o.output.format != "json" {
		if err := checkOutput(o.output.path, []string{o.gates.baseline}); err != nil {
			return nil, err
		}
	}
	o.output.warnOfName(cmd)
	settings, err := loadConfig(cmd)
	if err != nil {
		return nil, err
	}
	o.limits, err = o.gates.limits(settings)
	return settings, err
}

// finish writes the run even if its baseline does not fit, since it may have taken hours.
func (o *gatedOutput) finish(cmd *cobra.Command, file *runfile.File, corpus *key.Corpus) error {
	gateErr := o.gates.apply(cmd, file, o.limits)
	if err := cmp.Or(o.write(cmd, file, corpus), gateErr); err != nil {
		return err
	}
	return o.verdict(cmd, file)
}

// write takes the code that HTML shows from corpus, which may be nil.
func (o *gatedOutput) write(cmd *cobra.Command, file *runfile.File, corpus *key.Corpus) error {
	return writeOutput(cmd, o.output.path, func(w io.Writer) error {
		switch o.output.format {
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

func sourceOf(corpus *key.Corpus) evalhtml.Source {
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
func (o *gatedOutput) verdict(cmd *cobra.Command, file *runfile.File) error {
	if shown := isStdout(o.output.path) && cmp.Or(o.output.format, "markdown") == "markdown"; !shown {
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
