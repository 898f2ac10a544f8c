#!/bin/sh
# Installs Spieltisch for this user alone: a menu entry, the icon, the file type and the command.
# The program is copied to the home folder. With --here it stays where it is, which spares a small quota.
set -eu
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=places.sh
. "$here/resources/places.sh"

case ${1-} in
  '') program=$copy ;;
  --here) program=$here ;;
  *) fail "Unknown argument: $1. The only one is --here." ;;
esac
if { [ -e "$command" ] || [ -L "$command" ]; } && ! is_our_command; then
  fail "$command is there already, and is not ours. Move it away, and try again."
fi

if [ "$(readlink -f "$program" || :)" != "$here" ]; then
  # An installed copy is replaced only by a whole one.
  remove "$copy.new"
  if ! { mkdir -p "$copy.new" && cp -R "$here/." "$copy.new" && chmod -R u+w "$copy.new"; }; then
    remove "$copy.new"
    fail "The program ($(du -sh "$here" | cut -f1)) could not be copied to $copy. With --here it stays where it is."
  fi
  remove "$copy"
  mv "$copy.new" "$copy"
fi

mkdir -p "$(dirname "$command")" "$(dirname "$entry")" "$(dirname "$icon")" "$(dirname "$file_type")"
ln -sfn "$program/spieltisch" "$command"
cat "$here/resources/spieltisch.svg" >"$icon"
cat "$here/resources/spieltisch.xml" >"$file_type"
# A desktop entry escapes twice: for its quotes, and as a value.
quoted=$(printf '%s' "$command" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
  grep -v '^Exec=' "$here/resources/spieltisch.desktop"
  printf 'Exec="%s" %%f\n' "$quoted"
} >"$entry"
refresh_menus

echo "Spieltisch is installed, and in your menu. The manual is $program/manual.pdf."
case :$PATH: in
  *:"$(dirname "$command")":*) ;;
  *)
    # Bash reads only the first of these that is there.
    for profile in "$HOME/.bash_profile" "$HOME/.bash_login" "$HOME/.profile"; do [ -f "$profile" ] && break; done
    grep -qsF "$path_line" "$profile" || printf '\n%s\n' "$path_line" >>"$profile"
    echo "From your next login the command is \"spieltisch\" (a line in $profile sees to that). Until then: $command"
    ;;
esac
echo "To remove it: $program/uninstall.sh"
