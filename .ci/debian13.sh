#!/bin/sh
# Makes a minimal Debian 13 with GCC 16, runs the README's commands there on the tarball, and plays
# to a score: first as a user with sudo, then as root. It needs root.
set -eu
work=$(mktemp -d)
root=$work/root
tmux="tmux -u -f /dev/null -S $work/tmux"
trap '$tmux kill-server 2>/dev/null || true; rm -rf "$work"' EXIT

mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
debootstrap --variant=minbase --include=make,sudo trixie "$root" "$mirror" >"$work/log" 2>&1 ||
  { tail "$work/log"; exit 1; }
cp -L /etc/resolv.conf /etc/hosts "$root/etc/"
apt-config dump Acquire::http >"$root/etc/apt/apt.conf.d/host"
chroot "$root" useradd --create-home --shell /bin/sh player
echo 'player ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/player"

# Debian 13's own GCC is 14. conda-forge's must be at the same path inside as outside.
gcc=$(sh .ci/conda.sh "$work" gxx=16)
mkdir -p "$root$gcc"
printf '#!/bin/sh\nexec %s/bin/g++ --sysroot=/ "$@"\n' "$gcc" >"$root/usr/local/bin/g++"
chmod 755 "$root/usr/local/bin/g++"

mkdir "$root/invaders"
make -s dist BUILD="$work" >/dev/null
tar -xzf "$work"/invaders-*.tar.gz --strip-components=1 -C "$root/invaders"
chroot "$root" chown -R player /invaders

# usage: enter USER COMMAND. The mounts end with the command.
cat >"$work/enter" <<END
exec unshare --mount sh -c 'mount --rbind /dev $root/dev && mount -t proc proc $root/proc &&
  mount --bind $gcc $root$gcc &&
  exec chroot $root su - "\$0" -c "cd /invaders && \$1"' "\$1" "\$2"
END

readme_command() { sed -n "s/^\(make [a-z ]*$1\)  *#.*/\1/p" README.md; }

await() {
  for _ in $(seq 6000); do
    $tmux capture-pane -p >"$work/screen"
    if grep -Eq "$1" "$work/screen"; then return; fi
    if grep -q '^status ' "$work/screen"; then break; fi
    sleep 0.1
  done
  cat "$work/screen"
  echo "The screen never showed: $1" >&2
  exit 1
}

for user in player root; do
  $tmux new -d -x 80 -y 24 "sh $work/enter $user '$(readme_command run)'; echo status \$?; read end"
  await QUIT
  $tmux send-keys Space f
  await 'SCORE [1-9]'
  echo "$user: $(readme_command run): $($tmux capture-pane -p | head -n 1 | tr -s ' ')"
  $tmux send-keys C-c
  await '^status 0'
  $tmux send-keys Enter
  while $tmux has-session 2>/dev/null; do sleep 0.1; done

  sh "$work/enter" $user "$(readme_command test)" >"$work/log" 2>&1 || { tail -n 40 "$work/log"; exit 1; }
  echo "$user: $(readme_command test): $(grep 'All tests passed' "$work/log")"
done
