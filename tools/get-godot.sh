#!/usr/bin/env bash
# Prints the path of a Godot 4 editor for a Debian host, fetching Debian testing's build and export templates
# into a cache folder the first time. It needs no root and installs nothing.
set -euo pipefail

home=${XDG_CACHE_HOME:-$HOME/.cache}/succ/godot
editor=$home/usr/bin/godot

# download PACKAGE... unpacks packages and all that they depend on, through an apt that has its own empty state.
download() {
	local mirror
	scratch=$(mktemp -d)
	trap 'rm -rf "$scratch"' EXIT
	rm -rf "$home"
	mkdir -p "$home" "$scratch/lists/partial" "$scratch/archives/partial" "$scratch/empty"
	: >"$scratch/status"
	# shellcheck disable=SC2016
	mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | awk '/\/debian\/$/ && !seen++')
	echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror forky main" >"$scratch/testing.list"
	cat >"$scratch/apt.conf" <<-END
		Dir::Etc { sourcelist "$scratch/testing.list"; sourceparts "$scratch/empty"; };
		Dir::State { lists "$scratch/lists"; status "$scratch/status"; };
		Dir::Cache "$scratch";
		APT::Sandbox::User "$(id -un)";
		Debug::NoLocking "true";
	END
	apt-get -c "$scratch/apt.conf" -qq update
	apt-get -c "$scratch/apt.conf" -qq install --download-only --no-install-recommends "$@"
	find "$scratch/archives" -name '*.deb' -exec dpkg -x {} "$home" \;
}

# The host's C library is too old for these programs, so they are relinked to the one that came with them.
relink() {
	local libraries loader program
	libraries=$(dirname "$(find "$home/usr/lib" -name libc.so.6)")
	loader=$(echo "$libraries"/ld-linux*)
	patch() { "$loader" --library-path "$libraries" "$home/usr/bin/patchelf" "$@"; }
	patch --remove-rpath "$(realpath "$libraries/libpulse.so.0")"
	for program in "$editor"*; do
		patch --set-interpreter "$loader" --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$program"
	done
}

if [[ ! -e $home/ready ]]; then
	if ! grep -qsx ID=debian /etc/os-release; then
		echo "Godot was not found. Get 4.6 from godotengine.org, and put it on PATH as godot or set GODOT to it." >&2
		exit 1
	fi
	echo "Fetching Godot into $home" >&2
	download godot godot-template-debug godot-template-release patchelf >&2
	relink
	"$editor" --headless --version >&2
	touch "$home/ready"
fi
echo "$editor"
