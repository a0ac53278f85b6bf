#!/usr/bin/env bash
# Installs, upgrades or removes the service on Raspberry Pi OS. docs/reference/install.md lists what goes where.
# A copy with Windows line ends runs itself again without them. The comment at the end of that line hides its own.
if [[ ! ${BASH_EXECUTION_STRING-} && $(<"$0") == *$'\r'* ]]; then exec bash -c "$(tr -d '\r' <"$0")" "$0" "$@"; fi #
set -euo pipefail
shopt -s nullglob
umask 022

NAME=stubborn-donkey
PROJECT=$(cd "$(dirname "$0")/.." && pwd)
# A venv cannot be moved, so each install builds its own beside this link, which points to the one in use.
VENV=/opt/$NAME
# This link follows once a version has started and stayed up, so a power cut before that loses no working version.
PROVEN=$VENV-proven
COMMAND=/usr/local/bin/$NAME
CONFIG=/etc/$NAME
DATA=/var/lib/$NAME
OWN=/var/lib/$NAME-installer
UNITS=/etc/systemd/system
BOOT_CONFIG=/boot/firmware/config.txt
MODULES=/etc/modules-load.d/$NAME.conf
FAST_I2C=dtparam=i2c_arm_baudrate=400000
REBOOT_FLAG=/run/reboot-required
# pip would need a compiler for these, or take a build that does not work on a Pi 5.
PACKAGES=(python3-venv python3-lgpio python3-rpi-lgpio python3-spidev)
SOUND_PACKAGES=(alsa-utils espeak-ng)
READER_LIBRARY=mfrc522==0.0.7

# Trixie keeps /tmp in memory, and a Zero 2 W has too little of that for pip.
export TMPDIR=/var/tmp
# Raspberry Pi OS adds piwheels to pip, and a fault there would fail the install. PyPI has all that is needed.
# The value is a space, since pip ignores an empty one.
export PIP_EXTRA_INDEX_URL=" "

dry_run=false
unattended=false
could_play=false
old_venv=
new_venv=

usage() {
    cat <<END
Usage: sudo bash systemd/install.sh [--uninstall | --roll-back] [--unattended] [--dry-run]

Installs The Stubborn Donkey as a service that starts with the Raspberry Pi.
Run again, it upgrades. Games, stickers and the config are always kept.

  --uninstall   remove the program and the service
  --roll-back   after a power cut in an upgrade, go back to the version that worked
  --unattended  show the work on the display, in place of the game
  --dry-run     print the commands and run none of them; needs no sudo
END
}

say() { printf '%s\n' "$@" >&2; }
# boot_drive/installing.py passes these two on to a parent, and boot_drive/messages.py has their translations.
step() { say "" "== $1"; }
warn() { say "!! $1"; }
fail() { say "$@" && exit 1; }

# Everything that changes the system goes through here.
run() {
    if $dry_run; then echo "would run: $*"; else "$@"; fi
}

append() { printf '%s\n' "${@:2}" >>"$1" && sync "$1"; }

require_root() {
    ((EUID == 0)) || fail "This needs sudo. Put it in front of the command."
    exec 9>"/run/$NAME-install.lock"
    flock --nonblock 9 || fail "The installer is already running. Wait for it to end."
}

require_pi() {
    local advice="Write Raspberry Pi OS Lite (64-bit) to the memory card, as docs/build.md shows."
    command -v raspi-config >/dev/null ||
        fail "This is not Raspberry Pi OS: it has no raspi-config. Run the installer on the Pi."
    [[ $(getconf LONG_BIT) == 64 ]] || fail "This is the 32-bit system. $advice"
    [[ -f $BOOT_CONFIG ]] || fail "This system is older than Bookworm: it has no $BOOT_CONFIG. $advice"
}

apt_get() {
    run env DEBIAN_FRONTEND=noninteractive apt-get --yes -o DPkg::Lock::Timeout=300 "$@"
}

# The variables also reach the environment in which pip builds. From pip 26.2 that takes the second one.
pip_install() {
    local versions=$new_venv/project/constraints.txt
    run env PIP_CONSTRAINT="$versions" PIP_BUILD_CONSTRAINT="$versions" \
        "$new_venv/bin/python" -m pip install --quiet --no-cache-dir --disable-pip-version-check "$@"
}

# A power cut leaves apt's files empty or short, and dpkg half done.
repair_apt() {
    run find /var/lib/apt/lists /var/cache/apt -type f ! -name lock -delete
    # What this cannot finish, apt fetches and unpacks again.
    run env DEBIAN_FRONTEND=noninteractive dpkg --configure --pending || true
    apt_get update
    apt_get install --fix-broken --no-install-recommends
}

