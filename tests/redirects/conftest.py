from dataclasses import replace
from datetime import UTC, datetime

import pytest

from core.judgments import Language
from redirects.choice import Recipient
from redirects.loader import load_redirects

MONDAY_NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


@pytest.fixture(scope="session")
def redirects():
    return load_redirects()


@pytest.fixture
def reader():
    def make(country, **changes):
        return replace(Recipient(Language.ENGLISH, country, False, MONDAY_NOON, None, False, False), **changes)

    return make


@pytest.fixture
def overlaid(tmp_path):
    def load(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return load_redirects(tmp_path)

    return load
