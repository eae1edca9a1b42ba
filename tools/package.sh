#!/usr/bin/env bash
# Writes dist/SUCC.zip: the addon in the Asset Library's layout, with a library for every platform.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v zip >/dev/null; then
	echo "Packaging needs zip. Install it with your system's package manager." >&2
	exit 1
fi
zig=$(tools/get-zig.sh)
stage=$PWD/build/package
addon=$stage/addons/SUCC

# Go links two Apple libraries but takes no symbol from them, so an empty description of each stands in for Apple's SDK.
stub() {
	mkdir -p "$(dirname "$stage/$1")"
	printf '%s\n' '--- !tapi-tbd' 'tbd-version: 4' 'targets: [ x86_64-macos, arm64-macos ]' "install-name: '$2'" '...' >"$stage/$1"
}

# cross GOOS GOARCH ZIG_TARGET [FLAGS]
cross() {
	echo "Building for $3"
	# Go's default flags have -g, with which Zig would not strip.
	GOOS=$1 GOARCH=$2 CGO_CFLAGS=-O2 CGO_LDFLAGS=-O2 CC="'$zig' cc -target ${*:3}" tools/build-library.sh "$addon/bin"
}

# notice TITLE FILE quotes the licence of code that is linked into the libraries.
notice() {
	printf '==== %s ====\n\n' "$1"
	cat "$2"
	echo
}

rm -rf "$stage" dist
mkdir -p "$stage/addons" dist
cp -R addons/SUCC "$addon"
rm -rf "${addon:?}/bin"
# An editor that opened the demo left these. They would point a user's first import at files that are not there.
find "$addon" \( -name '*.import' -o -name '*.uid' \) -delete
cp LICENSE "$addon"
{
	notice "Go's runtime and standard library, in every library" "$(go env GOROOT)/LICENSE"
	notice "The MinGW-w64 runtime, in the Windows library" "$("$zig" env | sed -n 's/.*lib_dir[^"]*"*[ :]*"\(.*\)",/\1/p')/libc/mingw/COPYING"
} >"$addon/THIRD_PARTY_NOTICES.txt"

stub libresolv.tbd /usr/lib/libresolv.9.dylib
stub CoreFoundation.framework/CoreFoundation.tbd /System/Library/Frameworks/CoreFoundation.framework/Versions/A/CoreFoundation
cross linux amd64 x86_64-linux-gnu.2.28
cross linux arm64 aarch64-linux-gnu.2.28
cross windows amd64 x86_64-windows-gnu
cross darwin amd64 x86_64-macos.13.0 "'-L$stage' '-F$stage'"
cross darwin arm64 aarch64-macos.13.0 "'-L$stage' '-F$stage'"

(cd "$stage" && zip -q -r -9 -X ../../dist/SUCC.zip addons)
(cd "$addon" && wc -c bin/*)
echo "Wrote dist/SUCC.zip"
