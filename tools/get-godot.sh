#!/usr/bin/env bash
# Prints the path of a Godot editor for a Debian host, fetching Debian testing's build and export templates
# into a cache folder the first time.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/debian.sh

root=${XDG_CACHE_HOME:-$HOME/.cache}/succ/godot
editor=$root/usr/bin/godot

if [[ ! -e $root/ready ]]; then
	if ! grep -qsx ID=debian /etc/os-release; then
		echo "Godot was not found. Get 4.6 from godotengine.org, and put it on PATH as godot or set GODOT to it." >&2
		exit 1
	fi
	unpack "$root" forky "$(dpkg --print-architecture)" godot godot-template-debug godot-template-release patchelf
	relink "$root" "$editor"*
	"$editor" --headless --version >&2
	touch "$root/ready"
fi
echo "$editor"
