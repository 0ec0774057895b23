"""Starts or updates each language's catalogue, and compiles it. Run it with `make translations`."""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from ui.i18n import LANGUAGES, LOCALE

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}


def template() -> Catalog:
    catalogue = Catalog()
    for package in ("companion", "hardware", "ui"):
        for file, _line, message, *_rest in extract_from_dir(ROOT / package, keywords=KEYWORDS):
            catalogue.add(message, locations=[(f"{package}/{file}", None)])
    return catalogue


def catalogues() -> list[Path]:
    return [LOCALE / code / "LC_MESSAGES/companion.po" for code in LANGUAGES if code != "en"]


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def main() -> None:
    for path in catalogues():
        path.parent.mkdir(parents=True, exist_ok=True)
        catalogue = read(path) if path.exists() else Catalog(path.parents[1].name, fuzzy=False)
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(path)))
        for message in catalogue:
            if message.id and not all(message.string if message.pluralizable else [message.string]):
                print(f"{path.relative_to(ROOT)}: not translated: {message.id}")


if __name__ == "__main__":
    main()
