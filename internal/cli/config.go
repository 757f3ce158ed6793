package cli

import (
	"github.com/spf13/cobra"

	"assay/internal/config"
)

func init() {
	extend(func(root *cobra.Command) {
		root.PersistentFlags().String("config", "", "read settings from `FILE` instead of assay.toml")
	})
}

// loadConfig reads the settings that --config or the working folder gives.
func loadConfig(cmd *cobra.Command) (*config.Config, error) {
	named, err := cmd.Flags().GetString("config")
	if err != nil {
		return nil, err
	}
	settings, err := config.Load(named)
	if err != nil {
		return nil, err
	}
	for _, warning := range settings.Warnings {
		warn(cmd, "%s", warning)
	}
	return settings, nil
}
