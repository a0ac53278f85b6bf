"""Does what a parent asks for by putting files on the card's boot drive. docs/boot-drive.md says what and when.

The first installation runs straight from the drive, before any library is there. So `installing`, and all that it
imports, keeps to the standard library.
"""
