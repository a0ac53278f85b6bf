"""All that the report, wifi.txt and the display tell a parent, in each language.

These are not in the device's catalogues, since the first installation runs before those are compiled. Output for a
helper goes below a message, or into its `{cause}`, and is not translated.
"""

from .language import Text

# The report itself
HEADING = Text(
    en="What The Stubborn Donkey has done with this memory card. The newest is at the bottom.",
    da="Det har Det stædige æsel gjort med dette hukommelseskort. Det nyeste står nederst.",
    de="Das hat Der störrische Esel mit dieser Speicherkarte gemacht. Das Neueste steht unten.",
)

# Projects on the drive
NO_PROJECT = Text(
    en="PROBLEM: There is no whole project on this drive. Copy its ZIP file or its folder here again.",
    da="PROBLEM: Der ligger ikke et helt projekt på dette drev. Kopiér ZIP-filen eller mappen hertil igen.",
    de="PROBLEM: Auf diesem Laufwerk liegt kein vollständiges Projekt. Kopiere die ZIP-Datei oder den Ordner noch "
    "einmal hierher.",
)
DAMAGED = Text(
    en='PROBLEM: "{name}" is damaged, or only half copied. Delete it from this drive, copy it here again, and '
    "eject the drive before you take the memory card out.",
    da='PROBLEM: "{name}" er beskadiget eller kun halvt kopieret. Slet den fra dette drev, kopiér den hertil igen, '
    "og skub drevet ud, før du tager hukommelseskortet ud.",
    de='PROBLEM: "{name}" ist beschädigt oder nur halb kopiert. Lösche es von diesem Laufwerk, kopiere es noch '
    "einmal hierher und wirf das Laufwerk aus, bevor du die Speicherkarte herausnimmst.",
)
NO_PROJECT_IN_ZIP = Text(
    en='"{name}" holds no project, and is left alone. If it holds your "donkey-copy", unpack it onto this drive.',
    da='"{name}" indeholder ikke noget projekt og bliver ikke brugt. Hvis din "donkey-copy" ligger i den, så pak '
    "den ud på dette drev.",
    de='"{name}" enthält kein Projekt und wird nicht verwendet. Wenn dein "donkey-copy" darin liegt, entpacke es '
    "auf dieses Laufwerk.",
)
NOT_A_ZIP = Text(
    en='PROBLEM: The Pi cannot open "{name}". Copy the project here as a ZIP file or as a folder.',
    da='PROBLEM: Pi\'en kan ikke åbne "{name}". Kopiér projektet hertil som ZIP-fil eller som mappe.',
    de='PROBLEM: Der Pi kann "{name}" nicht öffnen. Kopiere das Projekt als ZIP-Datei oder als Ordner hierher.',
)
LOOSE_FILES = Text(
    en="PROBLEM: The project's files lie loose on this drive, where they cannot be installed. Copy its ZIP file or "
    "its whole folder here.",
    da="PROBLEM: Projektets filer ligger løst på dette drev, og så kan de ikke installeres. Kopiér ZIP-filen eller "
    "hele mappen hertil.",
    de="PROBLEM: Die Dateien des Projekts liegen lose auf diesem Laufwerk und lassen sich so nicht installieren. "
    "Kopiere die ZIP-Datei oder den ganzen Ordner hierher.",
)
OLDER = Text(
    en='"{name}" is older than what is installed, and is left alone. You can delete it.',
    da='"{name}" er ældre end det, der er installeret, og bliver ikke brugt. Du kan slette den.',
    de='"{name}" ist älter als die installierte Version und wird nicht verwendet. Du kannst es löschen.',
)
SAME_AGE = Text(
    en='"{name}" is no newer than what is installed, and is left alone. You can delete it.',
    da='"{name}" er ikke nyere end det, der er installeret, og bliver ikke brugt. Du kan slette den.',
    de='"{name}" ist nicht neuer als die installierte Version und wird nicht verwendet. Du kannst es löschen.',
)
NEWER_ONE_WAITS = Text(
    en='"{name}" is left alone for now, since "{newest}" is installed first.',
    da='"{name}" bliver ikke brugt lige nu, for "{newest}" skal installeres først.',
    de='"{name}" wird vorerst nicht verwendet, weil zuerst "{newest}" installiert wird.',
)
UPGRADE_WAITS = Text(
    en='"{name}" waits to be installed, at a start with internet. Until then the old version runs.',
    da='"{name}" bliver installeret, når Pi\'en starter med internet. Indtil da kører den gamle version.',
    de='"{name}" wird installiert, sobald der Pi mit Internet startet. Bis dahin läuft die alte Version.',
)
GIVEN_UP = Text(
    en='PROBLEM: "{name}" has failed {count} times and is left alone. The old version runs. To have it tried '
    "again, give it another name.",
    da='PROBLEM: "{name}" er slået fejl {count} gange og bliver ikke prøvet mere. Den gamle version kører. Giv den '
    "et andet navn, hvis Pi'en skal prøve igen.",
    de='PROBLEM: "{name}" ist {count}-mal fehlgeschlagen und wird nicht mehr versucht. Die alte Version läuft. '
    "Benenne es um, wenn der Pi es noch einmal versuchen soll.",
)

