#!/bin/sh
# usage: cross.sh BUILD [quick]   (`make cross` runs it)
# Compiles src for other systems, and compares the games of a 32-bit ARM with this build's.
# For macOS and FreeBSD it compiles each file alone, to find a missing #include. `quick` takes only
# the folders with system headers there, because ARM's build has the same C++ library.
set -eu
build=$1
jobs=$(getconf _NPROCESSORS_ONLN)
zig=$(sh .ci/conda.sh "$build" zig=0.15)/bin/zig

# Only these come from this system. They are the same on the others.
headers=$build/cross/include
mkdir -p "$headers"
for name in curses term unctrl ncurses_dll portaudio; do cp -p "/usr/include/$name.h" "$headers"; done

# cross 'TARGET [FLAG...]' GOAL [VARIABLE=VALUE...]
# zig turns on C++98's std::unexpected(), which hides C++23's class of that name.
cross() {
  name=${1%% *} compiler="$zig c++ -target $1" goal=$2
  shift 2
  $MAKE -s -k -j"$jobs" BUILD="$build/cross/$name" CXX="$compiler" PKG_CONFIG=true \
    CPPFLAGS="-isystem $headers -U_LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS" \
    CXXFLAGS='-O0 -g0 -Werror' "$@" "$goal" >/dev/null
  echo "$name: made $goal"
}

if [ "${2:-}" = quick ]; then unity=1 pattern='#include <.*\.h>'; else unity= pattern=.; fi
for system in aarch64-macos x86_64-freebsd; do
  cross $system objects UNITY=$unity "SOURCES=$(grep -rl --include='*.cpp' "$pattern" src | xargs)"
done

# For the first Raspberry Pi, which has no 64-bit atomics.
arm=arm-linux-musleabihf
target="$arm -mcpu=arm1176jzf_s"
cross "$target" objects
undefined=$build/cross/$arm/undefined
find "$build/cross/$arm/obj" -name '*.o' -exec nm -uj {} + >"$undefined"
if grep __atomic "$undefined"; then exit 1; fi

# --simulate calls neither ncurses nor PortAudio, so their symbols need only exist.
unused=$build/cross/$arm/unused.c
libraries=$(pkg-config --variable=libdir ncursesw)
(cd "$libraries" && nm -Dj --defined-only --without-symbol-versions libncursesw.so.6 libtinfo.so.6 libportaudio.so.2) |
  grep -Fxf "$undefined" | sed 's/.*/int &;/' | sort -u >"$unused"
cross "$target" all LDLIBS="$unused"

for mode in classic swarm remix arcade; do
  set -- --simulate 100000 --seed 1 --mode $mode
  on_arm=$(qemu-arm "$build/cross/$arm/invaders" "$@")
  echo "on ARM: $on_arm"
  [ "$on_arm" = "$("$build/invaders" "$@")" ]
done
