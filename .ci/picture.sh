#!/bin/sh
# usage: picture.sh GAME OUTPUT.gif   (`make picture` runs it)
# Films the bot at each mode in an 80x24 xterm, off the frame buffer of a private X server.
set -eu
game=$1
output=$2
frames_per_mode=70
work=$(mktemp -d)
server=
trap 'kill $server; wait; rm -rf "$work"' EXIT

Xvfb -displayfd 3 -noreset -fbdir "$work" -screen 0 724x436x24 -nocursor 3>"$work/display" 2>/dev/null &
server=$!
until [ -s "$work/display" ]; do sleep 0.1; done

frame=1000
# film MODE SECONDS-BEFORE-FILMING
film() {
  DISPLAY=:$(cat "$work/display") LC_ALL=C.UTF-8 HOME=$work XDG_DATA_HOME= XDG_CONFIG_HOME= \
    xterm -tn xterm-256color -bg black -bw 0 -geometry 80x24 -xrm '*renderFont: false' \
    -fn -misc-fixed-medium-r-normal--18-120-100-100-c-90-iso10646-1 \
    -e "$game" --demo --sound off --seed 4 --mode "$1" &
  terminal=$!
  sleep "$2"
  last=$((frame + frames_per_mode))
  while [ $frame -lt $last ]; do
    cp "$work/Xvfb_screen0" "$work/$frame.xwd"
    frame=$((frame + 1))
    sleep 0.057
  done
  kill $terminal
  wait $terminal || true
}

film classic 2
film remix 44
film swarm 125
film arcade 28
# A few at a time, to stay within ImageMagick's default memory limit.
for batch in $(ls "$work" | sed -n 's/^\([0-9][0-9][0-9]\)[0-9]\.xwd$/\1/p' | uniq); do
  convert -delay 6 "$work/$batch"?.xwd -layers Optimize "$work/$batch.gif"
done
convert "$work"/???.gif -loop 0 "$output"
