#!/usr/bin/python3
"""make-site.py BUILD: lays out BUILD/site from the page, the compiled game and its assets.

gemreel.pack is gzipped here, so that it is small from any server. It holds an index in JSON, a NUL,
and then the files that the index lists.
"""
import gzip
import hashlib
import io
import json
import logging
import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

PAGE = Path(__file__).resolve().parent
PROJECT = PAGE.parent.parent
TEXT_FONT = "fonts/text.font"
REGIONS = ("meadow", "crypt", "peaks", "marsh", "volcano")


def comes_later(name):
    """Only what is read through system_fetch or a Loader may."""
    return (name == TEXT_FONT or name.startswith(("sounds/music/", "art/scenery/"))
            or name in (f"art/map/{region}.svg" for region in REGIONS))


def first_letters(font_path):
    """The part of the font that the game's own text needs."""
    sources = [*PROJECT.glob("po/*.po"), *PROJECT.glob("src/**/*.c")]
    options = subset.Options(name_IDs=["*"], notdef_outline=True)
    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it names each table that it drops
    font = TTFont(font_path, recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[*range(0x20, 0x180), *range(0x2010, 0x2027)],
                       text="".join(path.read_text("utf-8") for path in sources))
    subsetter.subset(font)
    # The Open Font Licence reserves the name for the font as it was. Its notices stay.
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6, 16, 18, 21):
            record.string = "GemreelText"
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


def main(build):
    assets, site = build / "assets", build / "site"
    shutil.rmtree(site, ignore_errors=True)
    packed = {"/gemreel.wasm": (build / "gemreel.wasm").read_bytes(),
              f"/assets/{TEXT_FONT}": first_letters(assets / TEXT_FONT)}
    later = {}
    for path in sorted(path for folder in assets.iterdir() for path in folder.rglob("*")):
        name = path.relative_to(assets).as_posix()
        if path.is_file():
            (later if comes_later(name) else packed)[f"/assets/{name}"] = path.read_bytes()

    index = {kind: [[name, len(data)] for name, data in files.items()]
             for kind, files in (("packed", packed), ("later", later))}
    pack = gzip.compress(b"".join([json.dumps(index).encode(), b"\0", *packed.values()]), mtime=0)
    licences = [PROJECT / "LICENSE", *sorted(assets.glob("fonts/*.license")),
                *sorted(build.glob("ports/prefix/licenses/*")), Path("/usr/share/doc/emscripten/copyright")]
    files = {**later,
             "/gemreel.pack": pack,
             "/gemreel.js": (build / "gemreel.js").read_bytes(),
             "/logo.svg": packed["/assets/art/logo.svg"],
             "/icon.svg": packed["/assets/art/icon.svg"],
             "/display.font": packed["/assets/fonts/display.font"],
             "/licenses.txt": b"".join(f"\n==== {path.parent.name}/{path.name} ====\n\n".encode()
                                       + path.read_bytes() for path in licences)}
    page = {f"/{path.name}": path.read_bytes() for path in sorted(PAGE.iterdir())
            if path.suffix in (".html", ".css", ".js")}

    # Addresses carry it, so that a browser's cache never mixes two builds.
    version = hashlib.sha256(b"".join([*files.values(), *page.values()])).hexdigest()[:8]
    for name, text in page.items():
        files[name] = (text.replace(b"@VERSION@", version.encode())
                       .replace(b"@PACK_BYTES@", b"%d" % len(pack)))
    for name, data in files.items():
        path = site / name[1:]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
