"""Sparing each test what a server does once, or does slowly on purpose. Processes that tests start are not spared."""

import gc
import pickle
import shutil
import ssl
from functools import cache, partial

import yaml
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import event
from werkzeug.routing import Rule
from werkzeug.security import generate_password_hash

from core.files import YAML_LOADER
from pipeline.models.local_classifier import load_classifier
from programmes.skills import Skills
from services.staff import accounts, sign_in
from store import database
from store.tables import whole_schema

# Chromium heeds only its last list of features, so this repeats those of Playwright's that bear on our pages.
_UNWANTED = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PaintHolding,PreconnectToSearch,AimEnabled,LensOverlay,Translate,"
    # Each window would draw an address bar's pages, and each page would start processes and frames to spare.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess,RenderDocument"
)
LEAN_CHROMIUM = ("--disable-gpu", f"--disable-features={_UNWANTED}")

_builders = {}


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


def spare_the_models(patch):
    """Commands share one classifier, which encodes each text once. `load_classifier` itself still makes a new one."""

    @cache
    def load_once():
        classifier = load_classifier()
        for model in (classifier._models.small, classifier._models.large):
            model._parts.encode = cache(model._parts.encode)
        return classifier

    for module in ("bot.wiring", "bot.cli.eval"):
        patch.setattr(f"{module}.load_classifier", load_once)


def spare_the_skills(patch):
    """Programmes whose skills are equal get the same object, since their index is kept under it."""
    without, known = Skills.without, {}

    def interned(skills, ids):
        return known.setdefault(repr(made := without(skills, ids)), made)

    patch.setattr(Skills, "without", interned)


class _Statements(dict):
    """Compiled statements are looked up by their engine's own dialect object. Here its name will do."""

    def get(self, key):
        dialect, statement, *rest = key
        # A long key is slow to hash. That of a statement built once is one object, which its compiled form keeps alive.
        return super().get((dialect.name, id(statement), *rest)) or super().get((dialect.name, statement, *rest))

    def __setitem__(self, key, compiled):
        dialect, statement, *rest = key
        self.update({(dialect.name, each, *rest): compiled for each in (statement, id(statement))})


def spare_compiling(patch):
    patch.setitem(database._OPTIONS, "execution_options", {"compiled_cache": _Statements()})


def spare_the_collector():
    """What is alive by now, every module and every test, stays so. Each full collection would walk it all."""
    gc.collect()
    gc.freeze()


def spare_postgres(servers):
    """Its data is thrown away, so none of it need reach the disk."""
    for setting in ("fsync", "full_page_writes"):
        servers.sql(f"ALTER SYSTEM SET {setting} = off")
    servers.sql("SELECT pg_reload_conf()")


def copy_of(file, folder):
    """The setting shows up a query that relies on an order that it did not ask for, as PostgreSQL does at times."""
    store = database.Store.sqlite(shutil.copy(file, folder / "stillhere.db"), durable=False)
    event.listen(store.engine, "connect", lambda db, _: db.execute("PRAGMA reverse_unordered_selects = ON"))
    return store


class SharedSqlite:
    """A new connection reads the schema and prepares every statement again, which takes as long as a turn."""

    def __init__(self, blank, folders):
        self._blank, self._folders = blank, folders
        self._open()

    def emptied(self):
        """Or a new one, if the last test changed more than its rows."""
        if self._shape() != self._as_opened:
            self.close()
            self._open()
        with self._store.write() as db:
            for name in (*(table.name for table in reversed(whole_schema().sorted_tables)), "sqlite_sequence"):
                db.connection.execute(f'DELETE FROM "{name}"')
        return self._store

    def close(self):
        self._store.close()

    def _open(self):
        self._store = copy_of(self._blank, self._folders.mktemp("sqlite"))
        self._as_opened = self._shape()

    def _shape(self):
        engine = self._store.engine
        with engine.connect() as db:
            state = db.connection.execute("SELECT * FROM pragma_schema_version, alembic_version").fetchall()
        listeners = [list(getattr(engine.dispatch, name)) for name in engine.dispatch._event_names]
        return state, listeners, engine.pool, engine.pool.checkedout(), dict(vars(self._store))