# Installing
WAITING = Text(
    en="Waiting for the internet, and for the right time.",
    da="Venter på internettet og på det rigtige klokkeslæt.",
    de="Der Pi wartet auf das Internet und auf die richtige Uhrzeit.",
)
INSTALLING = Text(
    en='Installing "{name}". Leave the power on. If it goes, this begins again by itself.',
    da='Installerer "{name}". Lad strømmen være tændt. Hvis den går, begynder installationen selv forfra.',
    de='"{name}" wird installiert. Lass den Strom an. Fällt er aus, beginnt die Installation von selbst neu.',
)
INSTALLED = Text(
    en="The Stubborn Donkey is installed. The Pi now restarts, and is then ready.",
    da="Det stædige æsel er installeret. Pi'en genstarter nu og er derefter klar.",
    de="Der störrische Esel ist installiert. Der Pi startet jetzt neu und ist dann bereit.",
)
FAILED = Text(
    en="PROBLEM: The installation failed. For whoever helps you, it ended like this:",
    da="PROBLEM: Installationen mislykkedes. Til den, der hjælper dig: Den sluttede sådan her:",
    de="PROBLEM: Die Installation ist fehlgeschlagen. Falls dir jemand hilft, so hat sie geendet:",
)
WILL_TRY_AGAIN = Text(
    en="The Pi tries again by itself. If it keeps failing, the project may be incomplete. Delete it from this "
    "drive, copy it here again, and eject the drive before you take the memory card out.",
    da="Pi'en prøver selv igen. Hvis det bliver ved med at gå galt, mangler der måske noget af projektet. Slet det "
    "fra dette drev, kopiér det hertil igen, og skub drevet ud, før du tager hukommelseskortet ud.",
    de="Der Pi versucht es von selbst noch einmal. Wenn es immer wieder scheitert, ist das Projekt vielleicht "
    "unvollständig. Lösche es von diesem Laufwerk, kopiere es noch einmal hierher und wirf das Laufwerk aus, "
    "bevor du die Speicherkarte herausnimmst.",
)
LOW_VOLTAGE = Text(
    en="PROBLEM: The Pi gets too little power. That can make it restart, lose its Wi-Fi or damage the memory card. "
    "Use the official power supply for your model.",
    da="PROBLEM: Pi'en får for lidt strøm. Så kan den genstarte, miste sit wi-fi eller beskadige hukommelseskortet. "
    "Brug den officielle strømforsyning til din model.",
    de="PROBLEM: Der Pi bekommt zu wenig Strom. Dadurch kann er neu starten, das WLAN verlieren oder die "
    "Speicherkarte beschädigen. Nimm das offizielle Netzteil für dein Modell.",
)

# The two lines on the display while the installer works
DISPLAY_INSTALLING = Text(
    en="Installing",
    da="Installerer",
    de="Installation läuft",
)
DISPLAY_LEAVE_ON = Text(
    en="Leave the power on",
    da="Sluk ikke for strømmen",
    de="Nicht ausschalten",
)

