# shellcheck shell=bash
# Functions that run programs of a newer Debian on any Debian host. They need no root and install nothing.

# unpack ROOT SUITE ARCHITECTURE PACKAGE... makes ROOT anew from packages and all that they depend on,
# through an apt that has its own empty state and the host's mirror.
unpack() (
	root=$1 suite=$2 architecture=$3 scratch=$(mktemp -d)
	shift 3
	trap 'rm -rf "$scratch"' EXIT
	# shellcheck disable=SC2016
	mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | awk '/\/debian\/$/ && !seen++')
	if [[ -z $mirror ]]; then
		echo "Could not fetch $*: apt's sources name no Debian mirror." >&2
		exit 1
	fi
	echo "Fetching $* into $root" >&2
	mkdir -p "$scratch/lists/partial" "$scratch/archives/partial" "$scratch/empty"
	: >"$scratch/status"
	echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$scratch/sources.list"
	cat >"$scratch/apt.conf" <<-END
		Dir::Etc { sourcelist "$scratch/sources.list"; sourceparts "$scratch/empty"; };
		Dir::State { lists "$scratch/lists"; status "$scratch/status"; };
		Dir::Cache "$scratch";
		#clear APT::Architectures;
		APT { Architecture "$architecture"; Architectures { "$architecture"; }; Sandbox::User "$(id -un)"; };
		Debug::NoLocking "true";
	END
	apt-get -c "$scratch/apt.conf" -qq update >&2
	apt-get -c "$scratch/apt.conf" -qq install --download-only --no-install-recommends "$@" >&2
	rm -rf "$root"
	mkdir -p "$root"
	for package in "$scratch"/archives/*.deb; do
		dpkg -x "$package" "$root"
	done
)

# relink ROOT PROGRAM... points programs at the C library in ROOT, since the host's is too old. ROOT must hold patchelf.
relink() (
	libraries=$(dirname "$(find "$1/usr/lib" -name libc.so.6)")
	loader=$(echo "$libraries"/ld-linux*)
	patchelf=("$loader" --library-path "$libraries" "$1/usr/bin/patchelf")
	# PulseAudio's own search path would lead to the host's copy.
	"${patchelf[@]}" --remove-rpath "$(realpath "$libraries/libpulse.so.0")"
	"${patchelf[@]}" --set-interpreter "$loader" --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "${@:2}"
)
