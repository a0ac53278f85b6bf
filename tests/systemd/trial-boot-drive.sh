#!/usr/bin/env bash
# Does what a parent does, to a Debian Trixie in a container with the real cloud-init and a FAT boot drive: two copied
# files, power cuts, a config, upgrades, a new memory card that is given the copy, and an upgrade from each release.
#
# Usage: sudo tests/systemd/trial-boot-drive.sh DIRECTORY [PART...]
# Needs debootstrap, systemd-container, dosfstools, mtools, FUSE, loop devices and a network. Run one trial at a time.
# shellcheck disable=SC2016,SC2034  # `check` expands its second argument.
set -euo pipefail
# shellcheck source=tests/systemd/container.sh
source "$(dirname "$0")/container.sh"

mkdir -p "${1:?a directory to work in}"
directory=$(realpath "$1")
image=$directory/before-imager # the system as it is before Imager writes it
card=$directory/card.ext4 drive=$directory/bootfs.fat desk=$directory/desk
SECRET=hemmelig$RANDOM # not as it stands here, since this script is on the drive too
PASSWORD="#$SECRET \\n;æsel\$1"
HASH=$(sha256sum <<<"$SECRET" | cut -c 1-64)
export MTOOLS_SKIP_CHECK=1 LANG=C.UTF-8

# As Raspberry Pi OS sets it up. The sources are named before cloud-init is there, so it never looks for another.
add_cloud_init() {
    install -D -m 644 /dev/stdin /etc/cloud/cloud.cfg.d/99_raspberry-pi.cfg <<END
datasource_list: [ NoCloud, None ]
datasource:
  NoCloud:
    seedfrom: file:///boot/firmware
# The network is this computer's, and is left alone.
network: {config: disabled}
cloud_init_modules: [bootcmd, set_hostname, update_etc_hosts, users_groups]
cloud_config_modules: [apt_configure, timezone, runcmd]
cloud_final_modules: [package_update_upgrade_install, scripts_vendor, scripts_user, final_message]
END
    # NetworkManager may run only while the container has a network of its own.
    printf '[Unit]\nConditionPathExists=/run/private-network\n' |
        install -D -m 644 /dev/stdin /etc/systemd/system/NetworkManager.service.d/private.conf
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends cloud-init fusefat fuse3 \
        network-manager libfaketime
    # The Pi has avahi-daemon, which Imager asks for. Here it must not announce itself on this computer's network.
    systemctl --quiet mask NetworkManager-wait-online avahi-daemon.service avahi-daemon.socket
    DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends avahi-daemon
    rm -f /etc/cloud/cloud.cfg.d/90_dpkg.cfg
    # Through FUSE, since a container cannot load the kernel's own driver.
    echo '/bootfs.fat /boot/firmware fuse.fusefatfs rw,force,allow_other 0 0' >>/etc/fstab
    mkdir -p /etc/systemd/system/cloud-init-main.service.d
    printf '[Unit]\nRequiresMountsFor=/boot/firmware\n' >/etc/systemd/system/cloud-init-main.service.d/drive.conf
}

make_image() {
    [[ ! -d $image ]] || return 0
    make_system trixie "$directory/base-trixie"
    root=$image.new
    rm -rf --one-file-system "$root" && cp -a "$directory/base-trixie" "$root"
    unbooted add_cloud_init
    mv "$root" "$image"
}

write_card() {
    ! mountpoint --quiet "$root" || umount "$root"
    rm -f "$card" "$drive" && mkdir -p "$root"
    mkfs.ext4 -q -d "$image" "$card" 4G >/dev/null && mount -o loop "$card" "$root"
    pose_as_a_pi
    sync --file-system "$root"
    [[ $(grep -rh '^datasource_list' "$root/etc/cloud") == 'datasource_list: [ NoCloud, None ]' ]]
    mkfs.vfat -F 32 -n bootfs -C "$drive" 524288 >/dev/null 2>&1
    instance=rpi-imager-$RANDOM
    printf '[cm5]\ndtoverlay=dwc2\n' | put config.txt
    printf 'instance-id: %s\n' "$instance" | put meta-data
    for name in user-data network-config; do sed "s/HASH/$HASH/" "$PROJECT/tests/systemd/imager/$name" | put $name; done
}

