#!/usr/bin/env bash
# Prints the path of Zig, whose C compiler serves every target. With none on PATH, micromamba fetches it into a cache folder.
set -euo pipefail

version=0.15.2
home=${XDG_CACHE_HOME:-$HOME/.cache}/succ/zig

command -v zig && exit
if [[ ! -x $home/bin/zig ]]; then
	if ! command -v micromamba >/dev/null; then
		echo "Cross-compiling needs Zig $version. Get it from ziglang.org and put it on PATH, or install micromamba, which can fetch it." >&2
		exit 1
	fi
	echo "Fetching Zig into $home" >&2
	micromamba create --quiet --yes --prefix "$home" --override-channels --channel conda-forge "zig=$version" >&2
fi
echo "$home/bin/zig"
