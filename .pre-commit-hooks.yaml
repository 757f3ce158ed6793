- id: assay
  name: assay
  description: Find the security flaws that a commit brings in
  language: golang
  # The whole tree is read, so that flows are followed through files that did not change.
  entry: assay scan --since HEAD
  pass_filenames: false
