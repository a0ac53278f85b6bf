"""Installs, upgrades and configures the device from files on the boot drive. See docs/reference/boot-drive.md.

The first installation runs straight from the drive, before any library is installed. So `installing` and all that it
imports may use only the standard library, and charset-normalizer, which cloud-init brings.
"""
