"""Sparing each test what a server does once, or does slowly on purpose. Processes that tests start are not spared."""

import gc
import pickle
import ssl
from functools import cache, partial

import yaml
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import event
from werkzeug.routing import Rule
from werkzeug.security import generate_password_hash

from core.files import YAML_LOADER
from services.staff import accounts, sign_in

# Chromium heeds only its last list of features, so this repeats those of Playwright's that bear on our pages.
_UNWANTED = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PaintHolding,PreconnectToSearch,AimEnabled,LensOverlay,Translate,"
    # Each window would draw an address bar's pages, and each page would start processes and frames to spare.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess,RenderDocument"
)
LEAN_CHROMIUM = ("--disable-gpu", f"--disable-features={_UNWANTED}")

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


def spare_reading(patch):
    """The same bytes are parsed once, and each reader gets a copy of its own. So are the machine's certificates."""
    load, context = yaml.load, ssl.create_default_context
    parsed, trusting = cache(lambda data: pickle.dumps(load(data, YAML_LOADER))), cache(context)

    def load_once(data, Loader):
        return pickle.loads(parsed(data)) if Loader is YAML_LOADER and type(data) is bytes else load(data, Loader)

    def context_once(*arguments, **options):
        return (trusting if options.get("cafile") else context)(*arguments, **options)

    patch.setattr(yaml, "load", load_once)
    patch.setattr(ssl, "create_default_context", context_once)


def spare_the_collector():
    """What is alive by now, every module and every test, stays so. Each full collection would walk it all."""
    gc.collect()
    gc.freeze()


def spare_postgres(servers):
    """Its data is thrown away, so none of it need reach the disk."""
    for setting in ("fsync", "full_page_writes"):
        servers.sql(f"ALTER SYSTEM SET {setting} = off")
    servers.sql("SELECT pg_reload_conf()")


def spare_sqlite(engine):
    """Compiled statements are looked up by their dialect object, so every engine is given the first one's."""
    engine.dialect = _dialects.setdefault(engine.name, engine.dialect)
    engine.update_execution_options(compiled_cache=_statements)
    # The second shows up a query that relies on an order which it did not ask for, as PostgreSQL does now and then.
    pragmas = "PRAGMA synchronous = OFF; PRAGMA reverse_unordered_selects = ON"
    event.listen(engine, "connect", lambda connection, _: connection.executescript(pragmas))