# Why the Pi is offline
OFFLINE = Text(
    en="PROBLEM: The Pi cannot reach the internet. Move it near the router, or plug in a network cable. To give it "
    'your Wi-Fi again, fill in "wifi.txt" on this drive.',
    da="PROBLEM: Pi'en kan ikke komme på internettet. Flyt den tæt på routeren, eller sæt et netværkskabel i. Du "
    'kan give den dit wi-fi igen ved at udfylde "wifi.txt" på dette drev.',
    de="PROBLEM: Der Pi kommt nicht ins Internet. Stell ihn nah an den Router oder steck ein Netzwerkkabel ein. Um "
    'ihm dein WLAN noch einmal zu geben, fülle "wifi.txt" auf diesem Laufwerk aus.',
)
NO_WIFI_KNOWN = Text(
    en='PROBLEM: The Pi cannot reach the internet, since it has not been given a Wi-Fi. Fill in "wifi.txt" on this '
    "drive, or plug in a network cable.",
    da='PROBLEM: Pi\'en kan ikke komme på internettet, for den kender ikke noget wi-fi. Udfyld "wifi.txt" på dette '
    "drev, eller sæt et netværkskabel i.",
    de='PROBLEM: Der Pi kommt nicht ins Internet, weil er kein WLAN kennt. Fülle "wifi.txt" auf diesem Laufwerk '
    "aus oder steck ein Netzwerkkabel ein.",
)
WIFI_NOT_SEEN = Text(
    en="PROBLEM: The Pi cannot reach the internet, since it does not see your Wi-Fi. Move it near the router, or "
    'type the name again in "wifi.txt" on this drive. A Zero 2 W sees only 2.4 GHz Wi-Fi.',
    da="PROBLEM: Pi'en kan ikke komme på internettet, for den kan ikke se dit wi-fi. Flyt den tæt på routeren, "
    'eller skriv navnet igen i "wifi.txt" på dette drev. En Zero 2 W kan kun se wi-fi på 2,4 GHz.',
    de="PROBLEM: Der Pi kommt nicht ins Internet, weil er dein WLAN nicht findet. Stell ihn nah an den Router oder "
    'trag den Namen noch einmal in "wifi.txt" auf diesem Laufwerk ein. Ein Zero 2 W findet nur WLAN mit 2,4 '
    "GHz.",
)
WIFI_REFUSES = Text(
    en="PROBLEM: The Pi cannot reach the internet. It sees your Wi-Fi but cannot join it. The password is probably "
    'mistyped: type it again in "wifi.txt" on this drive.',
    da="PROBLEM: Pi'en kan ikke komme på internettet. Den kan se dit wi-fi, men bliver ikke lukket ind. "
    'Adgangskoden er nok skrevet forkert: Skriv den igen i "wifi.txt" på dette drev.',
    de="PROBLEM: Der Pi kommt nicht ins Internet. Er findet dein WLAN, kann sich aber nicht anmelden. "
    'Wahrscheinlich ist das Passwort vertippt: Trag es noch einmal in "wifi.txt" auf diesem Laufwerk ein.',
)
WPA3_REFUSES = Text(
    en="PROBLEM: The Pi cannot reach the internet. It sees your Wi-Fi but cannot join it. Type the name and the "
    'password again in "wifi.txt" on this drive. If that does not help, set your router to "WPA2" only, without '
    '"WPA3".',
    da="PROBLEM: Pi'en kan ikke komme på internettet. Den kan se dit wi-fi, men bliver ikke lukket ind. Skriv "
    'navnet og adgangskoden igen i "wifi.txt" på dette drev. Hjælper det ikke, så indstil routeren til kun '
    '"WPA2", uden "WPA3".',
    de="PROBLEM: Der Pi kommt nicht ins Internet. Er findet dein WLAN, kann sich aber nicht anmelden. Trag den "
    'Namen und das Passwort noch einmal in "wifi.txt" auf diesem Laufwerk ein. Hilft das nicht, stell den '
    'Router auf nur "WPA2", ohne "WPA3".',
)
NO_INTERNET_BEHIND_ROUTER = Text(
    en="PROBLEM: The Pi is on your network, but cannot reach the internet through it, or gets no downloads. Check "
    "that the internet works there. A guest network with a login page will not do.",
    da="PROBLEM: Pi'en er på dit netværk, men kan ikke komme på internettet derfra eller kan ikke hente noget. "
    "Tjek, at internettet virker. Et gæstenetværk med en login-side duer ikke.",
    de="PROBLEM: Der Pi ist in deinem Netzwerk, kommt aber nicht ins Internet oder kann nichts herunterladen. "
    "Prüfe, ob das Internet dort funktioniert. Ein Gastnetz mit Anmeldeseite geht nicht.",
)
WRONG_CLOCK = Text(
    en="PROBLEM: The internet works, but the Pi's clock is wrong and could not be set, so downloads are refused. "
    "Let the Pi reach a time server in your router's settings, or use another network, such as a phone's "
    "hotspot.",
    da="PROBLEM: Internettet virker, men Pi'ens ur går forkert og kunne ikke stilles, så den kan ikke hente noget. "
    "Giv Pi'en adgang til en tidsserver i routerens indstillinger, eller brug et andet netværk, for eksempel "
    "internetdeling fra en telefon.",
    de="PROBLEM: Das Internet funktioniert, aber die Uhr des Pi geht falsch und ließ sich nicht stellen. Deshalb "
    "kann er nichts herunterladen. Erlaube ihm in den Einstellungen des Routers einen Zeitserver, oder nimm ein "
    "anderes Netz, etwa den Hotspot eines Handys.",
)

