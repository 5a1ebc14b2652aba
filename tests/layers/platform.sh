#!/usr/bin/env bash
# Outside each system's own file in platform/, no code knows the operating system. The motion
# library stands alone, and check.sh holds it to memory and maths.
set -euo pipefail
[[ -f platform/posix.c ]]
search() { grep -rnE --include='*.[ch]' --exclude={posix,child_posix,windows,child_windows,threads}.c --exclude-dir=motion "$1" .; }

standard='assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|string|time'
libraries='SDL\w*|csv|expat|unzip|getopt|mpg123|gemreel/\w+|[a-z]+intrin|arm_neon'
libraries+='|wayland-client|gif_lib|vorbis/vorbisfile|webp/encode|cairo|librsvg/rsvg|vips/vips'
systems='\b(_WIN(32|64)|__APPLE__|__linux__|__unix__|__EMSCRIPTEN__|_[A-Z_]+_SOURCE)\b'
calls='\b(getenv|(SDL_)?setenv|putenv|signal|setlocale|SDL_GetPlatform)\(|"/(dev|proc)/'
found=$(search '#include <' | grep -vE "<($standard|$libraries)\.h>" || true; search "$systems|$calls" || true)
[[ -z $found ]] || { echo "$found" && exit 1; }
