#!/bin/sh
# usage: cross.sh BUILD [quick]   (`make cross` runs it)
# Compiles all of src for other systems, and compares the games of a 32-bit ARM with this build's.
# `quick` compiles only the files with system headers for FreeBSD and musl, whose C++ library is
# that of macOS.
set -eu
build=$1
jobs=$(getconf _NPROCESSORS_ONLN)
zig=$(sh .ci/conda.sh "$build" zig=0.15)/bin/zig

# Only these come from this system. They are the same on the others.
headers=$build/cross/include
mkdir -p "$headers"
for name in curses term unctrl ncurses_dll portaudio; do cp -p "/usr/include/$name.h" "$headers"; done

# cross NAME COMPILER GOAL [VARIABLE=VALUE...]
cross() {
  name=$1 compiler=$2 goal=$3
  shift 3
  $MAKE -s -k -j"$jobs" BUILD="$build/cross/$name" CXX="$compiler" PKG_CONFIG=true \
    CPPFLAGS="-isystem $headers" CXXFLAGS='-O0 -g0 -Werror' "$@" "$goal" >/dev/null
  echo "compiles for $name"
}

cross aarch64-macos "$zig c++ -target aarch64-macos" objects UNITY=
[ "${2:-}" = quick ] && pattern='#include <.*\.h>' || pattern=.
for target in x86_64-freebsd x86_64-linux-musl; do
  cross $target "$zig c++ -target $target" objects "SOURCES=$(grep -rl --include='*.cpp' "$pattern" src | xargs)"
done

# As 32-bit Raspberry Pi OS builds it. --simulate calls neither ncurses nor PortAudio, so they are
# left unresolved; atomics that ARMv6 lacks must not be.
cross armv6 'arm-linux-gnueabihf-g++ -march=armv6+fp -marm -Wno-psabi' all CXXFLAGS='-O2 -Werror' \
  LDFLAGS='-static -Wl,--unresolved-symbols=ignore-all,--no-warnings'
if arm-linux-gnueabihf-nm -u $(find "$build/cross/armv6/obj" -name '*.o') | grep __atomic; then exit 1; fi

for mode in classic swarm remix arcade; do
  set -- --simulate 100000 --seed 1 --mode $mode
  on_arm=$(qemu-arm "$build/cross/armv6/invaders" "$@")
  echo "on ARM: $on_arm"
  [ "$on_arm" = "$("$build/invaders" "$@")" ]
done
