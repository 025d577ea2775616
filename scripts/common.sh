# shellcheck shell=bash
# Shared by the scripts. All that it prints goes to standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf '%s\n' "$*" >&2; }

# need GROUP...: installs the missing packages of these groups in packages.txt.
need() {
    local group package wanted=() missing=() elevate=()
    for group in "$@"; do
        # shellcheck disable=SC2207
        wanted+=($(sed -n "s/^$group  *//p" "$root/scripts/packages.txt"))
    done
    if ! grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then
        need_elsewhere "${wanted[@]}"
        return
    fi
    for package in "${wanted[@]}"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        elevate=(sudo)
        if ! command -v sudo >/dev/null || ! { sudo -n true 2>/dev/null || sudo -v; }; then
            say "Some packages are missing, and installing them needs root or sudo. As root, run:"
            say "  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
            exit 1
        fi
    fi
    say "Installing: ${missing[*]}"
    "${elevate[@]}" apt-get update -qq >&2
    "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# On another system, package names differ: this names the missing programs, and CMake names missing libraries.
need_elsewhere() {
    local package missing=()
    local -A programs=([g++]=c++ [cmake]=cmake [ninja-build]=ninja [xvfb]=Xvfb [openbox]=openbox [xdotool]=xdotool
        [x11-xserver-utils]=xrandr [weston]=weston
        [sway]=sway [shellcheck]=shellcheck [clang-format-16]=clang-format-16 [clang-tidy-16]=clang-tidy-16)
    for package in "$@"; do
        if [[ -n ${programs[$package]:-} ]] && ! command -v "${programs[$package]}" >/dev/null; then
            missing+=("${programs[$package]}")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    say "This is not Debian 12, so nothing is installed for you. Missing programs: ${missing[*]}"
    say "Install your system's equivalents of: $*"
    exit 1
}

# await_window PID: waits until a window of that process is the active one, and fails if it ends or takes 30 s.
# Unlike `xdotool search`, this survives a window that closes while it is looked at.
await_window() {
    local deadline=$((SECONDS + 30))
    until [[ $(xdotool getactivewindow getwindowpid 2>/dev/null) == "$1" ]]; do
        kill -0 "$1" 2>/dev/null && ((SECONDS < deadline)) || return 1
        sleep 0.05
    done
}

build_folder() {
    if [[ $1 == release ]]; then echo "$root/build"; else echo "$root/build-$1"; fi
}

# build PRESET [TARGET...]
build() {
    local preset=$1 folder
    shift
    folder=$(build_folder "$preset")
    if [[ ! -f $folder/build.ninja ]] || ! grep -qs '^TICKWORK_TESTS:BOOL=TRUE' "$folder/CMakeCache.txt"; then
        if ! cmake -S "$root" --preset "$preset" >&2; then
            say "Something that the build needs is missing: CMake names it above, and scripts/packages.txt lists it all."
            exit 1
        fi
    fi
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"} >&2
}
