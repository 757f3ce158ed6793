# Save as .github/workflows/assay.yml, and set the repository variable
# ASSAY_ARCHIVE to the address where you keep a release archive.
name: assay
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
  security-events: write
jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # --since needs the history
          persist-credentials: false
      - name: Install assay
        env:
          ASSAY_ARCHIVE: ${{ vars.ASSAY_ARCHIVE }}
        run: |
          mkdir "$RUNNER_TEMP/assay"
          curl -fsSL "$ASSAY_ARCHIVE" | tar -xz --strip-components 1 -C "$RUNNER_TEMP/assay"
          echo "$RUNNER_TEMP/assay" >>"$GITHUB_PATH"
      # Upload every finding: GitHub closes the alerts that an upload leaves out.
      - run: assay scan --format sarif --output assay.sarif --fail-on never
      - uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: assay.sarif
          category: assay
      - name: Fail on what this pull request brings in
        if: github.event_name == 'pull_request'
        run: assay scan --since "origin/$GITHUB_BASE_REF"
