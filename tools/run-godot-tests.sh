#!/usr/bin/env bash
# Usage: tools/run-godot-tests.sh PROJECT [NAME...]
# Runs the Godot tests whose names contain a NAME with $GODOT, in godot_project or a copy of it that has the addon.
set -eo pipefail # No -u, for the reason in build.sh.

# The runner judges the log from its first line to its summary. Errors at start-up and leaks at exit fall outside that.
testing=0 finished=0 complaints=0
"$GODOT" --headless --path "$1" --fixed-fps 60 --script tests/run.gd -- "${@:2}" 2>&1 |
	while IFS= read -r line || exit $((complaints || !finished)); do
		printf '%s\n' "$line"
		case $line in
		Physics:*) testing=1 ;;
		*" passed, "*" failed"*) testing=0 finished=1 ;;
		*ERROR* | *WARNING*) ((testing)) || complaints=1 ;;
		esac
	done
