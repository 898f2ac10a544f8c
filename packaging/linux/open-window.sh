#!/bin/sh
# Starts Electron on Linux, with Chromium's sandbox wherever the system allows it: open-window.sh BINARY [ARGUMENT…]
binary=$1
shift
unset ELECTRON_RUN_AS_NODE

# The XDG specification calls a relative path invalid, but Chromium and GTK would use it.
for name in XDG_CONFIG_HOME XDG_CACHE_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_RUNTIME_DIR; do
  case $(printenv "$name") in
    /*) ;;
    *) unset "$name" ;;
  esac
done

# Under a locale that is not UTF-8, or not installed, Chromium cannot read from a path with an umlaut.
if [ "$(locale charmap 2>&1)" != UTF-8 ]; then
  LANGUAGE=${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-en}}}}
  export LANGUAGE LC_ALL=C.UTF-8
fi

is_sandbox_forbidden() {
  # User namespaces are the usual way, and quick to try.
  case " $* " in
    *' --disable-namespace-sandbox '*) ;;
    *) unshare -Ur true 2>/dev/null && return 1 ;;
  esac
  # There are other ways, so Chromium has the last word. It aborts before any of our code if it finds none.
  # shellcheck disable=SC3045 # dash, bash and BusyBox all have it
  { (ulimit -c 0 && exec "$binary" --exit-at-once "$@") || :; } 2>&1 | grep -Eqi '(FATAL|Check failed).*(sandbox|zygote|namespace)'
}

# Chromium reserves hundreds of gigabytes of addresses, and dies without a word where it may not.
lacks_addresses() {
  # shellcheck disable=SC3045
  [ "$(ulimit -v)" != unlimited ] && ! (ulimit -c 0 && "$binary" --exit-at-once --no-sandbox "$@") >/dev/null 2>&1
}

sandbox() {
  lacks_addresses "$@" && echo cramped && return
  case " $* " in
    *' --no-sandbox '*) echo unsandboxed ;;
    *) if [ "$(id -u)" = 0 ]; then echo root; elif is_sandbox_forbidden "$@"; then echo forbidden; else echo sandboxed; fi ;;
  esac
}

# "spieltisch doctor" asks this way.
case " $* " in
  *' --tell-sandbox '*) sandbox "$@" && exit ;;
esac

if [ -z "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
  echo 'There is no display to open the window on. "spieltisch --help" lists the commands that need none.' >&2
  exit 1
fi

case $(sandbox "$@") in
  cramped)
    echo 'The window cannot open under this limit on address space. Lift it with "ulimit -v unlimited", or ask an administrator to.' >&2
    exit 1
    ;;
  root)
    echo 'Chromium does not sandbox root, so Spieltisch starts without the sandbox. Start it as another user to have it.' >&2
    set -- --no-sandbox "$@"
    ;;
  forbidden) set -- --no-sandbox --sandbox-forbidden "$@" ;;
esac
exec "$binary" "$@"
