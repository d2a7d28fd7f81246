import pytest

from tests.pipeline.understanding.answers import read


@pytest.fixture
def say(they, model):
    """Send a message as the module's `they`, with what the chat model reads in it."""

    def say(text, **reading):
        model.script["classify"] = read(**reading)
        return they.say(text)

    return say
