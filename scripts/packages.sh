# The packages that the scripts need, and how to get them. Sourced, not run.

GAME_PACKAGES=(gcc make cmake pkg-config gettext libc6-dev libsdl2-dev libsdl2-image-dev
    libsdl2-ttf-dev libvorbis-dev libmpg123-dev libcsv-dev fonts-league-spartan fonts-nanum
    libvips-dev librsvg2-dev webp-pixbuf-loader libwebp-dev libgif-dev libminizip-dev libexpat1-dev
    libwayland-dev libx11-dev)
TEST_PACKAGES=(libcmocka-dev libpixman-1-dev libzip-dev g++ xvfb xauth xdotool openbox wmctrl libgl1 libgl1-mesa-dri
    fontconfig git dpkg-dev file appstream desktop-file-utils groff-base locales imagemagick webp libxml2-utils)
DESKTOP_PACKAGES=(sway libegl1 libgles2 pulseaudio pulseaudio-utils x11-utils x11-xkb-utils)
LINT_PACKAGES=(clang-format clang-tidy libxtst-dev libxres-dev mingw-w64-x86-64-dev)
FUZZ_PACKAGES=(libzip-dev clang libclang-rt-dev libcmocka-dev)
BENCH_PACKAGES=(libcmocka-dev libxtst-dev libxres-dev xvfb openbox dbus-daemon pulseaudio)
CROSS_PACKAGES=(clang gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)
WINDOWS_PACKAGES=(gcc-mingw-w64-x86-64-win32 librsvg2-bin icoutils zip)
WINE_PACKAGES=(wine wine64 gcc libc6-dev libcsv-dev unzip xvfb xdotool openbox wmctrl imagemagick
    locales libgl1 libgl1-mesa-dri)
WEB_PACKAGES=(emscripten python3-fonttools)

# Installs those that are missing, on Debian and Ubuntu. Elsewhere it can only name them.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. Install your system's equivalents of:" >&2
        echo "  $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One stale source among many is no reason to stop.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}
