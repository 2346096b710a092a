"""The operator's settings, from `YACHT_*` variables or a settings file."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import SplitResult, urlsplit

import platformdirs
from pydantic import Field, ValidationError, field_validator, model_validator
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from yachtclub.settings_file import UnreadableFile, read_as_systemd, read_dotenv

GOOGLE_DISCOVERY_URL = "https://accounts.google.com/.well-known/openid-configuration"
DEFAULT_PORTS = {"http": 80, "https": 443}
# It is a variable so that workers, which read their settings anew, pass over `.env` too.
_HAS_ENV_FILE = "_YACHTCLUB_HAS_ENV_FILE"
# The first @ ends the password, so another one belongs only in the value of an option.
_BARE_AT_IN_PASSWORD = re.compile(r"postgres\w*://[^:/]*:[^@]*@(?![^?@]*\?\w+=)[^@]*@")


class SetupError(Exception):
    """The server cannot start as it is set up. The message is one line for the operator."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="YACHT_", env_ignore_empty=True, extra="ignore", frozen=True
    )

    data_dir: Path = Field(default_factory=lambda: platformdirs.user_data_path("yachtclub"))
    cache_dir: Path = Field(default_factory=lambda: platformdirs.user_cache_path("yachtclub"))
    database_url: str | None = Field(None, repr=False)
    redis_url: str | None = Field(None, repr=False)
    secret_key: str | None = Field(None, min_length=16, repr=False)
    old_secret_keys: Annotated[tuple[str, ...], NoDecode] = Field((), repr=False)
    base_url: str | None = None
    google_client_id: str | None = None
    google_client_secret: str | None = Field(None, repr=False)
    oidc_discovery_url: str = GOOGLE_DISCOVERY_URL
    demo: bool = False
    nickname_accounts: Literal["limited", "full", "off"] | None = None
    turn_seconds: float = Field(60, ge=0.1, le=86_400)
    rate_limits: bool = True
    build_tables: bool = True
    admins: Annotated[tuple[str, ...], NoDecode] = ()
    """Player ids and friend codes, spelled as they are stored."""
    push_origins: Annotated[tuple[str, ...], NoDecode] = ()
    contact: str | None = None
    metrics_token: str | None = Field(None, repr=False)
    log_format: Literal["auto", "json", "text"] = "auto"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """`.env` comes last, and by our reader: pydantic's skips the lines that it cannot read."""
        in_file = dotenv_variables()
        _refuse_misspellings([*os.environ, *in_file])
        named = {name.lower(): value for name, value in in_file.items()}
        values = {name: v for name in cls.model_fields if (v := named.get(f"yacht_{name}"))}
        return init_settings, env_settings, dotenv_settings, InitSettingsSource(cls, values)

    @field_validator("data_dir", "cache_dir")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("names a home folder that does not exist") from None

    @field_validator("old_secret_keys", mode="before")
    @classmethod
    def _split_keys(cls, keys: object) -> object:
        return keys.replace(",", " ").split() if isinstance(keys, str) else keys

    @field_validator("admins", mode="before")
    @classmethod
    def _split_admins(cls, keys: str | Iterable[str]) -> list[str]:
        typed = re.split("[,、，]", keys) if isinstance(keys, str) else keys
        return list(filter(None, map(player_key, typed)))

    @field_validator("push_origins", mode="before")
    @classmethod
    def _split_origins(cls, urls: str | Iterable[str]) -> list[str]:
        typed = re.split(r"[,、，\s]", urls) if isinstance(urls, str) else urls
        return [_origin(url) for url in typed if url]

    @field_validator("nickname_accounts", mode="before")
    @classmethod
    def _read_choice(cls, choice: object) -> object:
        return choice.strip().lower() if isinstance(choice, str) else choice

    @field_validator("database_url")
    @classmethod
    def _check_database_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if not url.startswith(("postgresql://", "postgres://", "sqlite:///")):
            raise ValueError("must start with postgresql:// or sqlite:///")
        if url in ("sqlite:///", "sqlite:///:memory:"):
            raise ValueError("must name a file")
        if _BARE_AT_IN_PASSWORD.match(url):
            raise ValueError("write an @ in the password as %40")
        return url

    @field_validator("redis_url")
    @classmethod
    def _check_redis_url(cls, url: str | None) -> str | None:
        if url is not None:
            _split_url(url, "redis", "rediss", "unix")
        return url

    @field_validator("oidc_discovery_url")
    @classmethod
    def _check_discovery_url(cls, url: str) -> str:
        _split_url(url, "https", "http")
        return url

    @field_validator("base_url")
    @classmethod
    def _as_origin(cls, url: str | None) -> str | None:
        return None if url is None else _origin(url)

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        if self.demo and (self.google_client_id or self.google_client_secret):
            raise ValueError("--demo (YACHT_DEMO) cannot be used beside Google credentials")
        if bool(self.google_client_id) != bool(self.google_client_secret):
            raise ValueError("set both YACHT_GOOGLE_CLIENT_ID and YACHT_GOOGLE_CLIENT_SECRET")
        if self.google_client_id and not self.base_url:
            raise ValueError("Google sign-in needs YACHT_BASE_URL, the site's public address")
        if self.database.startswith("postgres") and not self.secret_key:
            raise ValueError("PostgreSQL needs YACHT_SECRET_KEY, the same on every server")
        return self

    @property
    def limits_nicknames(self) -> bool:
        """With no other way to sign in, every account came by invitation, so none is limited."""
        return bool(self.google_client_id or self.demo) and self.nickname_accounts != "full"

    @property
    def database(self) -> str:
        """The database's URL, set or not."""
        name = "demo.sqlite3" if self.demo else "yachtclub.sqlite3"
        return self.database_url or f"sqlite:///{self.data_dir / name}"


