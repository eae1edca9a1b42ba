#!/usr/bin/env bash
# Usage: tools/test-platforms.sh windows [NAME...]
#        tools/test-platforms.sh arm64 [NAME...]
# Tries dist/SUCC.zip on other platforms from an x86_64 Debian host, and packages it first if it is out of date.
# windows runs the Windows Godot that GODOT_WINDOWS names under Wine; arm64 runs Debian's Linux Godot under qemu-user.
# Each checks that snapshots have the same bytes as here, and runs the Godot tests. windows also quits a game 50 times.
# NAME and PHYSICS pick Godot tests, as for `./build.sh godot-test`. With a NAME other than a -NAME, only those run.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/debian.sh

cache=${XDG_CACHE_HOME:-$HOME/.cache}/succ
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT


fail() {
	echo "$*" >&2
	exit 1
}

# use_godot COMMAND... makes GODOT a program that runs the command, and GODOT_OTHER this machine's Godot.
use_godot() {
	GODOT_OTHER=${GODOT:-$(command -v godot || tools/get-godot.sh)}
	export GODOT_OTHER GODOT=$scratch/godot
	printf '#!/usr/bin/env bash\nexec %s "$@"\n' "$(printf '%q ' "$@")" >"$GODOT"
	chmod +x "$GODOT"
}

# Debian 12's own Wine lacks a function that Go needs.
prepare_windows() {
	[[ -f ${GODOT_WINDOWS:-} ]] || fail "Set GODOT_WINDOWS to the .exe of a Godot 4.6 for Windows."
	local root=$cache/wine wine=$cache/wine/usr/lib/wine/wine64
	if [[ ! -e $root/ready ]]; then
		unpack "$root" trixie amd64 wine64 patchelf
		relink "$root" "$root"/usr/lib/wine/{wine64,wineserver64}
		ln -sf wineserver64 "$root/usr/lib/wine/wineserver"
		ln -s . "$root/usr/share/wine/wine"
		touch "$root/ready"
	fi
	export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINESERVER=$root/usr/lib/wine/wineserver64
	# Installing the packages would have put zlib where Wine looks.
	export WINEPATH=Z:$root/usr/x86_64-w64-mingw32/lib
	# A server that stays up spares each program Wine's start-up. It serves this prefix alone.
	mkdir "$WINEPREFIX"
	"$WINESERVER" --persistent
	trap '"$WINESERVER" --kill; "$WINESERVER" --wait; rm -rf "$scratch"' EXIT
	# Its first start complains of the missing desktop, which the tests do not use.
	"$wine" wineboot --init >/dev/null 2>&1
	use_godot "$wine" "$GODOT_WINDOWS"
	zip_tests='QuitsCleanly|RefusesASecondLoad|GivesTheSameSnapshots'
}

prepare_arm64() {
	local root=$cache/godot-arm64
	if [[ ! -e $root/ready ]]; then
		unpack "$root" forky arm64 godot
		ln -s usr/lib "$root/lib"
		touch "$root/ready"
	fi
	use_godot qemu-aarch64 -L "$root" "$root/usr/bin/godot"
	zip_tests=GivesTheSameSnapshots
}

# godot_tests PHYSICS [NAME...] has a project of its own, since an export template takes no feature tag from outside.
godot_tests() {
	local project=$scratch/$1/godot_project
	mkdir "$scratch/$1"
	# The tests read test data from beside the project.
	cp -R godot_project pmove extension tests "$scratch/$1"
	rm -rf "$project"/{addons,.godot}
	unzip -q dist/SUCC.zip -d "$project"
	mkdir "$project/.godot"
	echo res://addons/SUCC/SUCC.gdextension >"$project/.godot/extension_list.cfg"
	echo 'list=[]' >"$project/.godot/global_script_class_cache.cfg"
	echo "_custom_features=\"$1\"" >"$project/override.cfg"
	tools/run-godot-tests.sh "$project" "${@:2}" | sed -u "s/^/$1: /"
}

case ${1:-} in
windows | arm64) "prepare_$1" ;;
*) fail "$(sed -n '2,/^set /s/^# //p' "$0")" ;;
esac
if [[ ! -e dist/SUCC.zip || -n $(find extension pmove addons tools go.mod -name bin -prune -o -type f -newer dist/SUCC.zip -print) ]]; then
	tools/package.sh
fi

failed=() runs=() picked=0
for name in "${@:2}"; do
	[[ $name == -* ]] || picked=1
done
if ((!picked)); then
	go test -tags godot,dist -count 1 -timeout 30m -v -run "^TestZip($zip_tests)" ./tests/addon || failed+=("the zip's tests")
fi
read -ra engines <<<"${PHYSICS:-jolt godot_physics}"
for physics in "${engines[@]}"; do
	godot_tests "$physics" "${@:2}" &
	runs+=($!)
done
for i in "${!runs[@]}"; do
	wait "${runs[i]}" || failed+=("the Godot tests under ${engines[i]}")
done
((${#failed[@]} == 0)) || fail "$(printf 'Failed: %s.\n' "${failed[@]}")"
echo "Passed on $1."
