#!/usr/bin/env bash
# Installs the linters and test tools that .ci/run uses: Debian's where it has them, else into DIR.
set -euo pipefail
dir=${1:?usage: $0 DIR}

missing=()
for program in chromium:chromium chromedriver:chromium-driver java:default-jre-headless \
  curl:curl ip:iproute2 minisign:minisign openssl:openssl shellcheck:shellcheck strace:strace; do
  command -v "${program%:*}" >/dev/null || missing+=("${program#*:}")
done
# The lists are needed either way, since the validators' Groovy comes from Debian too.
as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
[ ${#missing[@]} = 0 ] || "${as_root[@]}" apt-get install -y -qq "${missing[@]}" >/dev/null

python3 -m venv "$dir/python"
"$dir/python/bin/pip" install --quiet ruff==0.17.8 mypy==2.5.0
mkdir -p "$dir/bin"
ln -sf ../python/bin/ruff ../python/bin/mypy "$dir/bin/"

command -v cargo-nextest >/dev/null || cargo install --quiet --locked --root "$dir" cargo-nextest
