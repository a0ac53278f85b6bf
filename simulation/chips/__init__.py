"""Models of the chips, put under the real mfrc522, luma.oled and gpiozero in place of the kernel's devices.

`board.Board` is the parts and what can happen to them. The `board` fixture of the tests puts one under their own
process, on a fake clock. `pi.SimulatedPi` runs a whole command on one, in real time.
"""
