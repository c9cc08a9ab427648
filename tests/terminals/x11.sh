# For scripts that play in a real terminal: a private X server, one window on it, and screenshots.
# The caller sets $work to a scratch folder, and calls stop_x at its end.

x_server=
window_process=

# start_x WIDTHxHEIGHT
start_x() {
  rm -f "$work/display"
  Xvfb -displayfd 3 -noreset -nocursor -fbdir "$work" -screen 0 "$1x24" 3>"$work/display" 2>/dev/null &
  x_server=$!
  await "the X server" test -s "$work/display"
  DISPLAY=:$(cat "$work/display")
  export DISPLAY
}

stop_x() {
  kill $window_process $x_server 2>/dev/null || true
  wait $window_process $x_server 2>/dev/null || true
  window_process= x_server=
}

# await WHAT COMMAND...: runs the command until it succeeds, for a minute at most.
await() {
  what=$1
  shift
  deadline=$(($(date +%s) + 60))
  until "$@"; do
    [ "$(date +%s)" -lt $deadline ] || { echo "gave up waiting for $what" >&2; return 1; }
    sleep 0.1
  done
}

find_window() {
  window=$(xdotool search --onlyvisible --maxdepth 1 --name '.' 2>/dev/null | tail -n 1)
  [ -n "$window" ]
}

# open_window COMMAND...: starts a terminal with a private HOME, and gives it the keyboard.
open_window() {
  env -i PATH="$PATH" DISPLAY="$DISPLAY" HOME="$work" XDG_RUNTIME_DIR="$work" LANG=C.UTF-8 \
    SHELL=/bin/sh NO_AT_BRIDGE=1 "$@" >"$work/terminal.log" 2>&1 &
  window_process=$!
  await "a window" find_window || { cat "$work/terminal.log" >&2; return 1; }
  xdotool windowmove "$window" 0 0 windowfocus "$window" mousemove 200 100
}

# screenshot FILE
screenshot() {
  size=$(xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p')
  convert "xwd:$work/Xvfb_screen0" -crop "$size+0+0" +repage -define png:compression-level=1 "$1"
}

# differing_pixels FILE FILE
differing_pixels() {
  compare -metric AE "$1" "$2" null: 2>&1 || true
}

is_still() {
  screenshot "$work/earlier.png"
  sleep 0.5
  screenshot "$1"
  [ "$(differing_pixels "$work/earlier.png" "$1")" = 0 ]
}

# still_screenshot FILE: once nothing changes any more.
still_screenshot() {
  await "a still picture" is_still "$1"
}
