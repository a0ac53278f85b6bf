"""What the report tells a parent about installing, the network and the power supply.

Each message is one whole template, so that it can be translated. Output for a helper goes below it, unchanged.
"""

# Projects on the drive
NO_PROJECT = "PROBLEM: There is no whole project on this drive. Copy its ZIP file or its folder here again."
DAMAGED = (
    'PROBLEM: "{name}" is damaged, or only half copied. Delete it from this drive, copy it here again, '
    "and eject the drive before you take the memory card out."
)
NO_PROJECT_IN_ZIP = (
    '"{name}" holds no project, and is left alone. If it holds your "donkey-copy", unpack it onto this drive.'
)
NOT_A_ZIP = 'PROBLEM: The Pi cannot open "{name}". Copy the project here as a ZIP file or as a folder.'
LOOSE_FILES = (
    "PROBLEM: The project's files lie loose on this drive, where they cannot be installed. "
    "Copy its ZIP file or its whole folder here."
)
OLDER = '"{name}" is older than what is installed, and is left alone. You can delete it.'
SAME_AGE = '"{name}" is no newer than what is installed, and is left alone. You can delete it.'
NEWER_ONE_WAITS = '"{name}" is left alone for now, since "{newest}" is installed first.'
UPGRADE_WAITS = '"{name}" waits to be installed, at a start with internet. Until then the old version runs.'
GIVEN_UP = (
    'PROBLEM: "{name}" has failed {count} times and is left alone. The old version runs. '
    "To have it tried again, give it another name."
)

# Installing
WAITING = "Waiting for the internet, and for the right time."
INSTALLING = 'Installing "{name}". Leave the power on. If it goes, this begins again by itself.'
INSTALLED = "The Stubborn Donkey is installed. The Pi now restarts, and is then ready."
FAILED = "PROBLEM: The installation failed. For whoever helps you, it ended like this:"
WILL_TRY_AGAIN = (
    "The Pi tries again by itself. If it keeps failing, the project may be incomplete. Delete it from this drive, "
    "copy it here again, and eject the drive before you take the memory card out."
)
LOW_VOLTAGE = (
    "PROBLEM: The Pi gets too little power. That can make it restart, lose its Wi-Fi or damage the memory card. "
    "Use the official power supply for your model."
)

# Why the Pi is offline
OFFLINE = (
    "PROBLEM: The Pi cannot reach the internet. Move it near the router, or plug in a network cable. "
    'To give it your Wi-Fi again, fill in "wifi.txt" on this drive.'
)
NO_WIFI_KNOWN = (
    "PROBLEM: The Pi cannot reach the internet, since it has not been given a Wi-Fi. "
    'Fill in "wifi.txt" on this drive, or plug in a network cable.'
)
WIFI_NOT_SEEN = (
    "PROBLEM: The Pi cannot reach the internet, since it does not see your Wi-Fi. Move it near the router, "
    'or type the name again in "wifi.txt" on this drive. A Zero 2 W sees only 2.4 GHz Wi-Fi.'
)
WIFI_REFUSES = (
    "PROBLEM: The Pi cannot reach the internet. It sees your Wi-Fi but cannot join it. The password is probably "
    'mistyped: type it again in "wifi.txt" on this drive.'
)
WPA3_REFUSES = (
    "PROBLEM: The Pi cannot reach the internet. It sees your Wi-Fi but cannot join it. Type the name and the password "
    'again in "wifi.txt" on this drive. If that does not help, set your router to "WPA2" only, without "WPA3".'
)
NO_INTERNET_BEHIND_ROUTER = (
    "PROBLEM: The Pi is on your network, but cannot reach the internet through it, or gets no downloads. "
    "Check that the internet works there. A guest network with a login page will not do."
)
WRONG_CLOCK = (
    "PROBLEM: The internet works, but the Pi's clock is wrong and could not be set, so downloads are refused. "
    "Let the Pi reach a time server in your router's settings, or use another network, such as a phone's hotspot."
)

# wifi.txt
WIFI_FORM = (
    "# To give the donkey a Wi-Fi, type its name and its password below, and save this file.\n"
    "# The Pi takes them when it starts, and empties this file again.\n"
    "Name: \n"
    "Password: \n"
)
WIFI_TAKEN = 'The Wi-Fi in "{name}" is taken over, and its password is removed from this drive.'
OPEN_WIFI_TAKEN = 'The Wi-Fi in "{name}" is taken over, as one that has no password.'
WIFI_NOT_EMPTIED = 'PROBLEM: The Wi-Fi in "{name}" is taken over, but its password is still there. Delete that file.'
WIFI_NOT_SAVED = 'PROBLEM: The Wi-Fi in "{name}" could not be saved on the Pi. For whoever helps you, the cause is:'
WIFI_NOT_TEXT = (
    'PROBLEM: "{name}" is not plain text. Delete it. Then open "wifi.txt" on this drive, fill it in, and save it.'
)
WIFI_UNCLEAR = (
    'PROBLEM: The Pi cannot tell the name from the password in "{name}". Write just two lines: '
    '"Name:" with the name of your Wi-Fi, and "Password:" with its password.'
)
WIFI_NAME_TOO_LONG = 'PROBLEM: The name in "{name}" is too long for a Wi-Fi. Check it.'
WIFI_PASSWORD_LENGTH = 'PROBLEM: The password in "{name}" cannot be right: a Wi-Fi has one of 8 to 63 characters.'