def player_key(typed: str) -> str:
    """A player's id or friend code as it is stored, from any case, width or grouping."""
    key = re.sub(r"[\s\-ー]", "", unicodedata.normalize("NFKC", typed))
    return key.lower() if re.fullmatch("[0-9a-fA-F]{16}", key) else key.upper()


class _Given(Settings):
    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        *_: object,
        **__: object,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (init_settings,)

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        return self


def load_settings() -> Settings:
    return _load(Settings, {})


def settings_from(values: Mapping[str, str]) -> Settings:
    """From these fields' values alone. Each is checked, but not how they go together."""
    return _load(_Given, values)


def _load(kind: type[Settings], values: Mapping[str, Any]) -> Settings:
    try:
        return kind(**values)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        name = f"YACHT_{str(first['loc'][0]).upper()}: " if first["loc"] else ""
        raise SetupError(name + first["msg"].removeprefix("Value error, ")) from None
    except UnreadableFile as error:
        raise SetupError(str(error)) from None


def use_env_file(path: Path) -> None:
    """As under systemd, its variables override the environment's. It takes the place of `.env`."""
    try:
        os.environ.update(read_as_systemd(path) | {_HAS_ENV_FILE: "1"})
    except UnreadableFile as error:
        raise SetupError(str(error)) from None


def dotenv_variables() -> dict[str, str]:
    return {} if _HAS_ENV_FILE in os.environ else read_dotenv(Path(".env"))


def meant_field(variable: str) -> str | None:
    """The field that a `YACHT_` variable names, or nearly does. Unlike names are not ours."""
    name = variable.lower().removeprefix("yacht_")
    return next(iter(get_close_matches(name, Settings.model_fields, n=1, cutoff=0.85)), None)


def _refuse_misspellings(given: Iterable[str]) -> None:
    """A mistyped YACHT_DATABASE_URL would start an empty site."""
    for name in sorted(name.upper() for name in given if name.upper().startswith("YACHT_")):
        if (field := meant_field(name)) and name != f"YACHT_{field.upper()}":
            raise SetupError(f"{name} is not a setting: did you mean YACHT_{field.upper()}?")


def _split_url(url: str, *schemes: str) -> SplitResult:
    # The parser's own messages quote the URL, which can hold a password.
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in schemes and parts.port != 0:
            return parts
    raise ValueError(f"must be a URL that starts with {schemes[0]}://")


def _origin(url: str) -> str:
    """Spelled as browsers spell `Origin`, which is compared with it."""
    parts = _split_url(url, "https", "http")
    if not parts.hostname or parts.path.strip("/") or parts.query or parts.username:
        raise ValueError("must be an address with no path, such as https://yacht.example")
    host = parts.netloc.lower().removesuffix(f":{DEFAULT_PORTS[parts.scheme]}")
    return f"{parts.scheme}://{host.encode('idna').decode()}"
