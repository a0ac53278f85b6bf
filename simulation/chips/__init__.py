"""Models of the chips, put under the real mfrc522, luma.oled and gpiozero in place of the kernel's devices.

`board.Board` holds the parts and can make things happen to them. The tests' `board` fixture connects one to the test's
own process, on a fake clock. `pi.SimulatedPi` runs a whole command on one, in real time.
"""
