"""The wires that an adult is asked to check, with their pins as counted on the header."""

from companion.dialogue.view import View
from companion.words.messages import Sentence

CHECK = {
    "display": Sentence("Pull the plug, and check the wires of the display."),
    "reader": Sentence("Pull the plug, and check the wires of the card reader."),
}
SUPPLY = Sentence("Power goes to pin 1 or pin 17, and GND to a ground pin.")


def to_check(view: View) -> list[Sentence]:
    return [sentence for part in view.missing_parts for sentence in wires_of(view, part)]


def wires_of(view: View, part: str) -> list[Sentence]:
    sentences = [CHECK[part], SUPPLY]
    for wire, number in view.standalone.wires[part].items():
        sentences += [Sentence("Wire {wire}:", wire=wire), pin(number)]
    on_four_pins = part == "display" and "DC" not in view.standalone.wires[part]
    return sentences + [Sentence("A display with seven pins must be named in the config file.")] * on_four_pins


def pin(number: int) -> Sentence:
    """Danish and German leave out the full stop, or their voices would read an ordinal."""
    return Sentence("Pin {pin}.", pin=number)
