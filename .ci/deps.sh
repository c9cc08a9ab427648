#!/bin/sh
# usage: deps.sh check|install GROUP...
# Finds which packages of the groups (game, test, rig, deb, picture, terminals, cross, ci) are
# missing, and names or installs them.
set -eu

action=$1
shift
: "${CXX:=c++}" "${PKG_CONFIG:=pkg-config}"

has() { command -v "$1" >/dev/null 2>&1 || [ -x "/usr/sbin/$1" ]; }
library() { eval "$PKG_CONFIG --exists $1" 2>/dev/null; }
debian() { dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'; }

missing=
# need APT-NAME BREW-NAME PROBE...
need() {
  name=$1
  if ! has apt-get && has brew; then name=$2; fi
  shift 2
  "$@" || missing="$missing $name"
}

need_debian() {
  for package; do need "$package" "$package" debian "$package"; done
}

find_missing() {
  missing=
  for group; do
    case $group in
    game)
      case $CXX in
      *clang*) need clang llvm has "${CXX%% *}" ;;
      *) need g++ gcc has "${CXX%% *}" ;;
      esac
      need pkg-config pkg-config has "${PKG_CONFIG##* }"
      need libncurses-dev ncurses library ncursesw
      need portaudio19-dev portaudio library portaudio-2.0
      ;;
    test) need catch2 catch2 library catch2 ;;
    rig) need libvterm-dev libvterm library vterm ;;
    deb) need_debian dpkg-dev ;;
    picture) need_debian xvfb xterm xfonts-base fonts-dejavu-core imagemagick xdotool ;;
    terminals) need_debian xfce4-terminal dbus kitty libgl1-mesa-dri konsole pterm rxvt-unicode tmux screen ;;
    cross) need_debian qemu-user ;;
    ci)
      need_debian make clang-22 clang-format-22 clang-tidy-22 libclang-rt-22-dev llvm-22 mandoc \
        pulseaudio pulseaudio-utils libasound2-plugins openssh-server openssh-client libnss-wrapper tmux \
        pipewire pipewire-pulse wireplumber debootstrap ncurses-term
      ;;
    esac
  done
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
  [ -n "$missing" ] || return 0
  echo "Installing:$missing"
  if has apt-get; then
    # One broken source fails the update, while the packages may well be there.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
  elif has brew; then
    brew install $missing
  else
    echo "Neither apt nor Homebrew is here. Install your system's packages for:$missing" >&2
    exit 1
  fi
}

find_missing "$@"
if [ "$action" = install ]; then
  install_missing
elif [ -n "$missing" ]; then
  case $1 in
  game | test) cure="make deps" ;;
  *) cure="sh .ci/deps.sh install $*" ;;
  esac
  echo "Missing:$missing. Run '$cure' to install what is missing." >&2
  exit 1
fi
