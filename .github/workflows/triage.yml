name: CI triage

on:
  workflow_run:
    workflows: [CI]
    types: [completed]

permissions:
  actions: read
  checks: read
  contents: read
  pull-requests: write
  statuses: read

concurrency:
  group: ci-triage-${{ github.event.workflow_run.head_sha }}
  cancel-in-progress: false

jobs:
  triage:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      # This is the default branch, so a pull request's code never runs with the write token.
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./
