# Add to .gitlab-ci.yml, and set the CI/CD variable ASSAY_ARCHIVE to the
# address where you keep a release archive.
.assay:
  image: python:3.12 # any image with git and curl will do; the eval jobs use pip
  before_script:
    - curl -fsSL "$ASSAY_ARCHIVE" | tar -xz --strip-components 1 -C /usr/local/bin --wildcards '*/assay'

assay-report:
  extends: .assay
  script:
    - assay scan --format gitlab --output gl-sast-report.json --fail-on never
  artifacts:
    reports:
      sast: gl-sast-report.json

assay-gate:
  extends: .assay
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: 0 # --since needs the history
  script:
    - assay scan --since "$CI_MERGE_REQUEST_DIFF_BASE_SHA"

eval-shard:
  extends: .assay
  parallel: 4
  script:
    - pip install 'bandit[sarif]'
    - assay eval corpus --scanner bandit --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --format json --output "shard-$CI_NODE_INDEX.json"
  artifacts:
    paths: [shard-*.json]

eval-gate:
  extends: .assay
  needs: [eval-shard]
  script:
    - assay report shard-*.json --baseline baseline.json --format junit --output eval.xml
  artifacts:
    when: always
    reports:
      junit: eval.xml
