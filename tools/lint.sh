#!/usr/bin/env bash
# The checks of `./build.sh lint`, which sets GODOT and prepares the demo project. Each runs even if an earlier one fails.
set -uo pipefail
cd "$(dirname "$0")/.." || exit

status=0
check() {
	echo "Checking with $1"
	if ! command -v "$1" >/dev/null; then
		echo "$1 was not found. .ci/run shows how to install it." >&2
		status=1
	elif ! "$@"; then
		status=1
	fi
}

# shellcheck disable=SC2317 # Called through check.
godot_parser() {
	local script log failed=0
	while read -r script; do
		if ! log=$("$GODOT" --headless --no-header --path godot_project --check-only --script "$script" 2>&1 </dev/null) || [[ $log == *ERROR* ]]; then
			echo "$log"
			failed=1
		fi
	done < <(cd godot_project && find -L . -name '*.gd' ! -path './tests/*' ! -path './.godot/*' | sed 's|^\./|res://|')
	return "$failed"
}

# .golangci.yml adds gofmt and the build tags.
while read -r module; do
	pushd "$(dirname "$module")" >/dev/null || exit
	check golangci-lint run ./...
	popd >/dev/null || exit
done < <(find . -name go.mod)
check godot_parser
check shellcheck build.sh tools/*.sh .ci/run
check actionlint .github/workflows/*.yml
exit $status