# wifi.txt
WIFI_FORM = Text(
    en="# To give the donkey a Wi-Fi, type its name and its password below, and save this file.\n"
    "# The Pi takes them when it starts, and empties this file again.\n"
    "Name: \n"
    "Password: \n",
    da="# Skriv navnet på dit wi-fi og adgangskoden herunder, og gem filen.\n"
    "# Pi'en læser dem, når den starter, og tømmer så filen igen.\n"
    "Navn: \n"
    "Adgangskode: \n",
    de="# Trag unten den Namen deines WLANs und das Passwort ein und speichere die Datei.\n"
    "# Der Pi übernimmt beides beim Start und leert die Datei wieder.\n"
    "Name: \n"
    "Passwort: \n",
)
WIFI_TAKEN = Text(
    en='The Wi-Fi in "{name}" is taken over, and its password is removed from this drive.',
    da='Dit wi-fi fra "{name}" er gemt på Pi\'en, og adgangskoden er fjernet fra dette drev.',
    de='Das WLAN aus "{name}" ist übernommen, und das Passwort ist von diesem Laufwerk entfernt.',
)
OPEN_WIFI_TAKEN = Text(
    en='The Wi-Fi in "{name}" is taken over, as one that has no password.',
    da='Dit wi-fi fra "{name}" er gemt på Pi\'en som et netværk uden adgangskode.',
    de='Das WLAN aus "{name}" ist übernommen, als Netz ohne Passwort.',
)
WIFI_NOT_EMPTIED = Text(
    en='PROBLEM: The Wi-Fi in "{name}" is taken over, but its password is still there. Delete that file.',
    da='PROBLEM: Dit wi-fi fra "{name}" er gemt på Pi\'en, men adgangskoden står stadig i filen. Slet filen.',
    de='PROBLEM: Das WLAN aus "{name}" ist übernommen, aber das Passwort steht noch in der Datei. Lösche sie.',
)
WIFI_NOT_SAVED = Text(
    en='PROBLEM: The Wi-Fi in "{name}" could not be saved on the Pi. For whoever helps you, the cause is:',
    da='PROBLEM: Dit wi-fi fra "{name}" kunne ikke gemmes på Pi\'en. Til den, der hjælper dig, er årsagen:',
    de='PROBLEM: Das WLAN aus "{name}" ließ sich nicht auf dem Pi speichern. Falls dir jemand hilft, die Ursache ist:',
)
WIFI_NOT_TEXT = Text(
    en='PROBLEM: "{name}" is not plain text. Delete it. Then open "wifi.txt" on this drive, fill it in, and save it.',
    da='PROBLEM: "{name}" er ikke almindelig tekst. Slet den. Åbn så "wifi.txt" på dette drev, udfyld den, og gem den.',
    de='PROBLEM: "{name}" ist kein reiner Text. Lösche die Datei. Öffne dann "wifi.txt" auf diesem Laufwerk, fülle '
    "sie aus und speichere sie.",
)
WIFI_UNCLEAR = Text(
    en='PROBLEM: The Pi cannot tell the name from the password in "{name}". Write just two lines: "Name:" with the '
    'name of your Wi-Fi, and "Password:" with its password.',
    da='PROBLEM: Pi\'en kan ikke se, hvad der er navn, og hvad der er adgangskode i "{name}". Skriv kun to linjer: '
    '"Navn:" med navnet på dit wi-fi og "Adgangskode:" med adgangskoden.',
    de='PROBLEM: Der Pi kann in "{name}" Name und Passwort nicht auseinanderhalten. Schreib nur zwei Zeilen: '
    '"Name:" mit dem Namen deines WLANs und "Passwort:" mit dem Passwort.',
)
WIFI_NAME_TOO_LONG = Text(
    en='PROBLEM: The name in "{name}" is too long for a Wi-Fi. Check it.',
    da='PROBLEM: Navnet i "{name}" er for langt til et wi-fi. Tjek det.',
    de='PROBLEM: Der Name in "{name}" ist zu lang für ein WLAN. Prüfe ihn.',
)
WIFI_PASSWORD_LENGTH = Text(
    en='PROBLEM: The password in "{name}" cannot be right: a Wi-Fi has one of 8 to 63 characters.',
    da='PROBLEM: Adgangskoden i "{name}" kan ikke passe: Den skal være på 8 til 63 tegn.',
    de='PROBLEM: Das Passwort in "{name}" kann nicht stimmen: Es muss 8 bis 63 Zeichen haben.',
)

