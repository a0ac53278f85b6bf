"""The errors of the voice."""


class VoiceError(Exception):
    """A voice cannot be fetched, rendered or spoken. The message names the cause."""


class DamagedModel(VoiceError):
    """A Piper model or its description cannot be used."""
