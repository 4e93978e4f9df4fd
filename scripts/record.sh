#!/usr/bin/env bash
# Breaks a small project on purpose, and records what its real tools print.
# Usage: scripts/record.sh NAME...   for test/fixtures/recorded/NAME, whose record.sh does the breaking.
# The tools must be installed. It works in a mount namespace, at the path that GitHub's runners use.
set -euo pipefail
fixtures=$(cd "$(dirname "$0")/../test/fixtures/recorded" && pwd)
[ -n "${RECORDING:-}" ] || RECORDING=1 exec unshare --map-root-user --mount --uts bash "$0" "$@"
mount -t tmpfs tmpfs /home
hostname runner
unset RUST_BACKTRACE

needs() { npm install --no-save --no-package-lock --silent "$@"; }
edit() { git checkout -q .; sed -i "$2" "$3"; git diff >"$out/$1.diff"; }
record() { CI=true "${@:2}" 2>&1 | cat >"$out/$1.log" || true; }
keep() { cp "$1" "$out/$2"; }

for name in "$@"; do
  out=$fixtures/$name
  rm -rf /home/runner && mkdir -p /home/runner/work/shop && cp -r "$out/project" /home/runner/work/shop/shop
  (cd /home/runner/work/shop/shop && git init -q && git add . && source "$out/record.sh")
done
