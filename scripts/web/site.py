#!/usr/bin/env python3
"""Makes a static site of a program that Emscripten has linked with Troupe, and of its content."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TROUPE = Path(__file__).resolve().parents[2]
TEXT_SUFFIXES = {".c", ".cpp", ".h", ".yaml", ".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".json"}
# A program can show these without any file holding them.
ALWAYS = "".join(map(chr, range(0x20, 0x7F)))
ESCAPE = re.compile(r"(?:\\u|&#x)([0-9a-fA-F]{4})")
FONTS = Path("/usr/share/fonts/truetype")
LATIN = FONTS / "quicksand/Quicksand-Bold.ttf"
CHINESE = FONTS / "wqy/wqy-microhei.ttc"
MARK = "site.json"


def files_in(path):
    """A file, or all but the hidden files under a folder, in a fixed order."""
    if not path.is_dir():
        return [path]
    return [
        file
        for file in sorted(path.rglob("*"))
        if file.is_file() and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]


def characters_in(paths):
    found = set(ALWAYS)
    for path in paths:
        for file in files_in(path):
            if file.suffix in TEXT_SUFFIXES:
                text = file.read_text("utf-8", "ignore")
                found.update(text, (chr(int(code, 16)) for code in ESCAPE.findall(text)))
    return found


def cut_font(font, characters):
    with tempfile.TemporaryDirectory() as folder:
        codes, cut = Path(folder, "codes"), Path(folder, "cut.ttf")
        codes.write_text(",".join(f"{ord(each):x}" for each in sorted(characters)))
        command = ["hb-subset", font, f"--unicodes-file={codes}", f"--output-file={cut}"]
        subprocess.run([*command, "--no-hinting", "--drop-tables+=GSUB,vhea,vmtx"], check=True)
        return cut.read_bytes()


def pack(files):
    """As unpack.js reads it."""
    index = json.dumps([[path, len(data)] for path, data in files.items()], separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *files.values()])


def game_data(content, texts):
    characters = characters_in([content, TROUPE / "src", *texts])
    files = {f"/content/{file.relative_to(content)}": file.read_bytes() for file in files_in(content)}
    files["/fonts/latin.ttf"] = LATIN.read_bytes()
    files["/fonts/chinese.ttf"] = cut_font(CHINESE, characters)
    return pack(files)


def notices():
    built = subprocess.run([TROUPE / "scripts/web/libraries.sh"], check=True, stdout=subprocess.PIPE)
    licences = {"Troupe": TROUPE / "LICENSE"}
    for package in ("fonts-quicksand", "fonts-wqy-microhei", "emscripten"):
        licences[package] = Path("/usr/share/doc", package, "copyright")
    for file in files_in(Path(built.stdout.decode().strip(), "licences")):
        licences[file.stem] = file
    licences["Apache License 2.0"] = Path("/usr/share/common-licenses/Apache-2.0")
    parts = [f"==== {name} ====\n\n{file.read_text('utf-8')}" for name, file in licences.items()]
    preface = "This site holds parts of these works. WenQuanYi Micro Hei is cut to fewer characters.\n"
    return "\n".join([preface, *parts])


def is_free(out):
    """Whether the folder is new, empty, or a site that this script has written."""
    if (out / MARK).is_file():
        return b'"sizes": {"game.wasm":' in (out / MARK).read_bytes()
    return not out.exists() or (out.is_dir() and not any(out.iterdir()))


def write_site(options):
    out = options.out
    if not is_free(out):
        sys.exit(f"{out} holds something other than a site; name a new or empty folder")
    if not options.content.is_dir():
        sys.exit(f"{options.content} is not a folder; name the game's content")
    files = {
        "game.js": options.program.read_bytes(),
        "game.wasm": options.program.with_suffix(".wasm").read_bytes(),
        "game.data": game_data(options.content, options.text),
        "notices.txt": notices().encode(),
    }
    files[MARK] = json.dumps(
        {
            "title": options.title,
            "storage": options.storage,
            "arguments": options.arguments,
            "sizes": {name: len(files[name]) for name in ("game.wasm", "game.data")},
        }
    ).encode()
    out.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (out / name).write_bytes(data)
    if (TROUPE / "web").exists():
        shutil.copytree(TROUPE / "web", out, dirs_exist_ok=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("program", type=Path, help="the .js file, with its .wasm beside it")
    add("content", type=Path)
    add("out", type=Path)
    add("--title", default="Troupe")
    add("--storage", help="the name under which the browser keeps saves; default: the page's path")
    add("--text", type=Path, nargs="*", default=[], help="sources whose characters need glyphs")
    add("--arguments", nargs=argparse.REMAINDER, default=[], help="the program's command line")
    write_site(parser.parse_args())


if __name__ == "__main__":
    main()