# config.toml
CONFIG_TAKEN = Text(
    en='"{name}" is taken over.',
    da='"{name}" er taget i brug.',
    de='"{name}" ist übernommen.',
)
CONFIG_GONE = Text(
    en="config.toml is gone from this drive, so the config from before it counts again.",
    da="config.toml er væk fra dette drev, så den tidligere config-fil gælder igen.",
    de="config.toml ist nicht mehr auf diesem Laufwerk, deshalb gilt wieder die Config-Datei von vorher.",
)
CONFIG_MISTAKE = Text(
    en='PROBLEM: "{name}" has a mistake. Mend the file on this drive, or delete it.',
    da='PROBLEM: Der er en fejl i "{name}". Ret filen på dette drev, eller slet den.',
    de='PROBLEM: In "{name}" ist ein Fehler. Korrigiere die Datei auf diesem Laufwerk oder lösche sie.',
)
CONFIG_MISTAKE_IN_LINE = Text(
    en='PROBLEM: "{name}" has a mistake in line {line}. Mend the file on this drive, or delete it.',
    da='PROBLEM: Der er en fejl i linje {line} i "{name}". Ret filen på dette drev, eller slet den.',
    de='PROBLEM: In Zeile {line} von "{name}" ist ein Fehler. Korrigiere die Datei auf diesem Laufwerk oder lösche '
    "sie.",
)
BUS_TURNED_ON = Text(
    en="The config has changed which pins are used: SPI bus 1 is turned on.",
    da="Config-filen bruger nu andre ben: SPI-bus 1 er slået til.",
    de="Die Config-Datei nutzt jetzt andere Pins: SPI-Bus 1 ist eingeschaltet.",
)
BUS_TURNED_OFF = Text(
    en="The config has changed which pins are used: SPI bus 1 is turned off.",
    da="Config-filen bruger nu andre ben: SPI-bus 1 er slået fra.",
    de="Die Config-Datei nutzt jetzt andere Pins: SPI-Bus 1 ist ausgeschaltet.",
)

# Writing the copy
DATA_IS_DAMAGED = Text(
    en="PROBLEM: The data on this memory card is damaged. All that can be read of it is copied to this drive.",
    da="PROBLEM: Dataene på dette hukommelseskort er beskadigede. Alt, hvad der kan læses, er kopieret til dette drev.",
    de="PROBLEM: Die Daten auf dieser Speicherkarte sind beschädigt. Alles, was sich lesen lässt, ist auf dieses "
    "Laufwerk kopiert.",
)
COPY_KEPT = Text(
    en='"{name}" may hold something that this memory card lacks, so it is kept as "{kept}".',
    da='"{name}" indeholder måske noget, som dette hukommelseskort mangler, så den er gemt som "{kept}".',
    de='"{name}" enthält vielleicht etwas, das dieser Speicherkarte fehlt, und wird deshalb als "{kept}" aufbewahrt.',
)
COPY_WRITTEN_BESIDE = Text(
    en='PROBLEM: "{name}" cannot be read and is left alone. The new copy is "{new}".',
    da='PROBLEM: "{name}" kan ikke læses og får lov at ligge. Den nye kopi hedder "{new}".',
    de='PROBLEM: "{name}" lässt sich nicht lesen und bleibt liegen. Die neue Kopie heißt "{new}".',
)

