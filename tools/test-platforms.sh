#!/usr/bin/env bash
# Usage: tools/test-platforms.sh windows
#        tools/test-platforms.sh arm64 [NAME...]
# Tries dist/SUCC.zip on other platforms from an x86_64 Debian host: Windows under Wine, Linux arm64 under qemu-user.
# NAME and PHYSICS pick Godot tests, as for `./build.sh godot-test`.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/debian.sh

cache=${XDG_CACHE_HOME:-$HOME/.cache}/succ
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Debian 12's own Wine lacks a function that Go needs.
windows() {
	local root=$cache/wine wine=$cache/wine/usr/lib/wine/wine64
	if [[ ! -e $root/ready ]]; then
		unpack "$root" trixie amd64 wine64 patchelf
		relink "$root" "$root"/usr/lib/wine/{wine64,wineserver64}
		ln -sf wineserver64 "$root/usr/lib/wine/wineserver"
		ln -s . "$root/usr/share/wine/wine"
		touch "$root/ready"
	fi
	export GOOS=windows WINEPREFIX=$scratch/wine WINEDEBUG=-all WINESERVER=$root/usr/lib/wine/wineserver64
	# Installing the packages would have put zlib where Wine looks.
	export WINEPATH=Z:$root/usr/x86_64-w64-mingw32/lib
	# Its first start complains of the missing desktop, which the tests do not use.
	"$wine" wineboot --init >/dev/null 2>&1
	go test -exec "$wine" -count 1 -p 1 -tags godot,dist -v -run '^TestZipDLLLoads$' ./tests/addon
	go test -exec "$wine" -count 1 -p 1 ./pmove/...
	"$WINESERVER" --wait
}

arm64() {
	local root=$cache/godot-arm64 physics
	if [[ ! -e $root/ready ]]; then
		unpack "$root" forky arm64 godot
		ln -s usr/lib "$root/lib"
		touch "$root/ready"
	fi
	# The tests read the traces from beside the project.
	cp -R godot_project pmove "$scratch"
	rm -rf "$scratch"/godot_project/{addons,.godot}
	unzip -q dist/SUCC.zip -d "$scratch/godot_project"
	mkdir "$scratch/godot_project/.godot"
	echo res://addons/SUCC/SUCC.gdextension >"$scratch/godot_project/.godot/extension_list.cfg"
	for physics in ${PHYSICS:-jolt godot_physics}; do
		GODOT_EDITOR_CUSTOM_FEATURES=$physics qemu-aarch64 -L "$root" "$root/usr/bin/godot" \
			--headless --path "$scratch/godot_project" --fixed-fps 60 --script tests/run.gd -- "$@"
	done
}

case ${1:-} in
windows | arm64) "$@" ;;
*) sed -n '2,/^set /s/^# //p' "$0" >&2 && exit 1 ;;
esac
