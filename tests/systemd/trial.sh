#!/usr/bin/env bash
# Runs the installer for real, as over ssh, in a Debian system booted in a container: install, power-off, watchdog,
# upgrades that work and that fail, uninstall.
#
# Usage: sudo tests/systemd/trial.sh bookworm|trixie DIRECTORY
# Needs debootstrap, systemd-container and a network. DIRECTORY keeps the bare system, so a second trial is quicker.
set -euo pipefail
# shellcheck source=tests/systemd/container.sh
source "$(dirname "$0")/container.sh"

# The functions down to `trial` run in the container only.

as_parent() { runuser -u parent -- "$@"; }
installer() { (cd /home/parent/project && as_parent sudo bash systemd/install.sh "$@"); }
installer_says() { installer "${@:2}" 2>&1 | tee /tmp/said && grep -q "$1" /tmp/said; }
upgrade_fails() { ! installer_says FAILED && grep -q 'you had is still installed' /tmp/said; }
main_pid() { systemctl show --property MainPID --value stubborn-donkey; }

installed() {
    find /opt /usr/local/bin /etc/systemd/system -maxdepth 2 -name 'stubborn-donkey*' -printf '%p %l\n' | sort
}

kept() {
    as_parent stubborn-donkey cards export | grep apple && grep '^gain = 38' /etc/stubborn-donkey/config.toml
}

# shellcheck disable=SC2016,SC2034  # `check` expands its second argument.
trial() {
    local project=/home/parent/project before pid
    useradd --create-home --groups spi,i2c,gpio,audio parent
    echo 'parent ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/parent
    mv /project /home/parent && chown -R parent: /home/parent && chmod 700 /home/parent
    printf '[cm5]\ndtoverlay=dwc2' >/boot/firmware/config.txt
    printf '[Service]\nExecStart=\nExecStart=touch /run/asked-to-power-off\n' |
        install -D -m 644 /dev/stdin /etc/systemd/system/stubborn-donkey-power-off.service.d/harmless.conf
    before=$(installed)
    check "a dry run changes nothing" 'installer --dry-run && [[ $(installed) == "$before" ]] && ! id stubborn-donkey'

    check "it installs, and asks for a reboot" 'installer_says "sudo reboot"'
    check "the service waits for that, so that it blames no wire" '! systemctl is-active stubborn-donkey'
    rm /run/reboot-required && systemctl start stubborn-donkey
    check "the service runs as its user" '[[ $(stat -c %U /proc/$(main_pid)) == stubborn-donkey ]]'
    check "it starts at boot" 'systemctl is-enabled stubborn-donkey'
    check "both buses are on" '[[ $(grep -cxE "dtparam=(spi|i2c_arm)=on" /boot/firmware/config.txt) == 2 ]]'
    check "I2C is fast on every model" \
        'grep -x -B3 dtparam=i2c_arm_baudrate=400000 /boot/firmware/config.txt | grep -Fx [all]'
    check "the project has no files of root" '! find $project ! -user parent | grep .'
    check "history needs no sudo" 'as_parent stubborn-donkey history'

    printf 'uid,kind\n04:A3:00:01:02:61:80,apple\n' >/tmp/stickers.csv
    check "an import is refused while the service runs" '! stubborn-donkey cards import /tmp/stickers.csv'
    check "so is the doctor" '[[ $(as_parent stubborn-donkey doctor 2>&1) == *"systemctl stop"* ]]'
    check "the service stops cleanly" 'systemctl stop stubborn-donkey && ! systemctl is-failed stubborn-donkey'
    check "an import works then" 'stubborn-donkey cards import /tmp/stickers.csv'
    check "and the doctor, without sudo" 'as_parent stubborn-donkey doctor'
    sed -i 's/^#gain.*/gain = 38/; s/^#watch.*/watch = "127.0.0.1:18080"/' /etc/stubborn-donkey/config.toml
    check "the service starts with a changed config" 'systemctl start stubborn-donkey'
    check "the big screen is served" 'within 10 curl --fail --silent http://127.0.0.1:18080/'

    pid=$(main_pid)
    check "the watchdog leaves a working program alone" 'sleep 25 && [[ $(main_pid) == "$pid" ]]'
    kill -STOP "$pid"
    check "the watchdog replaces a frozen one" \
        'within 45 "[[ ! -e /proc/$pid ]] && systemctl is-active stubborn-donkey"'
    check "nothing has asked to power off" '[[ ! -e /run/asked-to-power-off ]]'
    check "powering off is replaced by something harmless" \
        '[[ $(systemctl show --property ExecStart --value stubborn-donkey-power-off) == *touch* ]]'
    runuser -u stubborn-donkey -- touch /run/stubborn-donkey/power-off
    check "the file asks to power off" 'within 5 test -e /run/asked-to-power-off'

    before=$(installed) pid=$(main_pid)
    cp -a $project /tmp/good
    echo 'not TOML' >>$project/pyproject.toml
    check "an upgrade that does not build fails" upgrade_fails
    check "and the old version has run on" '[[ $(installed) == "$before" && $(main_pid) == "$pid" ]]'
    cp -a /tmp/good/. $project
    echo 'raise SystemExit(1)' >>$project/companion/__init__.py
    echo '# broken' >>$project/systemd/stubborn-donkey.service
    check "an upgrade that does not start fails" upgrade_fails
    check "and the old version runs again" \
        '[[ $(installed) == "$before" ]] && systemctl is-active stubborn-donkey && kept'
    check "with its old unit" '! grep broken /etc/systemd/system/stubborn-donkey.service'
    cp -a /tmp/good/. $project
    sed -i 's/^VERSION = .*/VERSION = 0/' $project/companion/store/database.py
    check "an upgrade that stays up but cannot play fails" 'upgrade_fails && [[ $(installed) == "$before" ]]'
    cp -a /tmp/good/. $project
    echo '# newer' >>$project/companion/__init__.py
    check "an upgrade works" 'installer && grep newer /opt/stubborn-donkey/lib/*/*/companion/__init__.py && kept'
    check "it leaves one version" '[[ $(echo /opt/stubborn-donkey-[0-9]*) == $(readlink /opt/stubborn-donkey) ]]'
    echo 'wrong' >>/etc/stubborn-donkey/config.toml
    systemctl restart stubborn-donkey && sleep 2 && systemctl stop stubborn-donkey
    check "the installed copy repairs itself, also under a wrong config" \
        '(cd / && bash /opt/stubborn-donkey/project/systemd/install.sh) && kept'
    sed -i '$d' /etc/stubborn-donkey/config.toml
    check "there is one speed" '[[ $(grep -c baudrate /boot/firmware/config.txt) == 1 ]]'

    check "it uninstalls, and says how to remove the data" 'installer_says "rm -r /var/lib/stubborn-donkey" --uninstall'
    check "nothing is left" '! installed | grep -v service.d && ! systemctl is-active stubborn-donkey{,-power-off.path}'
    check "uninstalling twice does no harm" 'installer --uninstall'
    check "a new install finds the data" 'installer && kept'
}

suite=${1:?bookworm or trixie} directory=${2:?a directory to work in}
root=$directory/$suite
make_system "$suite" "$directory/base-$suite"
rm -rf --one-file-system "$root" && cp -a "$directory/base-$suite" "$root"
pose_as_a_pi
mkdir "$root/project" && git -C "$PROJECT" archive HEAD | tar -x -C "$root/project"
trap pull_the_plug EXIT
start_container --machine "donkey-$suite"
inside trial
