#!/bin/sh
# Removes what install.sh made. Saved games and settings stay.
set -eu
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=places.sh
. "$here/resources/places.sh"

if is_our_command; then rm "$command"; fi
rm -f "$entry" "$icon" "$file_type"
remove "$copy"
remove "$(xdg "${XDG_CACHE_HOME-}" .cache)/spieltisch"
refresh_menus

for profile in "$HOME/.bash_profile" "$HOME/.bash_login" "$HOME/.profile"; do
  grep -qsxF "$path_line" "$profile" || continue
  rest=$(grep -vxF "$path_line" "$profile" || :)
  printf '%s\n' "$rest" >"$profile"
done
echo "Spieltisch is removed. Your games and settings are still in $(xdg "${XDG_CONFIG_HOME-}" .config)/spieltisch."
