#!/usr/bin/env bash
# Usage: ./build.sh [COMMAND]
#   (none)               build the library into addons/SUCC/bin
#   demo                 play the demo; with no display, measure each preset instead
#   test                 run the Go tests and the Godot tests
#   godot-test [NAME...] run the Godot tests whose names contain a NAME, under both physics engines
#   bench [OPTION...]    time a tick beside move_and_slide()
set -euo pipefail
cd "$(dirname "$0")"

fail() {
	echo "$*" >&2
	exit 1
}

build() {
	local os arch suffix
	os=$(go env GOOS) arch=$(go env GOARCH)
	case $os in
	windows) suffix=dll ;;
	darwin) os=macos suffix=dylib ;;
	*) suffix=so ;;
	esac
	local library=addons/SUCC/bin/libsucc.$os.${arch/amd64/x86_64}.$suffix
	CGO_ENABLED=1 go build -buildmode=c-shared -trimpath -ldflags='-s -w' -o "$library" ./extension
	rm -f "${library%.*}.h"
}

find_godot() {
	GODOT=${GODOT:-$(command -v godot || true)}
	if [[ -z $GODOT ]]; then
		[[ -e /etc/debian_version ]] || fail "Godot was not found. Get 4.6 from godotengine.org, and put it on PATH as godot or set GODOT to it."
		GODOT=$(tools/get-godot.sh)
	fi
	export GODOT
}

# Puts the addon into the demo project, as a user would, and tells Godot of it without an import.
prepare_project() {
	build
	find_godot
	mkdir -p godot_project/addons godot_project/.godot
	if [[ ! -L godot_project/addons/SUCC ]]; then
		rm -rf godot_project/addons/SUCC
		ln -s ../../addons/SUCC godot_project/addons/SUCC
	fi
	echo res://addons/SUCC/SUCC.gdextension >godot_project/.godot/extension_list.cfg
}

# under_each_physics SCRIPT [ARGUMENT...] runs headless, as fast as it can. project.godot picks the physics engine by feature tag.
under_each_physics() {
	local physics status=0
	for physics in ${PHYSICS:-jolt godot_physics}; do
		GODOT_EDITOR_CUSTOM_FEATURES=$physics "$GODOT" --headless --path godot_project --fixed-fps 60 --script "$1" -- "${@:2}" || status=1
	done
	return $status
}

case ${1:-} in
"") build ;;
godot-test)
	prepare_project
	under_each_physics tests/run.gd "${@:2}"
	;;
test)
	prepare_project
	go test -tags godot ./...
	under_each_physics tests/run.gd
	;;
bench)
	prepare_project
	under_each_physics bench/run.gd "${@:2}"
	;;
*) fail "$(sed -n '2,/^set /s/^# \{0,1\}//p' "$0")" ;;
esac
