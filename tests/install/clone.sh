#!/usr/bin/env bash
# clone.sh REPOSITORY: builds its last commit from a git URL, installs it in each way there is,
# removes the source and the build, and plays each copy as a user who is not root. It writes only to
# a temporary folder.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/../../scripts/packages.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
umask 022
chmod 755 "$scratch"
mkdir -m 777 "$scratch/user"
source=$scratch/source
build=$scratch/build

fail() {
    echo "$*" >&2
    exit 1
}

as_user() {
    local become=()
    ((EUID != 0)) || become=(setpriv --reuid=65534 --regid=65534 --clear-groups)
    "${become[@]}" env -i -C "$scratch/user" PATH=/usr/bin:/bin:/usr/sbin:/sbin \
        HOME="$scratch/user" "$@"
}

install_to() {
    cmake -S "$source" -B "$build" -DGEMREEL_TESTS=OFF -DCMAKE_INSTALL_LIBDIR=lib "${@:2}" >/dev/null
    cmake --build "$build" --parallel "$(cores)" >/dev/null
    cmake --install "$build" --prefix "$1" >/dev/null
}

# First as on a machine with no libraries, then with libcsv but no SDL.
install_the_parts() {
    local -x PKG_CONFIG_LIBDIR=$scratch/libraries PKG_CONFIG_PATH=
    mkdir "$PKG_CONFIG_LIBDIR"
    install_to "$scratch/motion" -DCSV_LIBRARY=OFF
    [[ -f $scratch/motion/lib/libgemreel-motion.a ]] || fail "The motion library is not installed"
    [[ $(ls "$scratch/motion" | xargs) == "include lib" ]] || fail "It is not installed alone"

    install_to "$scratch/sim" -UCSV_LIBRARY
    [[ $(ls "$scratch/sim/bin") == gemreel-sim ]] || fail "gemreel-sim is not installed alone"
}

install_without_picture_libraries() {
    local bare=$scratch/bare
    install_to "$bare" -DGEMREEL_PICTURES=OFF
    [[ ! -e $bare/bin/gemreel-picture ]] || fail "gemreel-picture was built"
    printf '%s\n' '[carousel]' 'game_cards = share/icons/hicolor/scalable/apps' >"$bare/cards.ini"
    printf '%s\n' 'gemreel-replay 1' '@1 end' >"$bare/title.replay"
    as_user "$bare/bin/gemreel" --config "$bare/cards.ini" --replay "$bare/title.replay" --at 0 \
        --screenshot bare.png 2>"$bare/errors"
    grep -q 'gemreel.svg: cannot be shown: this build lacks' "$bare/errors" ||
        fail "The picture is not named: $(cat "$bare/errors")"
}

# Into a root of its own, whose list of packages is a copy of this machine's, so that dpkg checks
# the dependencies.
install_the_deb() {
    local root=$scratch/user/root depends library package
    as_user mkdir -p "$root"/var/lib/dpkg/{info,updates}
    as_user cp /var/lib/dpkg/status "$root/var/lib/dpkg"
    as_user dpkg --root="$root" --force-not-root --log=/dev/null --install "$1" \
        >"$scratch/dpkg.log" 2>&1 || fail "$(tail "$scratch/dpkg.log")"

    depends=$(dpkg-deb --field "$1" Depends)
    for library in $(objdump -p "$root"/usr/bin/* | awk '$1 == "NEEDED" { print $2 }' | sort -u); do
        package=$(dpkg-query --search "*/$(gcc -print-multiarch)/$library" | cut -d: -f1 | head -1)
        [[ ", $depends," == *", $package"[\ ,]* ]] || fail "Depends lacks $package: $depends"
    done
}

check_the_files() {
    local share=$1/share file
    diff -r "$build/assets" "$share/gemreel"
    for file in icons/hicolor/scalable/apps/gemreel.svg man/man6/gemreel{,-sim}.6 \
        doc/gemreel/copyright gemreel/fonts/{display,text}.license; do
        [[ -s $share/$file ]] || fail "Missing: $share/$file"
    done
    [[ -z $(find "$1" -type l) ]] || fail "There are links in $1"
    desktop-file-validate "$share/applications/gemreel.desktop"
    as_user appstreamcli validate --no-net "$share"/metainfo/*.xml
    [[ $(ldd "$1/bin/gemreel-sim") != *SDL* ]] || fail "gemreel-sim links SDL"
}

git clone --quiet "file://$1" "$source"
install_the_parts
install_without_picture_libraries
install_to "$scratch/any prefix" -DGEMREEL_PICTURES=ON
cpack --config "$build/CPackConfig.cmake" -B "$scratch/packages" >/dev/null
install_the_deb "$scratch"/packages/gemreel_*.deb
mkdir "$scratch/보석 게임"
tar -xf "$scratch"/packages/gemreel-*.tar.gz --strip-components=1 -C "$scratch/보석 게임"

prefixes=("$scratch/any prefix" "$scratch/user/root/usr" "$scratch/보석 게임")
for prefix in "${prefixes[@]}"; do
    check_the_files "$prefix"
done

rm -rf "$source" "$build"
install "$here/play.sh" "$scratch"
as_user "$scratch/sim/bin/gemreel-sim" bot --mode duel --ticks 100
for prefix in "${prefixes[@]}"; do
    echo "Playing $prefix"
    as_user xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' \
        "$scratch/play.sh" "$prefix/bin"
done
