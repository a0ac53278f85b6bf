"""The tune that the buzzer plays for each event."""
