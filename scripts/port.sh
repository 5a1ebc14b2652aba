# What the builds for other systems share: the game's libraries, from Debian's source packages.
# Sourced after packages.sh, from the top of the project.

PORT_PACKAGES=(make cmake pkg-config gettext dpkg-dev fonts-league-spartan fonts-nanum)
PORT_SOURCES=(libsdl2 libsdl2-image libsdl2-ttf freetype mpg123 libogg libvorbis libwebp giflib
    libcsv zlib expat)

# fetch_sources FOLDER
# Unpacks each as FOLDER/NAME, with Debian's patches. It asks the machine's own mirrors, with an apt
# state of its own, so that the machine's lists stay as they are.
fetch_sources() (
    ! ls -d "${PORT_SOURCES[@]/#/$1/}" >/dev/null 2>&1 || return 0
    echo "Fetching the libraries' sources..." >&2
    local apt=$1.partial list name archive part
    rm -rf "$apt" "$1"
    mkdir -p "$apt"/{sources.d,lists/partial,cache,unpacked}
    cd "$apt"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ ! -f $list ]] ||
            sed -E '/^\s*deb-src\s/d; s/^\s*deb\s/deb-src /; s/^Types:.*/Types: deb-src/I' "$list" \
                >"sources.d/${list//\//_}"
    done
    cat >apt.conf <<END
#clear APT::Update;
Dir::Etc::SourceList "/dev/null";
Dir::Etc::SourceParts "$apt/sources.d";
Dir::State::Lists "$apt/lists";
Dir::Cache "$apt/cache";
END
    # One stale source among many is no reason to stop.
    apt-get -c apt.conf -qq update >&2 || true
    # Not the authors' signatures, which a mirror may lack: apt checks Debian's.
    apt-get -c apt.conf -qq source --tar-only "${PORT_SOURCES[@]}" >&2
    apt-get -c apt.conf -qq source --diff-only "${PORT_SOURCES[@]}" >&2
    for name in "${PORT_SOURCES[@]}"; do
        for archive in "$name"_*.orig*.tar.*; do
            # NAME.orig-PART.tar goes in a folder of that name.
            part=${archive#*.orig}
            part=${part%.tar.*}
            mkdir -p "unpacked/$name/${part#-}"
            tar -xf "$archive" -C "unpacked/$name/${part#-}" --strip-components=1 --no-same-owner
        done
        tar -xf "$name"_*.debian.tar.* -C "unpacked/$name" --no-same-owner
        dpkg-source -q --before-build "unpacked/$name" >/dev/null
    done
    mv unpacked "$1"
    rm -rf "$apt"
)

# configure_port FOLDER TOOLCHAIN_FILE [CMAKE_OPTION]...
# Builds the libraries into FOLDER/ports/prefix, with their licences in its licenses/, and
# configures the game in FOLDER to find those and no others. Both paths are absolute.
configure_port() {
    local ports=$1/ports
    fetch_sources "$ports/sources"
    [[ -d $ports/prefix ]] || echo "Building the libraries..." >&2
    cmake -S cmake/ports -B "$ports/build" -DCMAKE_TOOLCHAIN_FILE="$2" -DSOURCES="$ports/sources" \
        -DCMAKE_INSTALL_PREFIX="$ports/prefix" >/dev/null
    cmake --build "$ports/build" --parallel "$(cores)" --target install >/dev/null

    cat >"$ports/pkg-config" <<'END'
#!/bin/sh
PKG_CONFIG_LIBDIR=${0%/*}/prefix/lib/pkgconfig PKG_CONFIG_PATH= exec pkg-config "$@"
END
    chmod +x "$ports/pkg-config"
    cmake -S . -B "$1" -DCMAKE_TOOLCHAIN_FILE="$2" -DCMAKE_FIND_ROOT_PATH="$ports/prefix" \
        -DCMAKE_PREFIX_PATH="$ports/prefix" -DPKG_CONFIG_EXECUTABLE="$ports/pkg-config" \
        --no-warn-unused-cli "${@:3}" >/dev/null
}
