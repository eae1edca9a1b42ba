version: "2"
run:
  build-tags: [godot, dist, profile]
  allow-parallel-runners: true
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
