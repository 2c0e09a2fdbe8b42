#!/bin/sh
# Runs a command with a screen of its own, on a network that has loopback only. There table.test
# leads to loopback: browsers trust 127.0.0.1 as they do HTTPS, which hides what plain http lacks.
export DBUS_SESSION_BUS_ADDRESS=disabled: NO_AT_BRIDGE=1 GDK_BACKEND=x11 # Not the user's desktop.
exec unshare --map-root-user --net --mount sh -ec '
  ip link set lo up
  ip address add 192.0.2.1/32 dev lo # WebKit looks up no names on a computer with no address.
  mount --bind "$0" /etc/hosts
  exec xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24" "$@"
' "$(dirname "$0")/hosts" "$@"
