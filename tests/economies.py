"""Sparing each test what a server does once, or does slowly on purpose. Processes that tests start are not spared."""

from functools import partial

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import event
from werkzeug.routing import Rule
from werkzeug.security import generate_password_hash

from services.staff import accounts, sign_in

_builders, _dialects, _statements = {}, {}, {}


class _CompiledOnce(Rule):
    def _compile_builder(self, append_unknown=True):
        key = (self.rule, repr(self.defaults), append_unknown)
        if key not in _builders:
            _builders[key] = super()._compile_builder(append_unknown)
        return _builders[key]


def spare_the_web(patch, folder):
    patch.setattr(Flask, "url_rule_class", _CompiledOnce)
    patch.setattr(Flask, "jinja_options", {"bytecode_cache": FileSystemBytecodeCache(str(folder))})
    for module in (accounts, sign_in):
        patch.setattr(module, "generate_password_hash", partial(generate_password_hash, method="pbkdf2:sha256:1"))


def spare_sqlite(engine):
    """Compiled statements are looked up by their dialect object, so every engine is given the first one's."""
    engine.dialect = _dialects.setdefault(engine.name, engine.dialect)
    engine.update_execution_options(compiled_cache=_statements)
    # The second shows up a query that relies on an order which it did not ask for, as PostgreSQL does now and then.
    pragmas = "PRAGMA synchronous = OFF; PRAGMA reverse_unordered_selects = ON"
    event.listen(engine, "connect", lambda connection, _: connection.executescript(pragmas))
