#!/usr/bin/env bash
# The two steps of .github/workflows/release.yml, between which the tarball's provenance is signed.
set -euo pipefail
cd "$(dirname "$0")/.."
tag=$GITHUB_REF_NAME
major=${tag%%.*}
out=$RUNNER_TEMP/release

refuse() { echo "$1" >&2; exit 1; }

pack() {
  local version
  version=$(node --print 'require("./package.json").version')
  [[ $tag == "v$version" ]] || refuse "The tag is $tag, but package.json says $version."
  mkdir -p "$out"
  # A release's page is not in the repository, so the changelog's links are made whole.
  awk -v heading="## $version" '/^## / { inside = $0 == heading; next } inside' CHANGELOG.md |
    sed -E "s|\]\(([^):]+)\)|]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$tag/\1)|g" >"$out/notes.md"
  grep -q '[^[:space:]]' "$out/notes.md" || refuse "CHANGELOG.md has no section \"## $version\"."
  npm pack --ignore-scripts --pack-destination "$out"
}

publish() {
  # Running the job again, after a later command failed, finds the release already there.
  gh release view "$tag" &>/dev/null ||
    gh release create "$tag" "$out"/*.tgz --verify-tag --title "$tag" --notes-file "$out/notes.md"

  gh auth setup-git
  local newest
  newest=$(git ls-remote --tags --refs origin | grep -oE "refs/tags/$major\.[0-9]+\.[0-9]+$" | sort -V | tail -1)
  # A fix to an older minor version must not take those who follow the major tag back.
  if [[ $newest == "refs/tags/$tag" ]]; then git push --force origin "HEAD:refs/tags/$major"; fi
}

case ${1:-} in
  pack | publish) "$1" ;;
  *) refuse 'Usage: release.sh pack|publish' ;;
esac
