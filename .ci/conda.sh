#!/bin/sh
# usage: conda.sh BUILD PACKAGE=VERSION
# Installs a package from conda-forge under BUILD, unless it is there, and prints its prefix.
set -eu
prefix=$(mkdir -p "$1" && cd "$1" && pwd)/conda/$(echo "$2" | tr = -)
if [ ! -d "$prefix/conda-meta" ]; then
  command -v micromamba >/dev/null || { echo "Install micromamba, to get $2." >&2; exit 1; }
  micromamba create -q -y -p "$prefix" -c conda-forge "$2" >&2
fi
echo "$prefix"
