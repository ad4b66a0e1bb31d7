#!/usr/bin/env bash
# Gates this repo's own catalog against its last release, with the binary $SHIPCTL if that is set.
# Arguments go to `shipctl adapter gate`, such as --fix.
set -euo pipefail

shipctl=(cargo run --locked --quiet --release --package shipctl --)
if [ -n "${SHIPCTL:-}" ]; then
  shipctl=("$SHIPCTL")
  # A relative path would not survive the change of folder.
  [[ $SHIPCTL != [!/]*/* ]] || shipctl=("$PWD/$SHIPCTL")
fi
cd "$(dirname "$0")/.."

exec "${shipctl[@]}" adapter gate adapters --base released "$@"
