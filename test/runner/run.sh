#!/usr/bin/env bash
# act opens a socket toward a public address whatever its flags, so it runs only where loopback is all there is.
set -euo pipefail
cd "$(dirname "$0")/../.."
for tool in act actionlint zizmor ip unshare; do
  command -v "$tool" >/dev/null || { echo "The runner tests need $tool on the PATH." >&2; exit 2; }
done
exec unshare -rn bash -c 'ip link set lo up && exec node node_modules/vitest/vitest.mjs run --mode runner'
