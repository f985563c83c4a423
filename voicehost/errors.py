"""Failures that a user can mend. Each carries one sentence with the cause and the fix."""


class UserError(Exception):
    """The host could not do what was asked: a device, a model or the disk let it down."""

    exit_status = 1


class BadInput(UserError):
    """Wrong usage, or a bad file."""

    exit_status = 2
