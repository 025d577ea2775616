# shellcheck shell=bash
# Shared by the scripts. All that it prints goes to standard error, which leaves standard output to the program.
# It keeps to bash 3, which is what macOS has.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
needed_groups=

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

# packages_of GROUP...: their names in packages.txt, on one line.
packages_of() {
    local group
    for group in "$@"; do
        sed -n "s/^$group  *//p" "$root/scripts/packages.txt"
    done | xargs
}

# need GROUP...: with apt, installs what is missing of these groups. Elsewhere it only looks for the main programs, and
# leaves the libraries for CMake to find.
need() {
    local group program
    needed_groups="$needed_groups $*"
    if has apt-get && has dpkg-query; then
        # shellcheck disable=SC2046
        install_with_apt $(packages_of "$@")
        return
    fi
    for group in "$@"; do
        case $group in
        build) set -- c++ cmake ninja ;;
        virtual) set -- Xvfb ;;
        test) set -- openbox xdotool sway weston ;;
        *) continue ;;
        esac
        for program in "$@"; do
            has "$program" || give_up "$program is not installed."
        done
    done
}

# offered PACKAGE...: those of them that apt can install.
offered() {
    LC_ALL=C apt-cache policy "$@" 2>/dev/null | awk '/^[^ ]/ { sub(/:$/, ""); name = $0 } /Candidate: [^(]/ { print name }' | xargs
}

install_with_apt() {
    local package missing='' elevate=
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
    done
    [[ -n $missing ]] || return 0
    # Once apt has its lists, which it has if it offers bash from an archive, a name that it lacks is no reason to ask again.
    # shellcheck disable=SC2086
    if [[ -z $(offered $missing) && -n $(apt-cache madison bash 2>/dev/null) ]]; then
        return 0
    fi

    if [[ $(id -u) != 0 ]]; then
        elevate=sudo
        if ! has sudo || ! { sudo -n true 2>/dev/null || sudo -v; }; then
            say "Some packages are missing, and installing them needs root or sudo. As root, run:"
            say "  apt-get update && apt-get install --no-install-recommends$missing"
            exit 1
        fi
    fi
    $elevate apt-get update -qq >&2
    # shellcheck disable=SC2086
    missing=$(offered $missing)
    say "Installing: $missing"
    # shellcheck disable=SC2086
    $elevate env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing >&2 </dev/null
}

# give_up REASON: ends the script, with the command that should install what is missing on this system.
give_up() {
    local manager='' install group groups=
    say "$1"
    if has apt-get; then
        say "Tickwork needs Qt 6.4 and CMake 3.25, or later ones, as in Debian 12 and Ubuntu 24.04."
        exit 1
    elif [[ -n ${MSYSTEM:-} ]]; then
        manager=msys2 install='pacman -S --needed'
    elif has dnf; then
        manager=dnf install='sudo dnf install'
    elif has pacman; then
        manager=pacman install='sudo pacman -S --needed'
    elif has brew; then
        manager=brew install='brew install'
    else
        say "Install your system's equivalents of the packages in scripts/packages.txt, under:$needed_groups"
        exit 1
    fi
    for group in $needed_groups; do groups="$groups $manager:$group"; done
    say "This should install what is needed. It is untried:"
    # shellcheck disable=SC2086
    say "  $install $(packages_of $groups)"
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

# need_from_conda FOLDER PACKAGE [VERSION]: installs that from conda-forge, unless it is there. Fails if there is no micromamba.
need_from_conda() {
    ! compgen -G "$1/conda-meta/$2-${3:+$3.}*" >/dev/null || return 0
    if ! has micromamba; then
        say "Skipped: $2${3:+ $3} needs micromamba, to install it."
        return 1
    fi
    micromamba create --quiet --yes --prefix "$1" --channel conda-forge "$2${3:+=$3}" >&2 || exit
}

# The presets look for it in this folder.
need_newest_qt() { need_from_conda "$root/build-newest-qt/qt" qt6-main 6.12; }

build_folder() {
    if [[ $1 == release ]]; then echo "$root/build"; else echo "$root/build-$1"; fi
}

# configure PRESET [with-tests]: runs CMake, unless the folder is set up that way already. Tests stay on once they are on.
configure() {
    local folder stamp
    folder=$(build_folder "$1")
    stamp="$(cksum <"$root/CMakePresets.json") strict=${TICKWORK_STRICT:-}"
    if [[ -f $folder/build.ninja && $(cat "$folder/preset.stamp" 2>/dev/null) == "$stamp" ]]; then
        [[ -n ${2:-} ]] || return 0
        ! grep -qE '^TICKWORK_TESTS:BOOL=(ON|TRUE)' "$folder/CMakeCache.txt" || return 0
    fi
    rm -f "$folder/preset.stamp"
    cmake -S "$root" --preset "$1" ${2:+-DTICKWORK_TESTS=ON} >&2 ||
        give_up "Something that the build needs is missing or too old: CMake names it above."
    echo "$stamp" >"$folder/preset.stamp"
}

# build PRESET [TARGET...]
build() {
    local preset=$1
    shift
    configure "$preset"
    cmake --build "$(build_folder "$preset")" --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"} >&2
}
