#!/usr/bin/env bash
# Makes dist/floorcraft-VERSION-PLATFORM.tar.gz, of the release binary and the manual, and its checksum.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --profile dist --locked --package floorcraft --bin floorcraft
binary=${CARGO_TARGET_DIR:-target}/dist/floorcraft
version=$("$binary" --version)
name=floorcraft-${version##* }-$(rustc --print host-tuple)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p dist "$scratch/$name"
cp -R "$binary" README.md CHANGELOG.md docs "$scratch/$name"
# Without COPYFILE_DISABLE, macOS adds a hidden twin of each file.
COPYFILE_DISABLE=1 tar -czf "dist/$name.tar.gz" -C "$scratch" "$name"

cd dist
if command -v sha256sum >/dev/null; then sha256sum "$name.tar.gz"; else shasum -a 256 "$name.tar.gz"; fi >"$name.tar.gz.sha256"
echo "Made dist/$name.tar.gz"
