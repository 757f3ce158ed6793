// Command assay finds security flaws by data flow, and scores any scanner against known answers.
package main

import (
	"os"

	"assay/internal/cli"
)

func main() { os.Exit(cli.Main()) }
