#!/usr/bin/env bash
# Usage: tools/build-library.sh FOLDER
# Builds the library for $GOOS and $GOARCH with $CC, under the name that SUCC.gdextension expects.
set -euo pipefail

os=$(go env GOOS) arch=$(go env GOARCH)
case $os in
windows) suffix=dll ;;
darwin) os=macos suffix=dylib ;;
*) suffix=so ;;
esac
library=$1/libsucc.$os.${arch/amd64/x86_64}.$suffix
CGO_ENABLED=1 go build -buildmode=c-shared -buildvcs=false -trimpath -ldflags='-s -w' -o "$library" ./extension
rm -f "${library%.*}.h"