install_packages() {
    step "Installing system packages"
    if [[ -e $OWN/apt-at-work ]]; then
        repair_apt
    else
        run touch "$OWN/apt-at-work"
        run sync
        apt_get update
    fi
    apt_get install --no-install-recommends "${PACKAGES[@]}" "${SOUND_PACKAGES[@]}"
    run sync
    run rm "$OWN/apt-at-work"
}

build() {
    step "Installing the program, which takes a few minutes"
    run python3 -m venv --system-site-packages "$new_venv"
    # Building writes into the project, so it gets a copy. That stays, to repair and to uninstall from.
    run mkdir "$new_venv/project"
    run cp -r --no-preserve=mode --preserve=timestamps "$PROJECT"/* "$new_venv/project"
    run find "$new_venv/project" -name '._*' -delete
    pip_install "$new_venv/project"
    pip_install --no-deps "$READER_LIBRARY"
    run install -D -m 644 -t "$new_venv/units" "$PROJECT/systemd/$NAME"*
    run find "$new_venv/units" "$new_venv/project/systemd" -type f -exec sed -i 's/\r$//' {} +
}

install_piper() {
    step "Installing the natural voice"
    pip_install "$new_venv/project[voice]" ||
        warn "The natural voice could not be installed, so the donkey speaks with a plainer one."
}

# The service and this unit never run together: starting one stops the other.
show_progress() {
    $unattended || return 0
    hide_progress
    run systemd-run --quiet --collect --unit "$NAME-progress" -p "Conflicts=$NAME.service" -p "Before=$NAME.service" \
        -p "RuntimeDirectory=$NAME-progress" -p "WorkingDirectory=/run/$NAME-progress" -p TimeoutStopSec=5 \
        "$1/bin/python" -m boot_drive.progress || true
}

hide_progress() { run systemctl stop "$NAME-progress*"; }

# Succeeds if the last line of config.txt about this parameter turns it on for every model.
is_turned_on() {
    local line section="[all]" last=
    [[ -f $BOOT_CONFIG ]] || return
    while read -r line || [[ $line ]]; do
        line=${line%$'\r'}
        case $line in
            \[*) section=$line ;;
            "dtparam=$1="*) last="$section $line" ;;
        esac
    done <"$BOOT_CONFIG"
    [[ $last == "[all] dtparam=$1=on" ]]
}

# config.txt is only appended to. raspi-config and `sed -i` replace it, and on FAT a power cut then leaves it empty.
turn_buses_on() {
    step "Turning on the pins for the reader and the display"
    local bus lines=()
    for bus in spi i2c_arm; do
        is_turned_on $bus || lines+=("dtparam=$bus=on")
    done
    grep -qsE '^dtparam=([^#]*,)?i2c(_arm|1)?_baudrate=' "$BOOT_CONFIG" || lines+=("$FAST_I2C")
    if ((${#lines[@]})); then
        # The file may end in a section for one model only.
        run append "$BOOT_CONFIG" "" "[all]" "${lines[@]}"
        run touch "$REBOOT_FLAG"
    fi
    run mkdir -p "${MODULES%/*}"
    grep -qsx i2c-dev "$MODULES" || run append "$MODULES" i2c-dev
    # This often works without a restart, and then the display can show the progress.
    [[ -e /dev/spidev0.0 ]] || run dtparam spi=on || true
    [[ -e /dev/i2c-1 ]] || { run modprobe i2c-dev && run dtparam i2c_arm=on; } || true
}

add_user_and_config() {
    step "Setting up the service"
    getent passwd "$NAME" >/dev/null ||
        run useradd --system --user-group --home-dir "$DATA" --shell /usr/sbin/nologin "$NAME"
    run usermod --append --groups spi,i2c,gpio,audio "$NAME"
    run install -D -m 644 -t "$CONFIG" "$new_venv/project/systemd/config.example.toml"
    [[ -e $CONFIG/config.toml ]] || run cp "$CONFIG/config.example.toml" "$CONFIG/config.toml"
    run install -d -o "$NAME" -g "$NAME" "$DATA"
    run sync
}

# An empty unit, as a power cut can leave of a plain copy, would turn the service off.
put_unit() {
    run cp "$1" "$UNITS/.$NAME.new"
    run sync "$UNITS/.$NAME.new"
    run mv "$UNITS/.$NAME.new" "$UNITS/${1##*/}"
}