# Merging a copy
COPY_MERGED = Text(
    en='"{name}" is added to what this memory card had. Stickers: {stickers}. Finished games: {games}.',
    da='"{name}" er lagt sammen med det, der var på dette hukommelseskort. Klistermærker: {stickers}. Færdige '
    "spil: {games}.",
    de='"{name}" ist zu dem hinzugefügt, was auf dieser Speicherkarte war. Sticker: {stickers}. Beendete Spiele: '
    "{games}.",
)
COPY_HAS_NOTHING_NEW = Text(
    en='"{name}" holds nothing new for this memory card.',
    da='"{name}" indeholder ikke noget nyt for dette hukommelseskort.',
    de='"{name}" enthält nichts Neues für diese Speicherkarte.',
)
TOTAL_AFTER_MERGING = Text(
    en="This is now on the memory card. Stickers: {stickers}. Finished games: {games}.",
    da="Det her er nu på hukommelseskortet. Klistermærker: {stickers}. Færdige spil: {games}.",
    de="Das ist jetzt auf der Speicherkarte. Sticker: {stickers}. Beendete Spiele: {games}.",
)
COPY_DELETED = Text(
    en='"{name}" is no longer needed, and is deleted from this drive. Your copy is in "donkey-copy".',
    da='Der er ikke længere brug for "{name}", så den er slettet fra dette drev. Din kopi ligger i "donkey-copy".',
    de='"{name}" wird nicht mehr gebraucht und ist von diesem Laufwerk gelöscht. Deine Kopie liegt in "donkey-copy".',
)
NAME_ERASED = Text(
    en='The name of a removed child is erased from "{name}".',
    da='Navnet på et fjernet barn er slettet fra "{name}".',
    de='Der Name eines entfernten Kindes ist aus "{name}" gelöscht.',
)
NAME_NOT_ERASED = Text(
    en='PROBLEM: "{name}" may still hold the name of a removed child. Delete the file if you do not need it.',
    da='PROBLEM: Navnet på et fjernet barn står måske stadig i "{name}". Slet filen, hvis du ikke har brug for den.',
    de='PROBLEM: In "{name}" steht vielleicht noch der Name eines entfernten Kindes. Lösche die Datei, wenn du sie '
    "nicht brauchst.",
)
COPY_SALVAGED = Text(
    en='PROBLEM: "{name}" is damaged, so only what can be read of it is used. If you have it whole, copy it here.',
    da='PROBLEM: "{name}" er beskadiget, så kun det, der kan læses, bliver brugt. Har du en hel udgave, så kopiér '
    "den hertil.",
    de='PROBLEM: "{name}" ist beschädigt, deshalb wird nur verwendet, was sich lesen lässt. Wenn du die Datei noch '
    "heil hast, kopiere sie hierher.",
)
COPY_RUINED = Text(
    en='PROBLEM: "{name}" is damaged, and nothing can be read of it. If you have it whole, copy it here.',
    da='PROBLEM: "{name}" er beskadiget, og intet af den kan læses. Har du en hel udgave, så kopiér den hertil.',
    de='PROBLEM: "{name}" ist beschädigt, und nichts davon lässt sich lesen. Wenn du die Datei noch heil hast, '
    "kopiere sie hierher.",
)
COPY_OF_NEWER_FORMAT = Text(
    en='PROBLEM: "{name}" is from a newer version, or is damaged. Put the newest project on this drive.',
    da='PROBLEM: "{name}" er fra en nyere version eller er beskadiget. Læg det nyeste projekt på dette drev.',
    de='PROBLEM: "{name}" stammt von einer neueren Version oder ist beschädigt. Leg das neueste Projekt auf dieses '
    "Laufwerk.",
)
COPY_UNREADABLE = Text(
    en='PROBLEM: "{name}" cannot be read, and is left alone: {cause}.',
    da='PROBLEM: "{name}" kan ikke læses og får lov at ligge: {cause}.',
    de='PROBLEM: "{name}" lässt sich nicht lesen und bleibt liegen: {cause}.',
)
DATA_WAS_DAMAGED = Text(
    en="PROBLEM: The data on this memory card was damaged. All that could be read of it is kept.",
    da="PROBLEM: Dataene på dette hukommelseskort var beskadigede. Alt, hvad der kunne læses, er bevaret.",
    de="PROBLEM: Die Daten auf dieser Speicherkarte waren beschädigt. Alles, was sich lesen ließ, ist erhalten.",
)

