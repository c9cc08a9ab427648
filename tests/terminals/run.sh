#!/bin/sh
# usage: run.sh GAME FOLDER [CASE...]   (`make terminals` runs it)
# A case is TERMINAL[+GLYPHS[+COLUMNSxROWS]].
# Plays in real terminals with real key events, and leaves FOLDER/sheet.png to look at.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
. "$here/x11.sh"
game=$(realpath "$1")
out=$2
shift 2
cases=${*:-xterm xterm-bitmap xterm-dejavu xterm-light xterm-base16 xterm-solarized vte kitty konsole pterm urxvt tmux screen
  xterm+quadrant xterm+quadrant+46x19 vte+half vte+quadrant vte+sextant vte+auto+46x19 kitty+half kitty+quadrant
  kitty+sextant kitty+octant vte+octant kitty+auto+120x30 konsole+half konsole+quadrant}

# theme BACKGROUND FOREGROUND COLOUR...: as options of xterm.
theme() {
  printf -- '-bg #%s -fg #%s' "$1" "$2"
  shift 2
  number=0
  for colour; do
    printf ' -xrm *color%d:#%s' $number "$colour"
    number=$((number + 1))
  done
}

open_case() {
  set -f
  shell="env PS1=ready> sh -i"
  xterm="xterm -geometry $size"
  # Its short name, 9x18, selects the Latin-1 part alone, which has no blocks.
  bitmap_font=-misc-fixed-medium-r-normal--18-120-100-100-c-90-iso10646-1
  dark="-bg black -fg gray90"
  case $1 in
  xterm) open_window $xterm $dark -e $shell ;;
  xterm-bitmap) open_window $xterm $dark -xrm '*renderFont:false' -fn $bitmap_font -e $shell ;;
  xterm-dejavu) open_window $xterm $dark -fa 'DejaVu Sans Mono' -fs "${FONT_SIZE:-11}" -e $shell ;;
  xterm-light) open_window $xterm -bg white -fg black -e $shell ;;
  xterm-base16)
    open_window $xterm $(theme 181818 d8d8d8 181818 ab4642 a1b56c f7ca88 7cafc2 ba8baf 86c1b9 d8d8d8 \
      585858 dc9656 282828 383838 b8b8b8 e8e8e8 a16946 f8f8f8 dc9656) -e $shell ;;
  xterm-solarized)
    open_window $xterm $(theme 002b36 839496 073642 dc322f 859900 b58900 268bd2 d33682 2aa198 eee8d5 \
      002b36 cb4b16 586e75 657b83 839496 6c71c4 93a1a1 fdf6e3) -e $shell ;;
  vte) open_window dbus-run-session xfce4-terminal --disable-server --hide-menubar --geometry $size -x $shell ;;
  kitty) open_window kitty -o remember_window_size=no -o initial_window_width=${size%x*}c -o initial_window_height=${size#*x}c $shell ;;
  konsole) open_window konsole --hide-menubar --hide-tabbar -p TerminalColumns=${size%x*} -p TerminalRows=${size#*x} -e $shell ;;
  # pterm's own font has no blocks, and it fringes those that it borrows in another way at each paint.
  pterm) open_window pterm -fn server:$bitmap_font -e $shell ;;
  urxvt) open_window urxvt -geometry $size $dark -e $shell ;;
  tmux) open_window $xterm $dark -e tmux -S "$work/tmux" -f /dev/null new "env 'PS1=ready>' sh -i" \; set destroy-unattached on ;;
  screen) open_window SCREENDIR="$work/screen" $xterm $dark -e screen -c "$work/screenrc" $shell ;;
  *) fail "there is no such case" ;;
  esac
  set +f
}

fail() {
  echo "$1" >&2
  exit 1
}

enter() {
  xdotool type --delay 5 "$1"
  xdotool key Return
}