remove_units_missing_from() {
    local unit
    for unit in "$UNITS/$NAME"*.{path,service}; do
        [[ $1 && -e $1/units/${unit##*/} ]] && continue
        run systemctl disable --quiet --now "${unit##*/}"
        run rm -f "$unit"
    done
}

switch_to() {
    local unit
    # The link must not reach the memory card before what it points to.
    run sync
    remove_units_missing_from "$1"
    run ln -sfT "$1" "$VENV"
    run ln -sfT "$VENV/bin/$NAME" "$COMMAND"
    for unit in "$1"/units/*; do put_unit "$unit"; done
    run systemctl daemon-reload
    run systemctl enable --quiet "$NAME"
}

# With a wrong config or games of a newer format, the service stays up and has the cause as its status.
can_play() { [[ ! $(systemctl show --property StatusText --value "$NAME") ]]; }

# A program that reports ready and then dies has not started either, nor one that cannot play where the old one could.
start_and_watch() {
    systemctl restart "$NAME" || return
    local pid
    pid=$(systemctl show --property MainPID --value "$NAME")
    sleep 5
    ((pid > 0)) && [[ $(systemctl show --property MainPID --value "$NAME") == "$pid" ]] || return
    can_play || ! $could_play
}

start_service() {
    step "Starting the service"
    switch_to "$new_venv"
    run start_and_watch && return
    journalctl --unit "$NAME" --lines 20 --no-pager --output cat >&2
    return 1
}

# The buses are off until the Pi restarts, so a running service would tell the family to check their wires.
enable_service_for_next_start() {
    step "Checking the program"
    run runuser -u "$NAME" -- "$new_venv/bin/$NAME" run --help
    switch_to "$new_venv"
}

# Runs on any early end, also Ctrl+C and a lost SSH connection.
roll_back() {
    set +e
    trap '' HUP INT PIPE
    local outcome="Mend what the lines above name, and run the installer again."
    hide_progress
    if [[ $(readlink "$VENV") != "$new_venv" ]]; then
        rm -rf "$new_venv"
    elif [[ $old_venv ]]; then
        switch_to "$old_venv"
        systemctl restart "$NAME"
        rm -rf "$new_venv"
    fi
    say "" "The installation FAILED. ${old_venv:+The version that you had is still installed. }$outcome"
    exit 1
}

return_to_proven() {
    [[ -d $PROVEN && $(readlink "$VENV") != "$(readlink "$PROVEN")" ]] || return 0
    switch_to "$(readlink "$PROVEN")"
    run systemctl restart "$NAME"
}

mark_as_proven() {
    run ln -sfT "$1" "$PROVEN"
    run sync
}

remove_venvs_except() {
    local venv
    for venv in "$VENV"-[0-9]*; do
        [[ $venv == "$1" ]] || run rm -rf "$venv"
    done
}

install_or_upgrade() {
    run mkdir -p "$OWN"
    return_to_proven
    if [[ -L $VENV ]]; then
        old_venv=$(readlink "$VENV")
        mark_as_proven "$old_venv"
    fi
    if [[ -e $OWN/installed && $old_venv ]] && can_play; then could_play=true; fi
    remove_venvs_except "$old_venv"
    # A Pi without a network may tell the same time twice, hence the process id.
    printf -v new_venv '%s-%(%Y%m%d-%H%M%S)T-%s' "$VENV" -1 $$
    $dry_run || trap roll_back EXIT
    [[ ! $old_venv ]] || show_progress "$old_venv"
    install_packages
    turn_buses_on
    build
    show_progress "$new_venv"
    install_piper
    add_user_and_config
    if [[ ! $old_venv ]] && { $unattended || [[ -e $REBOOT_FLAG ]]; }; then
        enable_service_for_next_start
    else
        start_service
    fi
    trap - EXIT
    mark_as_proven "$new_venv"
    run touch "$OWN/installed" # from now on vendor-data does nothing
    remove_venvs_except "$new_venv"
    run sync
    $dry_run && return
    say "" "The Stubborn Donkey is installed, and starts whenever the Pi does."
    [[ ! -e $REBOOT_FLAG ]] || say "The Pi needs a restart first. Type: sudo reboot"
}

uninstall() {
    run systemctl stop "$NAME*"
    remove_units_missing_from ""
    run rm -f "$COMMAND" "$VENV" "$PROVEN"
    run systemctl daemon-reload
    remove_venvs_except ""
    $dry_run && return
    say "The Stubborn Donkey is removed. Your games, stickers and config are kept. To remove them too:" \
        "    sudo rm -r $DATA $CONFIG" \
        "    sudo userdel $NAME"
}

action=install_or_upgrade
for argument; do
    case $argument in
        --uninstall) action=uninstall ;;
        --roll-back) action=return_to_proven ;;
        --unattended) unattended=true ;;
        --dry-run) dry_run=true ;;
        -h | --help) usage && exit ;;
        *) say "Unknown option: $argument" "" && usage >&2 && exit 2 ;;
    esac
done

if ! $dry_run; then
    require_pi
    require_root
fi
"$action"
