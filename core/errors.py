"""Errors that an operator can mend. The command line prints them as one line, with no traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class StillhereError(Exception):
    """The message names the cause and, where it can, the cure."""


class SetupError(StillhereError):
    """A setting, a data file or a server is wrong or missing."""


class InputError(StillhereError):
    """A file or an argument given to a command cannot be used."""


class DataError(SetupError):
    """All that is wrong with some files, to be mended in one go. Each problem names a file and a field."""

    def __init__(self, problems: Iterable[str], hint: str = "") -> None:
        self.problems = tuple(dict.fromkeys(problems))
        more = len(self.problems) - 1
        super().__init__(self.problems[0] + (f" (and {more} more; {hint})" if more and hint else ""))


class Problems(list[str]):
    @contextmanager
    def noted(self) -> Iterator[None]:
        """Goes on after the block, whatever is wrong with the files that it reads."""
        try:
            yield
        except DataError as error:
            self.extend(error.problems)
        except SetupError as error:
            self.append(str(error))


@contextmanager
def gathering(hint: str = "") -> Iterator[Problems]:
    """Raises, at the end of the block, all that was noted in it."""
    problems = Problems()
    with problems.noted():
        yield problems
    if problems:
        raise DataError(problems, hint)
