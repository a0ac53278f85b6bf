class VoiceError(Exception):
    """A voice cannot be fetched, rendered or spoken, for the cause in the message."""


class DamagedModel(VoiceError):
    pass