# What a parent does on a computer, while the Pi is off.
put() { mcopy -o -i "$drive" - "::$1"; }
drag() { mcopy -o -s -m -i "$drive" "$@" ::; }
on_drive() { mtype -i "$drive" "::$1"; }
reported() { on_drive donkey-report.txt 2>/dev/null | grep "$*" >/dev/null; }

project() {
    rm -rf "${desk:?}/$1" && mkdir -p "$desk/$1"
    git -C "$PROJECT" archive HEAD | tar -x -C "$desk/$1"
}

# Packs a folder as some Windows programs do: with CRLF and backslashes, and then into a second ZIP.
zip_as_on_windows() {
    python3 - "$@" <<'END'
import io, pathlib, sys, zipfile
folder, inner = pathlib.Path(sys.argv[1]), io.BytesIO()
with zipfile.ZipFile(inner, "w", zipfile.ZIP_DEFLATED) as archive:
    for path in filter(pathlib.Path.is_file, folder.rglob("*")):
        data, info = path.read_bytes(), zipfile.ZipInfo.from_file(path, path.relative_to(folder.parent))
        info.filename = info.filename.replace("/", "\\")
        archive.writestr(info, data if b"\0" in data else data.replace(b"\n", b"\r\n"))
with zipfile.ZipFile(sys.argv[2], "w") as archive:
    archive.writestr("download\\donkey.zip", inner.getvalue())
END
}

# What Raspberry Pi OS does when Imager has set no user.
wait_for_a_keyboard() {
    printf '[Service]\nType=oneshot\nExecStart=sleep infinity\n[Install]\nWantedBy=multi-user.target\n' \
        >/etc/systemd/system/userconfig.service
    systemctl --quiet enable userconfig
}

