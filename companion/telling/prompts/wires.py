"""Sentences that ask an adult to check wires. Pins are numbered as on the Pi's header."""

from companion.dialogue.view import View
from companion.words.messages import Sentence

CHECK = {
    "display": Sentence("Pull the plug, and check the wires of the display."),
    "reader": Sentence("Pull the plug, and check the wires of the card reader."),
}
SUPPLY = Sentence("Power goes to pin 1 or pin 17, and GND to a ground pin.")


def to_check(view: View) -> list[Sentence]:
    """Return the sentences that list the wires to check for every missing part."""
    return [sentence for part in view.missing_parts for sentence in wires_of(view, part)]


def wires_of(view: View, part: str) -> list[Sentence]:
    """Return the sentences that list the wires of one part, each with its pin."""
    sentences = [CHECK[part], SUPPLY]
    for wire, number in view.standalone.wires[part].items():
        sentences += [Sentence("Wire {wire}:", wire=wire), pin(number)]
    if part == "display" and "DC" not in view.standalone.wires[part]:
        sentences.append(Sentence("A display with seven pins must be named in the config file."))
    return sentences


def pin(number: int) -> Sentence:
    """Return the sentence that names a pin.

    The Danish and German texts have no full stop, because their voices would then read the number as an ordinal.
    """
    return Sentence("Pin {pin}.", pin=number)
