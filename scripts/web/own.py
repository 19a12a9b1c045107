#!/usr/bin/python3
"""Makes a site of a user's own game or campaign. `./dev web DIR` runs it, after the web build."""

import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

TROUPE = Path(__file__).resolve().parents[2]
BUILT = TROUPE / "build/wasm"
MODELS = {".gltf", ".glb", ".fbx", ".obj"}
MEDIA = MODELS | {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".wav", ".ogg"}
YAML = {".yaml", ".yml"}
TEXTS = YAML | {".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".json"}
SOURCES = {".c", ".h", ".cc", ".cpp", ".hpp"}
STRING = r'"((?:[^"\\\n]|\\.)*)"'
HEX_ESCAPE = r"\\u([0-9a-fA-F]{4})|\\U([0-9a-fA-F]{8})|&#x([0-9a-fA-F]{1,6});"


def run(*command):
    """Returns what the command prints, and stops with that if it fails."""
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if done.returncode != 0:
        sys.exit(f"{os.fsdecode(done.stdout)}No site was made.")
    return os.fsdecode(done.stdout)


def ending(file):
    return file.suffix.lower()


def text_of(file):
    return file.read_text("utf-8", "ignore")


def files_in(folder):
    """All but what is hidden, or was built. A link to a folder is listed, and not followed."""
    for each in sorted(folder.iterdir()):
        if each.name.startswith(".") or each.name.endswith(".schema.json"):
            continue
        if each.is_symlink() or not each.is_dir():
            yield each
        elif not any((each / made).exists() for made in ("CMakeCache.txt", "game.wasm")):
            yield from files_in(each)


def files_like(folder, endings):
    return [file for file in files_in(folder) if ending(file) in endings and file.is_file()]


def is_named(file, text):
    return re.search(rf"(?<![\w.-]){re.escape(file.name)}(?![\w.-])", text)


def is_needed(file, folder, strings):
    if not file.is_file() or not file.resolve().is_relative_to(folder) or ending(file) in SOURCES:
        return False
    return ending(file) in MEDIA | TEXTS or is_named(file, strings)


def stage(troupe, folder, to, strings=""):
    """Makes `to` hold what a site needs of the content. `strings` are those in the game's code."""
    files = list(files_in(folder))
    needed = {file for file in files if is_needed(file, folder, strings)}
    models = [f"./{file.relative_to(folder)}" for file in sorted(needed) if ending(file) in MODELS]
    parts = run(troupe, "convert", folder, to, *models).splitlines() if models else []
    parts = {(folder / name).resolve() for name in parts}
    mentions = "\n".join([strings, *(text_of(file) for file in needed if ending(file) in TEXTS)])
    to.mkdir(exist_ok=True)
    for file in files:
        name = file.relative_to(folder)
        if file.resolve() in parts and not is_named(file, mentions):
            continue
        if file not in needed:
            print(f"Left out {name}")
        elif ending(file) not in MODELS:
            (to / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, to / name)


def characters_in(files):
    """Those that the files hold, or write as escapes of C, YAML, JSON or XML."""
    text = "".join(map(text_of, files))
    codes = [int("".join(digits), 16) for digits in re.findall(HEX_ESCAPE, text)]
    codes += map(int, re.findall(r"&#(\d{1,7});", text))
    return {*text, *(chr(code) for code in codes if code < 0xD800 or 0xE000 <= code < 0x110000)}


def write_site(program, content, out, title, code, arguments=()):
    texts = [file for file in files_in(content) if ending(file) not in {*MEDIA, ".image"}]
    characters = content.parent / "characters.h"
    characters.write_text("".join(characters_in([*texts, *code])), "utf-8")
    command = [TROUPE / "scripts/web/site.py", program, content, out, f"--title={title}"]
    run(*command, "--text", characters, "--arguments", "play", *arguments)


def campaign_title(folder):
    for file in files_like(folder, YAML):
        sections = yaml.load(file.read_bytes(), yaml.BaseLoader)
        if isinstance(sections, dict) and "title" in sections.get("campaign", ()):
            title = sections["campaign"]["title"]
            return title if isinstance(title, str) else title.get("en") or [*title.values()][0]
    return folder.name


def campaign_site(troupe, folder, content, out):
    built_in = TROUPE / "content"
    run(troupe, "check", folder, "--content", built_in)
    others = shutil.ignore_patterns(".*", "hours", "starter", "maps")
    for name in ("common", "rpg"):
        shutil.copytree(built_in / name, content / name, ignore=others)
    stage(troupe, folder, content / "campaign")
    run("cmake", "--build", BUILT, "--target", "troupe-program")
    code = files_like(TROUPE / "games/rpg", SOURCES)
    arguments = ["--set", "campaign=/content/campaign"]
    write_site(BUILT / "tools/game.js", content, out, campaign_title(folder), code, arguments)


def build_game(folder, build):
    """Returns the program, and its content folder or "", as troupe_add_game has noted them."""
    for old in build.glob("*.troupe-game"):
        old.unlink()
    run("cmake", "-C", BUILT / "package/settings.cmake", "-GNinja", "-S", folder, "-B", build)
    games = list(build.glob("*.troupe-game"))
    if len(games) != 1:
        sys.exit(f"{folder}/CMakeLists.txt calls troupe_add_game {len(games)} times; call it once")
    run("cmake", "--build", build, "--target", games[0].stem)
    return os.fsdecode(games[0].read_bytes()).split("\n")


def game_site(troupe, folder, content, out):
    build = BUILT / "own" / hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]
    program, own = build_game(folder, build)
    sources = files_like(folder, SOURCES)
    code = "\n".join(map(text_of, sources))
    if own:
        stage(troupe, Path(own).resolve(), content, "\n".join(re.findall(STRING, code)))
    content.mkdir(exist_ok=True)
    title = re.search(rf"\btr_game_def\b[^;]*?\.title\s*=\s*{STRING}", code)
    title = re.sub(r'\\(["\'\\])', r"\1", title[1]) if title else folder.name
    # The objects have the strings that came from other folders, or were written byte by byte.
    write_site(program, content, out, title, [*sources, *build.rglob("*.o")])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("troupe", type=Path, help="the desktop's program")
    parser.add_argument("folder", type=lambda name: Path(name).resolve())
    parser.add_argument("out", type=lambda name: Path(name).resolve())
    options = parser.parse_args()
    folder = options.folder
    if (folder / "CMakeLists.txt").is_file():
        make = game_site
    elif folder.is_dir() and any(ending(file) in YAML for file in folder.iterdir()):
        make = campaign_site
    else:
        sys.exit(f"{folder} has no CMakeLists.txt and no .yaml file; name a game or a campaign")
    with tempfile.TemporaryDirectory() as scratch:
        make(options.troupe, folder, Path(scratch, "content"), options.out)


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}; check its name, permissions and room")
