#!/bin/sh
# usage: FILES=... run.sh COMPILER-FLAGS...   (`make lint` supplies them)
set -eu
jobs=$(getconf _NPROCESSORS_ONLN)

echo "== format, layers, manual"
find include src tests -name '*.[ch]pp' -exec clang-format-22 --dry-run --Werror {} +
sh tests/lint/layers.sh
mandoc -T lint man/*.[56]
# mdoc takes a word such as "In" or "No" for a macro, and drops it without a warning.
if grep -nE '^\.It( .* Ta)? [A-Z][a-z] ' man/*.[56] | grep -vE '(It|Ta) (Ar|Cm|Ev|Fl|Ic|Li|Pa|Sy) '; then exit 1; fi

# strict COMPILER OPTIMISATION
strict() {
  name=${1#*/}
  echo "== warnings as errors under $name"
  $MAKE -s -j"$jobs" BUILD="$BUILD/strict-$name" CXX="$1" CXXFLAGS="$2 -Werror" \
    "$BUILD/strict-$name/invaders" >/dev/null
}
# Some of GCC's warnings come from its optimiser.
strict g++ -O2
strict .ci/clang++ -O0

echo "== clang-tidy"
# The bound on paths keeps the analyzer to minutes.
set -- "$@" --gcc-install-dir="$(dirname "$(g++ -print-libgcc-file-name)")" \
  -Xclang -analyzer-config -Xclang max-nodes="${ANALYZER_NODES:-30000}"
ls -S $FILES | xargs -P "$jobs" -I FILE sh -c \
  'out=$(clang-tidy-22 --quiet --config-file=.clang-tidy "$0" -- "$@" 2>&1) || { echo "$out"; exit 1; }' FILE "$@"
