#!/bin/sh
# usage: deb.sh BUILD VERSION   (`make deb` runs it)
set -eu
umask 022
build=$(cd "$1" && pwd)
version=$2
stage=$build/deb
root=$stage/debian/invaders

rm -rf "$stage"
$MAKE -s install PREFIX=/usr DESTDIR="$root"
install "$build/invaders-portable" "$root/usr/bin/invaders"
strip --remove-section=.comment "$root/usr/bin/invaders"
gzip -9n "$root"/usr/share/man/man?/*

# dpkg-shlibdeps wants to be in a source package.
mkdir "$root/DEBIAN"
: >"$stage/debian/control"
libraries=$(cd "$stage" && dpkg-shlibdeps -O debian/invaders/usr/bin/invaders | sed 's/^shlibs:Depends=//')
[ -n "$libraries" ]

name=${DEBFULLNAME:-$(git config user.name 2>/dev/null || id -un)}
email=${DEBEMAIL:-$(git config user.email 2>/dev/null || echo "$(id -un)@$(uname -n)")}
cat >"$root/DEBIAN/control" <<END
Package: invaders
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $name <$email>
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: $libraries
Recommends: libasound2-plugins
Section: games
Priority: optional
Description: Space Invaders in a terminal
 Four modes in colour half-block pixels, with synthesized sound.
 It is made to be played over SSH, also on a slow link.
END
dpkg-deb --root-owner-group --build "$root" "$build"
