"""Loads site.toml. A fault here stops the build, since it may be in what is to stay hidden."""

import re
import tomllib
from pathlib import Path

from msgspec import structs

from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.model.settings import Settings
from figurebook.sources import limits
from figurebook.sources.listing import Listing
from figurebook.sources.override_rules import valid_overrides
from figurebook.sources.refusal import RefusalError
from figurebook.sources.text_file import read_text
from figurebook.sources.validation import Fault, line_of, lower_hidden_key, validated

SITE_TOML = "site.toml"

_WEB_ADDRESS = re.compile(r"https?://[^\s/?#<>\"]+[^\s?#<>\"]*")  # "https://example.org/report"
_AT_LINE = re.compile(r" \(at line (\d+), column \d+\)")


def settings_file(root: Path) -> Path | None:
    return next(root.glob("[sS][iI][tT][eE].[tT][oO][mM][lL]"), None)


def read_settings(root: Path) -> Settings:
    if not (path := settings_file(root)):
        return Settings()
    if not Listing(root).target(path.name):  # to pass over it would publish what it hides
        raise UsageError(f"{path.name}: not a file inside the source folder; copy it there")
    try:
        text = read_text(path, limits.SETTINGS_FILE)
        settings, faults = validated(_lower_hidden_keys(_parsed(text)), Settings, strict=True)
        for slug, overrides in settings.figures.items():
            faults += valid_overrides(overrides, ("figures", slug))[1]
        settings = _normalised(settings, faults)
    except RefusalError as refusal:
        raise UsageError(str(refusal.diagnostic(path.name))) from refusal
    if faults:
        line = line_of(faults[0].keys, text)
        raise UsageError(str(Diagnostic("error", path.name, line, faults[0].message)))
    return settings


def _parsed(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = _AT_LINE.search(str(error))
        cause = _AT_LINE.sub("", str(error))
        advice = 'write key = "value", with straight quotes, plain spaces and / in paths'
        line = int(place[1]) if place else None
        raise RefusalError(f"not valid TOML ({cause}); {advice}", line) from error


def _lower_hidden_keys(data: dict[str, object]) -> dict[str, object]:
    if isinstance(figures := data.get("figures"), dict):
        figures |= {s: lower_hidden_key(t) for s, t in figures.items() if isinstance(t, dict)}
    return data


def _normalised(settings: Settings, faults: list[Fault]) -> Settings:
    url, accent = settings.url, settings.accent
    if "exclude" in settings.aliases:  # TOML puts a key under the last header above it
        faults.append(Fault(("aliases", "exclude"), "move `exclude` above the first [header]"))
    if any(name.endswith(".md") for name in settings.aliases.get("chapters", ())):
        faults.append(Fault(("aliases", "chapters"), "move `chapters` above the first [header]"))
    if url and not _WEB_ADDRESS.fullmatch(url := url.strip()):
        faults.append(Fault(("url",), '`url`: expected an address such as "https://example.org/"'))
    if accent and not (accent := _hex_colour(accent.strip())):
        faults.append(Fault(("accent",), '`accent`: expected a colour such as "#0b6e4f" or "teal"'))
    return structs.replace(
        settings,
        title=settings.title.strip() or Settings().title,
        url=url.rstrip("/") + "/" if url else None,
        accent=accent or None,
    )


def _hex_colour(colour: str) -> str | None:
    import webcolors

    convert = webcolors.normalize_hex if colour.startswith("#") else webcolors.name_to_hex
    try:
        return str(convert(colour.replace(" ", "")))
    except ValueError:
        return None
