package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"assay/internal/lang"
	"assay/internal/languages"
	"assay/internal/model"
	"assay/internal/scan"
	"assay/internal/scanreport"
	"assay/internal/termtext"
)

func init() { extend(func(root *cobra.Command) { root.AddCommand(newRulesCommand()) }) }

// ruleExamples holds examples by rule, then by language.
type ruleExamples map[string]map[string]lang.Example

func newRulesCommand() *cobra.Command {
	var modelDirs []string
	var language string
	cmd := &cobra.Command{
		Use:               "rules [ID]",
		Short:             "List the rules, or explain one with examples",
		Example:           "  assay rules\n  assay rules sql-injection --language python",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeRule,
		RunE: func(cmd *cobra.Command, args []string) error {
			rules, err := scan.LoadRules(modelDirs)
			if err != nil {
				return err
			}
			examples, err := loadExamples(language)
			if err != nil {
				return err
			}
			if len(args) == 0 {
				return listRules(cmd.OutOrStdout(), rules, examples, language)
			}
			return explainRules(cmd.OutOrStdout(), rules, args[0], examples)
		},
	}
	names := []string{"all"}
	for _, frontend := range languages.All() {
		names = append(names, frontend.Name())
	}
	choiceFlag(cmd, &language, "language", "the language to show", names...)
	modelsFlag(cmd, &modelDirs)
	return cmd
}

func completeRule(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var ids []cobra.Completion
	if rules, err := scan.LoadRules(nil); err == nil && len(args) == 0 {
		for _, rule := range rules.All() {
			ids = append(ids, cobra.CompletionWithDesc(rule.ID, rule.Title))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

func loadExamples(language string) (ruleExamples, error) {
	all, err := languages.CheckExamples()
	if err != nil {
		return nil, err
	}
	if language != "all" {
		for id, examples := range all {
			maps.DeleteFunc(examples, func(name string, _ lang.Example) bool { return name != language })
			if len(examples) == 0 {
				delete(all, id)
			}
		}
	}
	for _, frontend := range languages.All() {
		if language != "all" && language != frontend.Name() {
			continue
		}
		examples, err := lang.Examples(frontend)
		if err != nil {
			return nil, err
		}
		for id, example := range examples {
			if all[id] == nil {
				all[id] = map[string]lang.Example{}
			}
			all[id][frontend.Name()] = example
		}
	}
	return all, nil
}

func listRules(w io.Writer, rules *model.Rules, examples ruleExamples, language string) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RULE\tSEVERITY\tCWE\tTITLE")
	for _, rule := range rules.All() {
		if language == "all" || examples[rule.ID] != nil {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", termtext.Line(rule.ID), rule.Severity, scanreport.CWENames(rule.CWE), termtext.Line(rule.Title))
		}
	}
	return table.Flush()
}

// explainRules explains the rule with that ID, or all that have that CWE.
func explainRules(w io.Writer, rules *model.Rules, name string, examples ruleExamples) error {
	id := strings.ToLower(name)
	var pages, similar []string
	for _, rule := range rules.All() {
		if rule.ID == id || slices.Contains(rule.CWE, scan.CWENamed(id)) {
			pages = append(pages, rulePage(rule, examples[rule.ID]))
		} else if strings.Contains(rule.ID, id) {
			similar = append(similar, rule.ID)
		}
	}
	switch {
	case len(pages) > 0:
		_, err := io.WriteString(w, termtext.Lines(strings.Join(pages, "\n")))
		return err
	case len(similar) > 0:
		return fmt.Errorf("there is no rule %q; did you mean %s?", name, strings.Join(similar, " or "))
	}
	return fmt.Errorf("there is no rule %q; 'assay rules' lists them", name)
}

func rulePage(rule *model.Rule, examples map[string]lang.Example) string {
	var page strings.Builder
	fmt.Fprintf(&page, "%s: %s\nSeverity: %s\nWeakness: %s\n", rule.ID, rule.Title, rule.Severity, scanreport.CWENames(rule.CWE))
	part := func(heading, body string) {
		if body != "" {
			fmt.Fprintf(&page, "\n%s\n", heading)
			for line := range strings.SplitSeq(strings.TrimRight(body, "\n"), "\n") {
				fmt.Fprintln(&page, strings.TrimRight("    "+line, " "))
			}
		}
	}
	part("Why:", rule.Why)
	part("Fix:", rule.Fix)
	for _, language := range slices.Sorted(maps.Keys(examples)) {
		part("Bad ("+language+"):", examples[language].Bad)
		part("Good ("+language+"):", examples[language].Good)
	}
	return page.String()
}
