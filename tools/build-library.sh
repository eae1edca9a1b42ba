#!/usr/bin/env bash
# Usage: tools/build-library.sh FOLDER
# Builds the library for $GOOS and $GOARCH with $CC, under the name that SUCC.gdextension expects.
set -euo pipefail

os=$(go env GOOS) arch=$(go env GOARCH) ldflags='-s -w'
case $os in
windows) suffix=dll ;;
darwin)
	os=macos suffix=dylib
	# Signing adds a load command to the header, which needs room.
	ldflags+=' -extldflags=-Wl,-headerpad,0x1000'
	;;
*) suffix=so ;;
esac
# With a profile Go inlines more, and so could fuse more multiplications with additions: not on a CPU where it may.
pgo=off
if [[ $arch == amd64 && $(go env GOAMD64) == v[12] ]]; then
	pgo=extension/cpu.pgo
fi
library=$1/libsucc.$os.${arch/amd64/x86_64}.$suffix
CGO_ENABLED=1 go build -buildmode=c-shared -buildvcs=false -trimpath -pgo="$pgo" -ldflags="$ldflags" -o "$library" ./extension
rm -f "${library%.*}.h"
