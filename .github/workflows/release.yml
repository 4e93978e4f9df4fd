name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

concurrency:
  group: release
  cancel-in-progress: false

jobs:
  # Among the checks is that dist/ matches the source.
  check:
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  # It installs nothing, so no dependency's code runs where the token can write.
  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # the release and the major tag
      id-token: write # signing the provenance
      attestations: write # storing it
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: bash scripts/release.sh pack
      - uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-path: ${{ runner.temp }}/release/*.tgz
      - run: bash scripts/release.sh publish
        env:
          GH_TOKEN: ${{ github.token }}