# A job has failed at a start or a power-off. The cause is the system's own text.
NOT_MERGED = Text(
    en="PROBLEM: The copy of your stickers and games could not be taken over: {cause}.",
    da="PROBLEM: Kopien af dine klistermærker og spil kunne ikke indlæses: {cause}.",
    de="PROBLEM: Die Kopie deiner Sticker und Spiele ließ sich nicht übernehmen: {cause}.",
)
CONFIG_NOT_TAKEN = Text(
    en="PROBLEM: config.toml could not be taken over: {cause}.",
    da="PROBLEM: config.toml kunne ikke indlæses: {cause}.",
    de="PROBLEM: config.toml ließ sich nicht übernehmen: {cause}.",
)
PINS_NOT_SET = Text(
    en="PROBLEM: The pins for the display could not be turned on: {cause}.",
    da="PROBLEM: Benene til skærmen kunne ikke slås til: {cause}.",
    de="PROBLEM: Die Pins für das Display ließen sich nicht einschalten: {cause}.",
)
NOT_SEARCHED = Text(
    en="PROBLEM: The drive could not be searched for a newer project: {cause}.",
    da="PROBLEM: Pi'en kunne ikke lede efter et nyere projekt på drevet: {cause}.",
    de="PROBLEM: Das Laufwerk ließ sich nicht nach einem neueren Projekt durchsuchen: {cause}.",
)
NOT_COPIED = Text(
    en="PROBLEM: Your stickers and games could not be copied to this drive: {cause}.",
    da="PROBLEM: Dine klistermærker og spil kunne ikke kopieres til dette drev: {cause}.",
    de="PROBLEM: Deine Sticker und Spiele ließen sich nicht auf dieses Laufwerk kopieren: {cause}.",
)
CONFIG_NOT_COPIED = Text(
    en="PROBLEM: Your config could not be copied to this drive: {cause}.",
    da="PROBLEM: Din config-fil kunne ikke kopieres til dette drev: {cause}.",
    de="PROBLEM: Deine Config-Datei ließ sich nicht auf dieses Laufwerk kopieren: {cause}.",
)
WIFI_NOT_TAKEN = Text(
    en="PROBLEM: wifi.txt could not be taken over: {cause}.",
    da="PROBLEM: wifi.txt kunne ikke indlæses: {cause}.",
    de="PROBLEM: wifi.txt ließ sich nicht übernehmen: {cause}.",
)
NOT_REPORTED = Text(
    en="PROBLEM: A problem with the network or the power could not be reported: {cause}.",
    da="PROBLEM: Et problem med netværket eller strømmen kunne ikke skrives her: {cause}.",
    de="PROBLEM: Ein Problem mit dem Netzwerk oder dem Strom ließ sich hier nicht eintragen: {cause}.",
)
LOG_NOT_COPIED = Text(
    en="PROBLEM: The log could not be copied to this drive: {cause}.",
    da="PROBLEM: Loggen kunne ikke kopieres til dette drev: {cause}.",
    de="PROBLEM: Das Protokoll ließ sich nicht auf dieses Laufwerk kopieren: {cause}.",
)

# The steps and warnings of install.sh, which prints them in English
INSTALLER_LINES = (
    Text(
        en="Installing system packages.",
        da="Installerer systempakker.",
        de="Die Systempakete werden installiert.",
    ),
    Text(
        en="Turning on the pins for the reader and the display.",
        da="Slår benene til kortlæseren og skærmen til.",
        de="Die Pins für den Kartenleser und das Display werden eingeschaltet.",
    ),
    Text(
        en="Installing the program, which takes a few minutes.",
        da="Installerer programmet. Det tager nogle minutter.",
        de="Das Programm wird installiert. Das dauert ein paar Minuten.",
    ),
    Text(
        en="Installing the natural voice.",
        da="Installerer den naturlige stemme.",
        de="Die natürliche Stimme wird installiert.",
    ),
    Text(
        en="PROBLEM: The natural voice could not be installed, so the donkey speaks with a plainer one.",
        da="PROBLEM: Den naturlige stemme kunne ikke installeres, så æslet taler med en mere enkel stemme.",
        de="PROBLEM: Die natürliche Stimme ließ sich nicht installieren, deshalb spricht der Esel mit einer "
        "einfacheren.",
    ),
    Text(
        en="Setting up the service.",
        da="Sørger for, at æslet starter sammen med Pi'en.",
        de="Der automatische Start wird eingerichtet.",
    ),
    Text(
        en="Starting the service.",
        da="Starter programmet.",
        de="Das Programm wird gestartet.",
    ),
    Text(
        en="Checking the program.",
        da="Tjekker programmet.",
        de="Das Programm wird geprüft.",
    ),
)
