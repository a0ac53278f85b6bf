# shellcheck shell=bash disable=SC2154  # A trial sets `root`.
# What both trials share: a Debian system in a container that poses as a Pi. Only the Pi's own commands and packages
# are stood in for.

PROJECT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1
NSPAWN=(systemd-nspawn --quiet --register=no --keep-unit --console=pipe)
container=

check() {
    local log
    log=$(mktemp)
    if eval "$2" >"$log" 2>&1; then echo "ok: $1" && rm "$log"; else echo "FAILED: $1" && cat "$log" && give_up; fi
}

give_up() {
    if [[ ${container-} ]]; then inside journalctl --boot --lines 60 --no-pager; fi
    exit 1
}

within() {
    local end=$((SECONDS + $1))
    until eval "${*:2}"; do
        ((SECONDS < end)) || return 1
        sleep 0.3
    done
}

make_system() {
    [[ ! -d $2 ]] || return 0
    mkdir -p "$(dirname "$2")"
    debootstrap --variant=minbase --include=systemd-sysv,dbus,ca-certificates,sudo,python3,curl "$1" "$2.new"
    mv "$2.new" "$2"
}

# Both run a command or one of the trial's functions: in the system while it is off, and while it runs.
unbooted() { "${NSPAWN[@]}" --directory "$root" bash -euo pipefail -c "$(declare -f); $*"; }
inside() {
    nsenter --target "$(init_pid)" --all env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 \
        bash -euo pipefail -c "$(declare -f); $*"
}

has_ended() { ! kill -0 "$container" 2>/dev/null; }
init_pid() { pgrep --parent "$container" --exact systemd; }

start_container() {
    "${NSPAWN[@]}" --boot --directory "$root" "$@" </dev/null >>"$root.log" 2>&1 &
    container=$!
    within 60 'has_ended || inside systemctl is-active --quiet basic.target' 2>/dev/null
}

pull_the_plug() {
    [[ $container ]] || return 0
    kill -KILL "$(init_pid)" 2>/dev/null || true
    wait "$container" || true
    container=
}

pose_as_a_pi() {
    cp -r "$PROJECT/simulation" "$root/usr/lib/python3/dist-packages"
    # The container trusts whom this computer trusts.
    cp /etc/ssl/certs/ca-certificates.crt "$root/etc/trusted.crt"
    printf '[global]\ncert = /etc/trusted.crt\n' >"$root/etc/pip.conf"
    unbooted add_stand_ins >/dev/null
}

add_stand_ins() {
    local name
    for name in spi i2c gpio; do groupadd --system $name; done
    mkdir -p /boot/firmware
    printf '#!/bin/sh\necho "$*" >>/var/log/raspi-config.log\n' >/usr/bin/raspi-config
    chmod +x /usr/bin/raspi-config
    for name in python3-lgpio python3-rpi-lgpio; do
        mkdir -p /tmp/$name/DEBIAN
        printf 'Package: %s\nVersion: 1\nArchitecture: all\nMaintainer: none\nDescription: empty\n' $name \
            >/tmp/$name/DEBIAN/control
        dpkg-deb --build /tmp/$name && dpkg --install /tmp/$name.deb
    done
    systemctl --quiet mask apt-daily.timer apt-daily-upgrade.timer
    # In place of lgpio and the kernel's devices, whatever uses the parts gets the models of simulation/chips.
    cat >/usr/lib/python3/dist-packages/plug_in.py <<END
import errno, os
from simulation.chips import board, clock, kernel
pi = board.Board(clock.RealClock())
if os.path.exists("/run/reboot-required"):
    pi.bus_errors = {"spi": errno.ENOENT}
kernel.connect(pi)
END
    echo 'import sys; {"run", "doctor", "boot_drive.progress"} & {*sys.orig_argv[2:3]} and __import__("plug_in")' \
        >/usr/lib/python3/dist-packages/plug_in.pth
    # One voice is enough to try the unit.
    install -D -m 644 /dev/stdin /etc/systemd/system/stubborn-donkey-voice.service.d/english.conf <<END
[Service]
Environment=SSL_CERT_FILE=/etc/trusted.crt
ExecStart=
ExecStart=/opt/stubborn-donkey/bin/stubborn-donkey voice prepare en
END
}
