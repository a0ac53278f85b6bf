"""Makes the sound effects. Building the package runs this, so the device only reads their WAV files."""
