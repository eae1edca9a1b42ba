#!/usr/bin/env bash
# Usage: ./build.sh [COMMAND]
#   (none)               build the library into addons/SUCC/bin
#   demo [OPTION...]     play the demo, with options for Godot; with no display and no option, measure each preset
#   test                 run the Go tests and the Godot tests
#   godot-test [NAME...] run the Godot tests whose names contain a NAME; -NAME leaves those out
#   bench [OPTION...]    time a tick beside move_and_slide(); with no option, the Go step too
#   profile [OPTION...]  profile the benchmark into build/cpu.pprof; with no option, into extension/cpu.pgo too
#   lint                 check the Go, the GDScript, the shell scripts and the workflow
#   package              write dist/SUCC.zip, with a library for every platform
# GODOT names the Godot editor to use. PHYSICS=jolt or PHYSICS=godot_physics runs one physics engine instead of both.
# SUCC_ZIP names a zip from `package`, whose libraries are then used in place of a build.
set -eo pipefail # No -u: old versions of bash, such as macOS's, can take an empty argument list for unset.
cd "$(dirname "$0")"

fail() {
	echo "$*" >&2
	exit 1
}

build() {
	if [[ -n $SUCC_ZIP ]]; then
		unzip -q -o "$SUCC_ZIP" 'addons/SUCC/bin/*'
		return
	fi
	command -v go >/dev/null || fail "Go was not found. Install Go 1.26 or later, and a C compiler."
	tools/build-library.sh addons/SUCC/bin
}

find_godot() {
	GODOT=${GODOT:-$(command -v godot || tools/get-godot.sh)}
	case $("$GODOT" --headless --version | tail -n 1) in
	4.[6-9].* | 4.[1-9][0-9].*) export GODOT ;;
	*) fail "$GODOT is not Godot 4.6 or a later 4.x. Get one from godotengine.org, and set GODOT to it." ;;
	esac
}

# Puts the addon into the demo project, as a user would, and tells Godot of it without an import.
prepare_project() {
	build
	find_godot
	mkdir -p godot_project/addons godot_project/.godot
	# In Git Bash, ln makes a copy, which this renews.
	if [[ ! -L godot_project/addons/SUCC ]]; then
		(cd godot_project/addons && rm -rf SUCC && ln -s ../../addons/SUCC SUCC)
	fi
	echo res://addons/SUCC/SUCC.gdextension >godot_project/.godot/extension_list.cfg
}

# headless SCRIPT [ARGUMENT...] runs as fast as it can.
headless() {
	"$GODOT" --headless --path godot_project --fixed-fps 60 --script "$1" -- "${@:2}"
}

# under_each_physics COMMAND... relies on project.godot, which picks the physics engine by feature tag.
under_each_physics() {
	local physics status=0
	for physics in ${PHYSICS:-jolt godot_physics}; do
		GODOT_EDITOR_CUSTOM_FEATURES=$physics "$@" || status=1
	done
	return $status
}

godot_tests() { tools/run-godot-tests.sh godot_project "$@"; }

profile_bench() { SUCC_PROFILE=$PWD/build/$GODOT_EDITOR_CUSTOM_FEATURES.pprof headless bench/run.gd "$@"; }

has_display() {
	[[ $OSTYPE != linux* || -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]
}

case ${1:-} in
"") build ;;
demo)
	prepare_project
	if has_display; then
		"$GODOT" --path godot_project "${@:2}"
	elif (($# > 1)); then
		"$GODOT" --headless --path godot_project "${@:2}"
	else
		headless demo/measure.gd
	fi
	;;
test)
	prepare_project
	go test -tags godot -count 1 -timeout 30m ./... || go_failed=1
	under_each_physics godot_tests || fail "The Godot tests failed."
	[[ -z $go_failed ]] || fail "The Go tests failed."
	;;
godot-test)
	prepare_project
	under_each_physics godot_tests "${@:2}"
	;;
bench)
	prepare_project
	under_each_physics headless bench/run.gd "${@:2}"
	if (($# == 1)); then
		go test -run '^$' -bench . -benchtime 300ms ./pmove/...
	fi
	;;
profile)
	GOFLAGS=-tags=profile prepare_project
	mkdir -p build
	rm -f build/*.pprof
	under_each_physics profile_bench parts=play,maps,levels,rollback,mechanics counts=64 "${@:2}"
	go tool pprof -symbolize=none -proto build/*.pprof >build/merged && mv build/merged build/cpu.pprof
	(($# > 1)) || cp build/cpu.pprof extension/cpu.pgo
	build
	;;
lint)
	prepare_project
	tools/lint.sh
	;;
package) tools/package.sh ;;
*) fail "$(sed -n '2,/^set /s/^# //p' "$0")" ;;
esac
