# Scores a scanner in four shards, merges them, and gates on a committed baseline.
# Set the repository variable ASSAY_ARCHIVE to the address where you keep a release archive.
name: eval
on: [pull_request]
permissions:
  contents: read
env:
  ASSAY_ARCHIVE: ${{ vars.ASSAY_ARCHIVE }}
jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v4
      - run: curl -fsSL "$ASSAY_ARCHIVE" | sudo tar -xz --strip-components 1 -C /usr/local/bin --wildcards '*/assay'
      - run: pipx install 'bandit[sarif]'
      - run: assay eval corpus --scanner bandit --shard "$SHARD/4" --format json --output "shard-$SHARD.json"
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json
  gate:
    needs: shard
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: curl -fsSL "$ASSAY_ARCHIVE" | sudo tar -xz --strip-components 1 -C /usr/local/bin --wildcards '*/assay'
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: assay report shard-*.json --baseline baseline.json >>"$GITHUB_STEP_SUMMARY"
