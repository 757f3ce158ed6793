package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func init() { extend(func(root *cobra.Command) { root.PersistentPreRunE = checkArguments }) }

// inputFlags name files that a report must not replace. A baseline is not one, since that is how it is refreshed.
var inputFlags = []string{"ground-truth", "findings", "config"}

// checkArguments refuses a command line that would quietly do other than it says. An empty
// value is most often a variable that a script never set, and would turn a gate off.
func checkArguments(cmd *cobra.Command, args []string) error {
	if cmd.Name() == cobra.ShellCompRequestCmd {
		return nil
	}
	if slices.Contains(args, "") {
		return errors.New("an argument is empty")
	}
	inputs := slices.Clone(args)
	var err error
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		if len(values) == 0 || slices.Contains(values, "") {
			err = fmt.Errorf("--%s is empty: give it a value, or leave it out", flag.Name)
		}
		if slices.Contains(inputFlags, flag.Name) {
			inputs = append(inputs, values...)
		}
	})
	if output := cmd.Flags().Lookup("output"); err == nil && output != nil {
		return checkOutput(output.Value.String(), inputs)
	}
	return err
}

// checkOutput refuses a path that names a folder, or one of inputs.
func checkOutput(path string, inputs []string) error {
	output, err := os.Stat(path)
	if err != nil {
		return nil // it is a new file
	}
	isOutput := func(input string) bool {
		info, err := os.Stat(input)
		return err == nil && os.SameFile(info, output)
	}
	switch {
	case output.IsDir():
		return fmt.Errorf("--output names the folder %s: it takes a file", path)
	case output.Mode().IsRegular() && slices.ContainsFunc(inputs, isOutput):
		return fmt.Errorf("--output would overwrite %s, which this command reads", path)
	}
	return nil
}

// completeWith has the shell offer values for a flag.
func completeWith(cmd *cobra.Command, flag string, values []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}
