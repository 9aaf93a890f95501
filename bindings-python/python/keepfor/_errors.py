"""The exceptions. Their messages say what to do, and never hold an identifier, content or a key."""


class Error(Exception):
    """Whatever keepfor raises. `code` is stable across releases, unlike the message."""

    code: str = "error"
    grpc_status: str = "UNKNOWN"
    http_status: int = 500

    def __init__(self, message: str, *, code: str | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = code


class Refused(Error):
    """A rule says no."""

    code, grpc_status, http_status = "refused", "FAILED_PRECONDITION", 422


class Denied(Error):
    """The member lacks a permission."""

    code, grpc_status, http_status = "permission_denied", "PERMISSION_DENIED", 403


class InvalidInput(Error):
    """An argument or a file is wrong, or too large."""

    code, grpc_status, http_status = "invalid_input", "INVALID_ARGUMENT", 400


class NotFound(Error):
    """What the call names does not exist."""

    code, grpc_status, http_status = "not_found", "NOT_FOUND", 404


class Conflict(Error):
    """Something changed first."""

    code, grpc_status, http_status = "conflict", "ABORTED", 409


class Erased(Error):
    """The key is gone."""

    code, grpc_status, http_status = "erased", "NOT_FOUND", 410


class Unavailable(Error):
    """The store or the ledger cannot be used now."""

    code, grpc_status, http_status = "unavailable", "UNAVAILABLE", 503


class Integrity(Error):
    """Something does not verify."""

    code, grpc_status, http_status = "integrity", "DATA_LOSS", 500


class KeepforWarning(UserWarning):
    """What opening a store found, such as a policy file that was edited but not applied."""


_KINDS = {kind.__name__: kind for kind in Error.__subclasses__()}

# Tracebacks and pickles then use the public name.
for _kind in (Error, KeepforWarning, *_KINDS.values()):
    _kind.__module__ = "keepfor"


def from_engine(kind: str, message: str, code: str, grpc_status: str, http_status: int) -> Error:
    error = _KINDS[kind](message, code=code)
    error.grpc_status, error.http_status = grpc_status, http_status
    return error
