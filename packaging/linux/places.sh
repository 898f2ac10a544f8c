# What install.sh and uninstall.sh share.
# shellcheck shell=sh disable=SC2034,SC2016

# The XDG specification calls a relative path invalid: xdg VALUE FOLDER-IN-HOME
xdg() {
  case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$HOME/$2" ;;
  esac
}

data=$(xdg "${XDG_DATA_HOME-}" .local/share)
copy=$data/spieltisch-program
command=$HOME/.local/bin/spieltisch
entry=$data/applications/spieltisch.desktop
icon=$data/icons/hicolor/scalable/apps/spieltisch.svg
file_type=$data/mime/packages/spieltisch.xml
path_line='export PATH="$HOME/.local/bin:$PATH" # for Spieltisch'

fail() {
  echo "$1" >&2
  exit 1
}

# A link whose program is gone counts, so that one can install again after moving the folder.
is_our_command() {
  [ -L "$command" ] && { [ ! -e "$command" ] || [ -f "$(readlink -f "$command")-bin" ]; }
}

# A record that somebody saved into the folder is moved to the home folder first.
remove() {
  [ -d "$1" ] || return 0
  find "$1" -type d -exec chmod u+w {} +
  [ "$1" = "$copy.new" ] || find "$1" -name '*.spieltisch' -exec mv -v --backup=numbered -t "$HOME" {} +
  rm -rf "$1"
}

# Desktops that lack these tools read the folders themselves.
refresh_menus() {
  update-mime-database "$data/mime" 2>/dev/null || :
  update-desktop-database "$data/applications" 2>/dev/null || :
}
