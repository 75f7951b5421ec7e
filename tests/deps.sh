#!/bin/sh
# deps.sh [run|all]: installs what is missing for building and testing. "run" leaves out the tests'
# needs; "all" adds those of lint, the 32-bit check, fuzzing and the benchmarks. It never
# installs a service: without an SSH server, the tests that need one are skipped.
# The Makefile finds libraries through "deps.sh pkg-config ..." and "deps.sh lua", so the two agree.
set -eu
PATH=$PATH:/usr/sbin:/sbin

for manager in apt-get dnf pacman brew none; do
    command -v $manager >/dev/null && break
done
missing=

has() { command -v "$1" >/dev/null; }
# Homebrew keeps these two out of pkg-config's sight, and Apple's own ncurses is too old.
if [ $manager = brew ]; then
    kegs=$(brew --prefix)/opt
    export PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$kegs/ncurses/lib/pkgconfig:$kegs/lua@5.4/lib/pkgconfig"
fi
# Prints what pkg-config calls Lua 5.4. Levels are scripted in that version and no other.
find_lua() {
    for name in lua5.4 lua-5.4 lua54 lua; do
        if pkg-config --atleast-version=5.4 $name && ! pkg-config --atleast-version=5.5 $name; then
            echo $name
            return
        fi
    done 2>/dev/null
    return 1
}
case ${1:-} in
pkg-config) exec "$@" ;;
lua) find_lua; exit ;;
esac
links() {
    program=$(mktemp)
    header=$1
    shift
    status=0
    printf '#include <%s>\nint main(void) { return 0; }\n' "$header" |
        "$@" -o "$program" >/dev/null 2>&1 || status=1
    rm -f "$program"
    return $status
}
# need APT DNF PACMAN BREW TEST...: "-" where a system has no such package.
need() {
    case $manager in
    dnf) package=$2 ;; pacman) package=$3 ;; brew) package=$4 ;; *) package=$1 ;;
    esac
    shift 4
    "$@" >/dev/null 2>&1 || [ "$package" = - ] || missing="$missing $package"
}

need "gcc libc6-dev" gcc gcc gcc links stdio.h ${CC:-cc} -x c -
need pkg-config pkgconf-pkg-config pkgconf pkgconf has pkg-config
need libncurses-dev ncurses-devel ncurses ncurses pkg-config --atleast-version=6.1 ncursesw
if [ "${1:-}" != run ]; then
    need libcmocka-dev libcmocka-devel cmocka cmocka pkg-config --exists cmocka
    need liblua5.4-dev lua-devel lua54 lua@5.4 find_lua
    need tmux tmux tmux tmux has tmux
    need ncurses-term ncurses-term ncurses ncurses infocmp vte-256color
    need foot-terminfo - - - infocmp foot
    need python3 python3 python python has python3
    need openssh-client openssh-clients openssh openssh has ssh
    [ "$(id -u)" = 0 ] ||
        need libnss-wrapper nss_wrapper nss_wrapper - pkg-config --exists nss_wrapper
fi
if [ "${1:-}" = all ]; then
    need clang clang clang llvm has clang
    need clang-format clang-tools-extra clang clang-format has clang-format
    need clang-tidy clang-tools-extra clang llvm has clang-tidy
    need libclang-rt-dev compiler-rt compiler-rt - links stdio.h clang -fsanitize=address -x c -
    need mandoc mandoc mandoc mandoc has mandoc
    need pyflakes3 python3-pyflakes python-pyflakes - sh -c 'command -v pyflakes3 || command -v pyflakes'
    need mypy python3-mypy mypy mypy has mypy
    need jq jq jq jq has jq
    [ "$(uname -m)" != x86_64 ] ||
        need gcc-multilib glibc-devel.i686 lib32-gcc-libs - links errno.h gcc -m32 -x c -
fi

[ -n "$missing" ] || exit 0
echo "Installing:$missing"
root=
[ "$(id -u)" = 0 ] || [ $manager = brew ] || root=sudo
if [ $manager = none ] || { [ -n "$root" ] && ! has sudo; }; then
    echo "Please install these as root, and try again:$missing" >&2
    exit 1
fi
case $manager in
apt-get)
    $root apt-get update -qq
    $root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
    ;;
dnf) $root dnf install -y $missing ;;
pacman) $root pacman -S --needed --noconfirm $missing ;;
brew) brew install $missing ;;
esac