# A container shares this computer's clock, so the installer gets a false one, which a stand-in for `date` sets.
put_the_clock_behind() {
    echo -60d >/etc/faketimerc
    install -D -m 644 /dev/stdin /etc/systemd/system/stubborn-donkey-first-install.service.d/clock.conf <<END
[Service]
Environment=LD_PRELOAD=$(echo /usr/lib/*/faketime/libfaketime.so.1) FAKETIME_CACHE_DURATION=1 NO_FAKE_STAT=1
END
    install /dev/stdin /usr/local/bin/date <<'END'
#!/bin/bash
[[ $1 == --set ]] || exec /usr/bin/date "$@"
printf '%+d\n' $((${2#@} - $(LD_PRELOAD= /usr/bin/date +%s))) >/etc/faketimerc
sleep 2
END
}

add_broken_piwheels() {
    mkdir -p /piwheels/click && echo broken >/piwheels/click/click-99-py3-none-any.whl
    echo '<a href="click-99-py3-none-any.whl">click</a>' >/piwheels/click/index.html
    echo 'extra-index-url = file:///piwheels' >>/etc/pip.conf
}

add_weak_supply() { printf '#!/bin/sh\necho throttled=0x50000\n' | install /dev/stdin /usr/bin/vcgencmd; }

start_network_manager() { touch /run/private-network && systemctl start NetworkManager; }

# Prints the name and the password of each Wi-Fi, as the real NetworkManager has read them.
known_wifi() {
    nmcli --get-values TYPE,UUID connection show | sed -n 's/^802-11-wireless://p' | xargs -n 1 nmcli --show-secrets \
        --escape no --get-values 802-11-wireless.ssid,802-11-wireless-security.psk connection show uuid
}

hashes_are_gone() { ! grep -c "$HASH" "$drive" && [[ -e $root/etc/cloud/cloud-init.disabled ]]; }
password_is_gone() { ! grep -c "$SECRET" "$drive" && ! inside journalctl | grep "$SECRET"; }

plug_in() {
    fsck.vfat -a "$drive" >/dev/null || (($? == 1)) # as the Pi does
    start_container --timezone=off --bind "$drive:/bootfs.fat" --bind /dev/fuse "$@" "ds=nocloud;i=$instance"
}

# What the system has not synced is lost, as on a real card.
cut_the_power() {
    mountpoint --quiet "$root"
    python3 -c 'import fcntl, os, struct, sys
SHUTDOWN, WITHOUT_FLUSHING = 0x8004587D, 2
fcntl.ioctl(os.open(sys.argv[1], os.O_RDONLY), SHUTDOWN, struct.pack("I", WITHOUT_FLUSHING))' "$root"
    pull_the_plug
    umount "$root" && mount -o loop "$card" "$root"
}

ends_with() {
    local status=0
    within 1200 has_ended || return
    wait "$container" || status=$?
    container=
    ((status == $1))
}

restarts_by_itself() { ends_with 133 && plug_in; }
runs() { within 120 inside systemctl is-active --quiet stubborn-donkey; }
shut_down() { kill -s RTMIN+4 "$(init_pid)" && ends_with 0; } # as `poweroff` does
switch_off() { inside runuser -u stubborn-donkey -- touch /run/stubborn-donkey/power-off || true; ends_with 0; }
installed() { grep -qx "# $1" "$root$(readlink "$root/opt/stubborn-donkey")"/lib/*/*/companion/__init__.py; }
has_the_sticker() { inside stubborn-donkey cards export | grep 04:A3:00:01:02:61:80,apple; }
drive_is_untouched_for() { local sum && sum=$(cksum <"$drive") && sleep "$1" && [[ $(cksum <"$drive") == "$sum" ]]; }

teach_a_sticker() {
    printf 'uid,kind\n04:A3:00:01:02:61:80,apple\n' >/tmp/stickers.csv
    systemctl stop stubborn-donkey && stubborn-donkey cards import /tmp/stickers.csv && systemctl start stubborn-donkey
}

# In the service's own view of /dev, and as its user. The container has no sound card, so /dev/null's numbers serve.
reaches_a_sound_card() {
    mkdir -p /dev/snd && mknod -m 660 /dev/snd/pcmC9D0p c 1 3 && chgrp audio /dev/snd/pcmC9D0p
    sed -e '/^\(Wants\|Restart\|Watchdog\|Type\|RuntimeDirectory=\)/d' \
        -e 's|^ExecStart=.*|Type=oneshot\nExecStart=sh -c "espeak-ng --stdout hello \| aplay -D file:/dev/snd/pcmC9D0p"|' \
        /etc/systemd/system/stubborn-donkey.service >/run/systemd/system/sound-trial.service
    systemctl daemon-reload && systemctl start sound-trial || ! journalctl --unit sound-trial
}

replace_voice() {
    printf '[Service]\nExecStart=\nExecStart=%s\n' "$1" >"${2-}/etc/systemd/system/stubborn-donkey-voice.service.d/off.conf"
}

# The voice notes each run and fails. Its timer then comes after 15 s.
a_name_ends_the_wait() {
    local runs=/var/lib/stubborn-donkey/voice/runs
    replace_voice "sh -c 'echo run >>$runs; false'"
    printf '[Timer]\nOnActiveSec=15\nAccuracySec=1\n' |
        install -D -m 644 /dev/stdin /run/systemd/system/stubborn-donkey-voice.timer.d/soon.conf
    systemctl daemon-reload
    systemctl start stubborn-donkey-voice || true
    within 10 systemctl is-active stubborn-donkey-voice.timer
    touch "${runs%/*}/names-wanted"
    within 10 '[[ $(wc -l <$runs) == 2 ]]'
    within 60 '[[ $(wc -l <$runs) == 4 ]]'
    systemctl stop stubborn-donkey-voice.timer
}

first_card() {
    write_card
    drag "$PROJECT/vendor-data"
    plug_in --private-network
    check "with no project, the report says so" 'within 120 reported "no whole project"'
    check "Imager's own settings apply" 'inside id family && [[ $(inside hostname) == donkey ]] &&
        grep -r Check-Date "$root/etc/apt/apt.conf.d"'
    shut_down

    git -C "$PROJECT" archive --prefix donkey-main/ --output "$desk/Æsel spil (1).zip" HEAD
    drag "$desk/Æsel spil (1).zip"
    plug_in --private-network
    check "with no network it waits, and says so" 'within 120 reported "Waiting for the internet"'
    cut_the_power
    check "Imager's Wi-Fi has outlasted the power cut" 'grep "psk=$HASH" "$root"/etc/NetworkManager/system-connections/*'
    (on_drive config.txt && head -c 70 /dev/zero) >"$desk/config.txt" && drag "$desk/config.txt"

    plug_in
    check "the power goes while dpkg unpacks" 'within 600 "grep -qs \"unpacked espeak-ng-data\" $root/var/log/dpkg.log"'
    cut_the_power
    plug_in
    check "and while pip installs" 'within 600 "compgen -G \"$root/opt/*/lib/*/*/luma\""'
    cut_the_power
    plug_in
    check "the display shows the work" 'within 600 inside systemctl is-active --quiet stubborn-donkey-progress &&
        sleep 5 && inside systemctl is-active stubborn-donkey-progress'
    check "it installs, and restarts by itself" 'restarts_by_itself && reported "is installed"'
    check "the service runs" runs
    check "it did not run while its buses were off" '! on_drive donkey-copy/log.txt | grep "SPI is off"'
    check "raspi-config has not replaced config.txt" '[[ ! -e $root/var/log/raspi-config.log ]]'
    check "both buses are on" '[[ $(on_drive config.txt | grep -cxE "dtparam=(spi|i2c_arm)=on") == 2 ]]'
    check "config.txt has no NUL bytes" '! on_drive config.txt | grep -aP "\x00"'
    check "Imager's hashes are in no byte of the drive" hashes_are_gone
    check "the country is the time zone's" 'grep =GB "$root/etc/modprobe.d/stubborn-donkey-country.conf"'
    check "I2C is fast" '[[ $(on_drive config.txt | grep -c baudrate) == 1 ]]'
    check "dpkg is whole" '[[ ! $(inside dpkg --audit) ]]'
    check "the hook has retired" '! inside systemctl cat stubborn-donkey-first-install'
    check "the service's restrictions let sound through" 'inside reaches_a_sound_card'
    check "the voice is rendered, at low priority" 'within 600 "compgen -G \"$root/var/lib/*/voice/en/clips/*.wav\"" &&
        inside systemctl show stubborn-donkey-voice | grep -x Nice=19'
    inside systemctl stop stubborn-donkey-voice
    check "after a failure the voice waits, but not with a new name" 'inside a_name_ends_the_wait'
    replace_voice true "$root"
    inside systemctl daemon-reload
    inside teach_a_sticker
    check "nothing is written to the drive during play" 'drive_is_untouched_for 15'
    check "a power-off leaves the copy and the log" \
        'switch_off && on_drive donkey-copy/donkey.sqlite3 >/dev/null && on_drive donkey-copy/log.txt | grep Stopped'
}

configs() {
    printf '[reader]\r\ngain = loud\r\n' | put config.toml.txt
    plug_in
    check "a wrong config is named in the report" 'within 120 reported "gain = loud"'
    check "and the service stays up to show it" runs
    shut_down
    mdel -i "$drive" ::config.toml.txt
    drag "$PROJECT/docs/seven-pins/config.toml"
    plug_in
    check "a display with seven pins gets its bus, by one restart" \
        'restarts_by_itself && runs && on_drive config.txt | grep -x dtoverlay=spi1-1cs'
    switch_off
    printf '[reader]\ngain = 38\n' | put config.toml
    plug_in
    check "another config is taken over, and frees that bus" 'restarts_by_itself && runs &&
        grep 38 "$root/etc/stubborn-donkey/config.toml" && ! on_drive config.txt | grep spi1'
    switch_off
}

new_wifi() {
    printf 'Navn: Æsel; 2,4\r\nKode: %s\r\nLand: DK\r\n' "$PASSWORD" | put wifi.txt
    plug_in --private-network
    check "a wifi.txt is taken at a start" 'runs && reported "password is removed"'
    inside start_network_manager
    check "NetworkManager reads its name and password" '[[ $(inside known_wifi) == *"Æsel; 2,4"?"$PASSWORD"* ]]'
    check "and those from Imager" '[[ $(inside known_wifi) == *"Søren Müller"?"$HASH"* ]]'
    check "the country is the one that was typed" 'grep =DK "$root/etc/modprobe.d/stubborn-donkey-country.conf"'
    check "no Wi-Fi saves power" 'inside NetworkManager --print-config | grep -x wifi.powersave=2'
    inside systemctl restart stubborn-donkey-upgrade
    check "a Wi-Fi that is not joined is noted, and not on the drive" \
        'drive_is_untouched_for 15 && within 240 test -e "$root/var/lib/stubborn-donkey-installer/network-problem.json"'
    check "the password is in no byte of the drive, and in no log" password_is_gone
    check "the power-off says why" 'switch_off && reported "does not see your Wi-Fi"'
}

upgrades() {
    project broken && echo 'raise SystemExit("broken")' >>"$desk/broken/companion/cli/run.py"
    echo '# broken' >>"$desk/broken/companion/__init__.py"
    drag "$desk/broken"
    plug_in --private-network
    check "with no network the old version simply runs" 'runs && reported "broken. waits" && drive_is_untouched_for 15'
    switch_off
    plug_in
    check "the power goes while a broken version is on trial" 'within 900 installed broken && inside sync'
    cut_the_power
    plug_in --private-network
    check "the old version is back, with no network" 'within 120 ! installed broken && runs && has_the_sticker'
    switch_off
    plug_in
    check "a broken upgrade is rolled back, and reported" \
        'within 900 reported "installation failed" && runs && ! installed broken && has_the_sticker'
    switch_off

    # As a Mac leaves it: unpacked, with a second file beside each.
    project "newer one/donkey-main" && echo '# newer' >>"$desk/newer one/donkey-main/companion/__init__.py"
    find "$desk/newer one" -name '*.po' -execdir sh -c 'printf "\0\5\26\7\377" >"._${1#./}"' - {} \;
    touch -d tomorrow "$desk/newer one/donkey-main/companion/__init__.py"
    drag "$desk/newer one"
    plug_in
    check "a newer folder is installed" 'restarts_by_itself && runs && installed newer && has_the_sticker'
    check "with no file of the Mac's" '! find "$root/opt" -name "._*" | grep .'
    check "and only once" 'within 60 "! inside systemctl is-active stubborn-donkey-upgrade" && runs'
    switch_off
}

second_card() {
    rm -rf "$desk/donkey-copy" && mcopy -s -i "$drive" ::donkey-copy "$desk"
    on_drive donkey-report.txt >"$directory/first-report.txt"
    write_card
    unbooted 'wait_for_a_keyboard; put_the_clock_behind; add_broken_piwheels; add_weak_supply'
    echo '#cloud-config' | put user-data
    mdel -i "$drive" ::network-config
    printf 'Hjemme\n%s' "$PASSWORD" | put "WiFi.txt.txt"
    project windows && rm -rf "$desk/Downloads" && mkdir "$desk/Downloads"
    zip_as_on_windows "$desk/windows" "$desk/Downloads/donkey.zip"
    drag "$PROJECT/vendor-data" "$desk/Downloads" "$desk/donkey-copy"
    plug_in
    check "with Imager's settings skipped, a new memory card begins all the same" \
        'within 300 reported "Waiting for the internet" && ! inside systemctl is-active multi-user.target'
    check "it has taken a wifi.txt" 'reported "password is removed" && password_is_gone'
    check "it sets a clock that is 60 days behind" 'within 300 reported Installing && ! grep 60d "$root/etc/faketimerc"'
    check "and does not blame the internet" '! reported "cannot reach"'
    check "it installs from a Windows ZIP in a ZIP in a folder, while piwheels is broken" \
        'restarts_by_itself && runs && ! reported "installation failed"'
    check "the weak supply is named once" '[[ $(on_drive donkey-report.txt | sed "/is installed/q" | grep -c "little power") == 1 ]]'
    check "and starts with the copy's stickers and config" \
        'has_the_sticker && grep 38 "$root/etc/stubborn-donkey/config.toml" && reported "Stickers: 1"'
    check "which the service can write to" 'inside runuser -u stubborn-donkey -- test -w /var/lib/*/donkey.sqlite3'
    switch_off
    check "the drive is sound" 'fsck.vfat -n "$drive"'
}

has_version() { [[ $(inside stubborn-donkey --version) == *" $1" ]]; }
has_format() { [[ $(od -An -v -tu1 -w1 -j63 | sed -n '1s/ //gp') == "$1" ]]; } # of the database on standard input
zip_of() { git -C "$PROJECT" archive --prefix donkey-main/ --output "$desk/$2" "$1" && drag "$desk/$2"; }

upgrade_from() {
    local commit=$1 version=$2
    write_card
    replace_voice true "$root"
    git -C "$PROJECT" show "$commit:vendor-data" | put vendor-data
    zip_of "$commit" first.zip
    plug_in
    check "release $version installs with its own vendor-data" 'restarts_by_itself && runs && has_version $version'
    inside teach_a_sticker
    switch_off

    # It starts and opens the stored data before it dies.
    project broken && echo 'import signal; signal.alarm(4)' >>"$desk/broken/companion/cli/run.py"
    drag "$desk/broken"
    plug_in
    check "it rolls a broken upgrade back" \
        'within 900 reported "installation failed" && runs && has_version $version && has_the_sticker'
    check "and the data keeps its old format" 'has_format 1 <"$root/var/lib/stubborn-donkey/donkey.sqlite3"'
    switch_off
    mdeltree -i "$drive" ::broken

    project crlf && sed -i 's/$/\r/' "$desk/crlf/systemd"/*
    (cd "$desk" && python3 -m zipfile --create new.zip crlf) && drag "$desk/new.zip"
    plug_in
    check "it takes the new ZIP, also with CRLF" 'restarts_by_itself && runs && ! has_version $version && has_the_sticker'
    check "and only once" 'within 60 "! inside systemctl is-active stubborn-donkey-upgrade" && runs'
    check "Imager's Wi-Fi is saved, and its hashes are gone" \
        'hashes_are_gone && grep "psk=$HASH" "$root"/etc/NetworkManager/system-connections/*'
    check "the data and its copy have the new format" \
        'has_format 2 <"$root/var/lib/stubborn-donkey/donkey.sqlite3" && on_drive donkey-copy/donkey.sqlite3 | has_format 2'
    check "the old ZIP is named as older" 'reported "first.zip. is older"'
    switch_off

    mdel -i "$drive" ::new.zip
    project stale && echo '# stale' >>"$desk/stale/companion/__init__.py"
    find "$desk/stale" -exec touch --date "@$(($(git -C "$PROJECT" log -1 --format=%ct) - 2 * 86400))" {} +
    drag "$desk/stale"
    plug_in
    check "the same version with older files is left alone" 'runs && reported "stale. is older" &&
        within 60 "! inside systemctl is-active stubborn-donkey-upgrade" && ! installed stale'
    switch_off
}

# cloud-init's own apt is still at work when the installer begins.
busy_apt() {
    write_card
    replace_voice true "$root"
    echo 'APT::Update::Pre-Invoke { "grep -qs cloud-init /proc/self/cgroup && sleep 150 && touch /waited; true"; };' \
        >"$root/etc/apt/apt.conf.d/slow"
    drag "$PROJECT/vendor-data"
    zip_of HEAD donkey.zip
    plug_in
    check "it waits for Imager's apt run, and installs at the first try" \
        'restarts_by_itself && runs && [[ -e $root/waited ]] && ! reported PROBLEM'
    check "it has made the copy's folder" 'mdir -i "$drive" ::donkey-copy && hashes_are_gone'
    inside mount -o remount,bind,ro /boot/firmware
    inside systemctl restart stubborn-donkey-boot-drive
    check "a read-only drive is made known to the device" 'inside test -e /run/stubborn-donkey-copy-failed'
    switch_off
}

first_release() { upgrade_from edf4658 0.1.0; }
second_release() { upgrade_from 991e280 0.2.0; }

make_image
root=$directory/card
mkdir -p "$desk"
set -o errtrace && trap 'echo "FAILED in line $LINENO: $BASH_COMMAND" >&2' ERR
trap 'pull_the_plug; umount "$root"' EXIT
parts=(first_card configs new_wifi upgrades second_card busy_apt first_release second_release)
(($# == 1)) || parts=("${@:2}")
for part in "${parts[@]}"; do "$part"; done
