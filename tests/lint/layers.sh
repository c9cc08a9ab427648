#!/bin/sh
# Fails on an include that goes against the table in src/README.md.
status=0

# allow FOLDER OTHER-FOLDERS...
allow() {
  folder=$1
  pattern=$(echo "$@" | tr ' ' '|')
  if grep -rn '#include "' "include/invaders/$folder" "src/$folder" | grep -Ev "\"invaders/($pattern)/"; then
    status=1
  fi
}

allow base
allow game base
allow bot base game
allow input base game bot
allow render base game
allow display base game input render
allow sound base game
allow store base game
allow live base game store
allow options base game input render display sound store
allow play base game input bot render sound store live options
allow screens base game input render display sound store live options play
allow engine base display screens
allow platform base game input render display sound store live options

# Only platform touches the system: the rest includes no C or POSIX header, file stream or thread.
if grep -rnE '#include <(.*\.h|fstream|filesystem|thread|csignal|ctime|random)>|_clock::now' include src \
  --include='*pp' | grep -v '^[a-z/]*/platform/'; then
  status=1
fi

[ $status = 0 ] || echo "The includes above break the layering." >&2
exit $status
