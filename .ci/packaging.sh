#!/bin/sh
# The tarball, the package and `make install` each give a game and a manual that work on their own.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
expected=$(build/invaders --simulate 2000 --seed 1)

# check PREFIX
check() {
  [ "$(cd / && "$1/bin/invaders" --simulate 2000 --seed 1)" = "$expected" ]
  for page in man6/invaders.6 man6/invaders-hosting.6 man5/invaders-files.5; do
    mandoc "$1/share/man/$page"* | grep -q INVADERS
  done
  echo "works: ${1#"$work"}"
}

make -s dist deb >/dev/null
dpkg-deb --field build/invaders_*.deb Depends | grep libncursesw | grep libportaudio | grep -v libstdc++
dpkg-deb --extract build/invaders_*.deb "$work/package"
check "$work/package/usr"

tar -xzf build/invaders-*.tar.gz -C "$work"
# debian13.sh compiles the tarball.
install -D build/invaders "$(echo "$work"/invaders-*)/build/invaders"
make -s -C "$work"/invaders-* -o build/invaders install DESTDIR="$work/a stage" PREFIX=/opt/games >/dev/null
rm -r "$work"/invaders-*
check "$work/a stage/opt/games"

make -s uninstall DESTDIR="$work/a stage" PREFIX=/opt/games
[ -z "$(find "$work/a stage" -type f)" ]