# first_x FILE COLOUR PERCENT: where a colour first comes, in that much of the picture from its foot.
first_x() {
  convert "$1" -gravity south -crop "100x$3%+0+0" +repage -fuzz 20% -fill black +opaque "$2" \
    -fill white -opaque "$2" -depth 8 txt: | sed -n '/#FFFFFF/{s/,.*//p;q;}'
}

shows_title() {
  screenshot "$work/now.png"
  [ -n "$(first_x "$work/now.png" '#ffff00' 90)" ]
}

# A box or a blank in place of a missing glyph has far less ink than a ship.
has_solid_ship() {
  [ "$(convert "$1" -gravity south -crop '100x20%+0+0' +repage -fuzz 20% -fill black +opaque '#00ffff' \
    -fill white -opaque '#00ffff' -format '%[fx:mean > 0.005]' info:)" = 1 ]
}

ship_x() {
  first_x "$1" '#00ffff' 20
}

has_shell() {
  [ -s "$work/settings-before" ] || { enter "stty -g >$work/settings-before" && sleep 0.5 && false; }
}

hold() {
  xdotool keydown "$1" sleep "$2" keyup "$1"
}

play() {
  name=$1
  IFS=+ read -r terminal glyphs size <<END
$name
END
  : "${glyphs:=auto}" "${size:=80x24}"
  echo 'autodetach off' >"$work/screenrc"
  start_x 1400x900
  open_case "$terminal"
  await "the shell" has_shell
  enter "clear; $game --glyphs $glyphs --sound off --seed 1 --autofire; echo \$? >$work/status"
  await "the title screen" shows_title
  screenshot "$out/$name-1-title.png"

  xdotool key space sleep 0.3 key p
  still_screenshot "$work/start.png"
  has_solid_ship "$work/start.png" || fail "the ship's glyphs are missing"
  xdotool key p sleep 0.2 key --delay 150 Left Left Left p
  still_screenshot "$work/moved.png"
  [ "$(ship_x "$work/moved.png")" -lt "$(ship_x "$work/start.png")" ] || fail "Left did not move the ship"

  xdotool key p
  for key in Right Left Right Left; do
    hold $key 2.5
  done
  screenshot "$out/$name-2-play.png"
  xdotool key p
  still_screenshot "$work/played.png"
  xdotool key ctrl+l
  still_screenshot "$work/redrawn.png"
  wrong=$(differing_pixels "$work/played.png" "$work/redrawn.png")
  if [ "$wrong" != 0 ]; then
    cp "$work/played.png" "$out/$name.played.png"
    compare "$work/played.png" "$work/redrawn.png" "$out/$name.wrong.png" || true
    fail "$wrong pixels differ from a redraw: see $out/$name.wrong.png"
  fi

  # From play, where the most reports are on. A click, a move or a release would spoil the command.
  xdotool key p sleep 0.2 click 1 mousemove 220 120 sleep 0.2 key ctrl+c
  await "the game's end" test -s "$work/status"
  xdotool mousemove 240 140 click 1
  enter "stty -g >$work/settings-after"
  await "the shell's answer" test -s "$work/settings-after"
  screenshot "$out/$name-3-shell.png"
  [ "$(cat "$work/status")" = 0 ] || fail "the game ended with status $(cat "$work/status")"
  cmp -s "$work/settings-before" "$work/settings-after" || fail "the terminal's settings have changed"
}

mkdir -p "$out"
rm -f "$out"/*.png
passed=0
failed=0
for name in $cases; do
  set +e
  (
    set -e
    work=$(mktemp -d)
    trap 'stop_x; rm -rf "$work"' EXIT
    play "$name"
  )
  status=$?
  set -e
  if [ $status = 0 ]; then passed=$((passed + 1)) result=ok; else failed=$((failed + 1)) result=FAILED; fi
  echo "$name: $result"
done
montage -label %t "$out"/*-[123]-*.png -tile 6x -geometry 480x320+4+4 -font DejaVu-Sans "$out/sheet.png"
echo "See $out/sheet.png"
echo "$passed passed, $failed failed"
[ $failed = 0 ]
