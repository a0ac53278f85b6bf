"""Respells the words that Piper and espeak-ng say wrongly. Both take their phonemes from espeak-ng's rules.

To try a spelling, run `espeak-ng -q --ipa -v da WORD`. A hyphen gives the part after it a stress of its own.
"""

import re
import unicodedata
from functools import cache

# Each key is a whole word in small letters. With a `*`, it is the start of any word.
RESPELLINGS = {
    "da": {
        "seks": "sæks", "otte": "ååte", "tyve": "tyvve",
        "brokort*": "brohkort", "flueben*": "flue-ben", "venstre": "vænstre", "venstrepil": "vænstre-pil",
        "klistermærke*": "klisdermærke", "bedst": "bæst", "bindestreg": "binde-streg", "fortsæt": "fort-sæt",
        "god": "goh", "gummiben": "gummi-ben", "horn": "hórn", "hvorfor": "vorfor", "imellem": "i-mellem",
        "jordben": "jord-ben", "kræsne": "kræsene", "lagkage": "lavkage", "mon": "månn", "ost": "åst",
        "slags": "slaks", "sprog": "språw", "tjek*": "tjæk",
        "atju": "a-tju", "juhu": "ju-hu", "ohøj": "å-høj", "prosit": "pro-sit",
        "config": "konfigg", "ntag": "n-tægg", "sda": "S D A", "tablet": "tablæt", "wi-fi": "vaj-faj",
    },
    "de": {
        "orangenkarte": "o-rangschen-karte", "orange*": "o-rangsche", "kaputt*": "ka-putt", "joker": "dschoker",
        "kartenleser": "kartenlehser", "stapel": "stahpel", "aufgeholt": "aufgehohlt", "auszupusten": "auszupuhsten",
        "blume": "bluhme", "danach": "da-nach", "dran": "drann", "drin": "drinn", "erwachsene*": "erwaxene",
        "gehört": "gehöhrt", "gepupst": "gepuppst", "gespürt": "gespührt", "grimassen": "gri-massen",
        "kabel": "kahbel", "kamera": "kammera", "kaugummi": "kau-gummi", "leckerlis": "leckerlies", "mama": "mamma",
        "partyhut": "parti-hut", "pflaumenmus": "pflaumenmuhs", "puste*": "puhste", "rakete": "ra-kehte",
        "regler": "rehgler", "schlafenszeit": "schlahfenszeit", "schlaft": "schlahft", "schnurrbart": "schnur-bahrt",
        "sobald": "so-bald", "sonnenstrahl": "sonnen-strahl", "teddys": "teddies", "unterhose": "unnter-hose",
        "vergessene": "vergässene", "vor": "fohr", "wackelknie": "wackel-knie", "wert": "wehrt",
        "bam": "bamm", "bim": "bimm", "hatschi": "hatschie", "hurra": "hu-rah", "juhu": "ju-huh", "miau": "mi-au",
        "nanu": "na-nuh", "oje": "o-jeh", "simsalabim": "simsala-bimm", "ups": "upps",
        "ntag": "enn-täck", "pin": "pinn", "pins": "pinns", "tablet": "täbblet", "tablets": "täbblets",
    },
    "en": {
        "atchoo": "achoo", "atishoo": "uh-tishoo", "hooray": "hurray", "mmm": "yum",
        "config": "con-fig", "use": "yooz",
    },
}  # fmt: skip

# In a name, the voices spell out other accents, drop their letters, or change to another language.
OWN_LETTERS = {"da": "æøåäöüé", "de": "äöüé", "en": ""}
FOREIGN_LETTERS = {
    "æ": "ä", "ø": "ö", "œ": "ö", "å": "o", "ß": "ss", "ç": "s", "ñ": "ny", "ð": "d", "đ": "d", "þ": "th", "ł": "l",
    "š": "sh", "ş": "sh", "ș": "sh", "ś": "sh", "č": "tsh", "ć": "tsh", "\N{LATIN SMALL LETTER DOTLESS I}": "i",
}  # fmt: skip


def respell(text: str, language: str) -> str:
    """Return a text as the speaker's voices must be given it. It is never shown, and must not hold a child's name."""
    if language not in RESPELLINGS:
        return text
    table = RESPELLINGS[language]

    def respelled(found: re.Match[str]) -> str:
        word = found[0]
        spelling = table.get(word.lower()) or table.get(f"{word.lower()}*", word)
        # Before a small letter, espeak-ng does not take a full stop for the end of a sentence.
        return spelling[0].upper() + spelling[1:] if word[0].isupper() else spelling

    return _pattern(language).sub(respelled, text)


def respell_name(name: str, language: str) -> str:
    """Return a name with only letters that the language's voices can read. Any other loses its accent."""
    own = OWN_LETTERS[language]

    def readable(letter: str) -> str:
        small = letter.lower()
        near = small if small in own else FOREIGN_LETTERS.get(small, small)
        if near not in own:
            near = unicodedata.normalize("NFD", near).encode("ascii", "ignore").decode()
        return near.capitalize() if letter.isupper() else near

    return "".join(map(readable, name))


@cache
def _pattern(language: str) -> re.Pattern[str]:
    words = [key.removesuffix("*") if key.endswith("*") else rf"{key}\b" for key in RESPELLINGS[language]]
    return re.compile(rf"\b(?:{'|'.join(words)})", re.IGNORECASE)
