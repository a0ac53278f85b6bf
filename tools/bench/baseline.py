"""The program that `run` is compared with: a reader and a display, used as the stock libraries' manuals show.

It knows no rules and saves nothing. It prints a line of JSON when it is ready, as the product does.
"""


def main() -> None:
    """Show the number of each card that is read, for ever."""
    from luma.core.interface.serial import i2c
    from luma.core.render import canvas
    from luma.oled.device import ssd1306
    from mfrc522 import SimpleMFRC522

    reader = SimpleMFRC522()
    display = ssd1306(i2c(port=1, address=0x3C))
    print('{"ready": true}', flush=True)
    while True:
        card = reader.read_id()
        with canvas(display) as draw:
            draw.text((4, 4), "Last card:", fill="white")
            draw.text((4, 24), str(card), fill="white")


if __name__ == "__main__":
    main()
