"""What one game costs a family in talk, taps and presses, for each form of telling."""

from companion.words.languages import LANGUAGES
from simulation.regulars import Regulars

GAMES = 10


def main() -> None:
    """Print the cost of the example game in each form and language, and what ten games in a row bring that is new."""
    for name, talk, guided in ("guided", "all", True), ("all", "all", False), ("little", "little", False):
        logs = {code: Regulars(talk=talk, language=code).plays_a_game(guided) for code in LANGUAGES}
        talks = ", ".join(f"{code} {log.talk_s:.0f} s" for code, log in logs.items())
        print(f"{name:8}{talks}; {logs['en'].taps} taps, {logs['en'].presses} presses")
    family, heard, new = Regulars(), set[str](), []
    for _ in range(GAMES):
        sentences = set(family.plays_a_game().sentences)
        new.append(len(sentences - heard))
        heard |= sentences
    print(f"sentences never heard before, in {GAMES} games of the same moves:", *new)
