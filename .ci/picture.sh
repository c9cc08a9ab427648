#!/bin/sh
# usage: picture.sh GAME OUTPUT.gif   (`make picture` runs it)
# Films the bot at each mode in an 80x24 Xfce Terminal, with the glyphs that the game picks itself.
# On Debian 13 those are octants.
set -eu
. tests/terminals/x11.sh
game=$(realpath "$1")
output=$2
frames_per_mode=60
work=$(mktemp -d)
trap 'stop_x; rm -rf "$work"' EXIT

frame=1000
# film MODE SEED SECONDS-BEFORE-FILMING
film() {
  start_x 802x458
  open_window dbus-run-session xfce4-terminal --disable-server --hide-menubar --hide-scrollbar \
    --font 'DejaVu Sans Mono 12' --geometry 80x24 -x "$game" --demo --sound off --mode "$1" --seed "$2"
  sleep "$3"
  last=$((frame + frames_per_mode))
  while [ $frame -lt $last ]; do
    cp "$work/Xvfb_screen0" "$work/$frame.xwd"
    frame=$((frame + 1))
    sleep 0.057
  done
  stop_x
}

film classic 4 11
film remix 3 46
film remix 3 100
film swarm 4 70
film arcade 4 28
# A few at a time, to stay within ImageMagick's default memory limit.
for batch in $(ls "$work" | sed -n 's/^\([0-9][0-9][0-9]\)[0-9]\.xwd$/\1/p' | uniq); do
  convert -delay 6 "$work/$batch"?.xwd -layers Optimize "$work/$batch.gif"
done
convert "$work"/???.gif -loop 0 "$output"
