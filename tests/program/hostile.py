"""Writes campaigns that are meant to do harm, a folder each, under the folder that is named.

Prints a line for each: its name, a tab, and what `troupe check` must say, or nothing if it is sound.
"""
import base64
import os
import struct
import sys
import zlib
from pathlib import Path

ROOT = Path(sys.argv[1])
STORY = """campaign: {start: cave, on_start: [%s]}
maps: {cave: {dungeon: {rooms: 2, at_end: {object: well}}}}
objects: {well: {kind: shrine, do: {end: over}}}
endings: {over: {name: Over}}
"""


def campaign(name: str, says: str, files: dict[str, str | bytes], on_start: str = "") -> Path:
    for file, contents in {"story.yaml": STORY % on_start, **files}.items():
        path = ROOT / name / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    print(name, says, sep="\t")
    return ROOT / name


def records(section: str, count: int, record) -> str:
    return f"{section}:\n" + "".join(f"  r{i}: {record(i)}\n" for i in range(count))


def with_map(text: str) -> dict[str, str]:
    return {"more.yaml": "maps: {field: {file: field.tmx}}", "field.tmx": text}


def tmx(inside: str, side: int = 1) -> str:
    return f'<map width="{side}" height="{side}" tilewidth="1" tileheight="1">{inside}</map>'


def with_texture(name: str) -> dict[str, str]:
    return {"prefabs/a.yaml": f'thing: {{shape: box, texture: "{name}"}}'}


def png(side: int, pixels: bytes) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def jpeg(side: int, scans: int) -> bytes:
    def segment(marker: int, data: bytes) -> bytes:
        return struct.pack(">BBH", 0xFF, marker, len(data) + 2) + data

    steps = segment(0xDB, b"\x00" + b"\x01" * 64)
    progressive = segment(0xC2, struct.pack(">BHHB", 8, side, side, 1) + b"\x01\x11\x00")
    codes = segment(0xC4, b"\x00\x01" + bytes(16))
    scan = segment(0xDA, b"\x01\x01" + bytes(4))
    return b"\xff\xd8" + steps + progressive + codes + scan * scans + b"\xff\xd9"


def deflated_zeros(mib: int) -> bytes:
    packer = zlib.compressobj()
    first, again = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return first + again * (mib - 1) + b"\x03\x00" + bytes(4)


def aliases(levels: int) -> str:
    lists = [f"&a{i + 1} [{', '.join([f'*a{i}'] * 10)}]" for i in range(levels)]
    return f"[&a0 x, {', '.join(lists)}]"


def too_much_yaml() -> None:
    campaign("long", "limit of 4 MiB", {"a.yaml": "#" * (5 << 20)})
    campaign("deep", "nest more than 160", {"a.yaml": "items: " + "[" * 100000})
    campaign("aliases", "more than 500000 values", {"a.yaml": "items: " + aliases(30)})
    each = {f"{i}.yaml": f"items: {{i{i}: {aliases(5)}}}" for i in range(200)}
    campaign("aliases-in-many-files", "4,000,000 values", each)
    folder = campaign("many-files", "20,000 files", {})
    for i in range(20001):
        os.link(folder / "story.yaml", folder / f"{i}.txt")
    campaign("deep-folders", "nest more than 16", {"a/" * 20 + "a.yaml": "version: 1"})
    os.mkfifo(campaign("pipe", "not a plain file", {}) / "a.yaml")


def too_much_map() -> None:
    laughs = "".join(f'<!ENTITY e{i + 1} "&e{i};&e{i};">' for i in range(40))
    campaign("entities", "entit", with_map(f'<!DOCTYPE map [<!ENTITY e0 "x">{laughs}]>' + tmx("&e40;")))
    campaign("deep-xml", "100", with_map(tmx("<group>" * 100000)))
    campaign("deep-json", "depth", with_map('{"layers":' + "[" * 100000))
    campaign("wide-map", "cells", with_map(tmx("", side=100000)))
    data = base64.b64encode(deflated_zeros(4096)).decode()
    layer = f'<layer width="1" height="1"><data encoding="base64" compression="zlib">{data}</data></layer>'
    campaign("packed-layer", "more", with_map(tmx(layer)))
    vast = "{dungeon: {rooms: 100, room_size: 40}}"
    campaign("many-dungeons", "33,554,432 cells", {"a.yaml": records("maps", 5000, lambda _: vast)})
    packs = '<object class="enemy" name="r0" x="0.5" y="0.5"><properties><property name="count" value="500"/></properties></object>'
    horde = tmx(f'<layer width="1" height="1"><data encoding="csv">0</data></layer><objectgroup>{packs * 5000}</objectgroup>')
    campaign("horde", "more than 10000 enemies", {**with_map(horde), "a.yaml": "enemies: {r0: {}}"})


def too_much_art() -> None:
    images = {
        "wide-image": ("limit of 4096", png(30000, zlib.compress(b""))),
        "packed-image": ("unpacks to more", png(1, deflated_zeros(4096))),
        "many-scans": ("200 scans", jpeg(4096, scans=100000)),
        "wide-photo": ("limit of 4096", jpeg(60000, scans=1)),
        "cut-photo": ("Premature end", jpeg(8, scans=1)[:-2]),
        "other-format": ("unknown image type", b"GIF89a\x01\x00\x01\x00" + bytes(40)),
    }
    for name, (says, image) in images.items():
        campaign(name, says, {**with_texture("a.png"), "a.png": image})
    chain = "".join(f"p{i}: {{prefab: p{i + 1}}}\n" for i in range(50000)) + "p50000: {}"
    campaign("prefab-chain", "64", {"prefabs/a.yaml": chain})
    twins = "".join(f"p{i + 1}: {{children: [{{prefab: p{i}}}, {{prefab: p{i}}}]}}\n" for i in range(30))
    campaign("prefab-twins", "10000", {"prefabs/a.yaml": "p0: {}\n" + twins})


def long_chains() -> None:
    def rewarding(i: int) -> str:
        return f"{{stages: {{a: {{goals: {{use: well}}}}}}, rewards: {{quest: r{max(i - 1, 0)}, stage: done}}}}"

    campaign("many-quests", "more than 5000 quests", {"a.yaml": records("quests", 5001, rewarding)})
    campaign("quest-chain", "", {"a.yaml": records("quests", 5000, rewarding)}, "{quest: r4999, stage: done}")
    lines = records("dialogues", 50000, lambda i: f"{{lines: {{hero: Hi}}{f', next: r{i - 1}' * (i > 0)}}}")
    campaign("dialogue-chain", "", {"a.yaml": lines}, "{talk: r49999}")
    tables = records("loot", 30000, lambda i: f"{{always: [{{table: r{i - 1}}}, {{table: r{i - 1}}}]}}" if i else "{always: {gold: 1}}")
    campaign("loot-chain", "", {"a.yaml": tables}, "{loot: r29999}, {loot: r15}")
    campaign("spawn-flood", "", {"a.yaml": "enemies: {r0: {}}"}, ", ".join(["{spawn: r0, count: 500, at: cave/end}"] * 1000))
    phases = ", ".join(f"{{below: {1 - (i + 1) / 20100:.6f}, do: {{damage: 1}}}}" for i in range(20000))
    campaign("many-phases", "", {"a.yaml": f"enemies: {{r0: {{phases: [{phases}]}}}}"}, "{spawn: r0}")
    campaign("many-skills", "more than 5000 skills", {"a.yaml": records("skills", 5001, lambda _: "{kind: strike}")})
    skills = records("skills", 4999, lambda i: f"{{kind: strike, max_rank: 1{f', parent: r{i - 1}' * (i > 0)}}}")
    campaign("skill-chain", "", {"a.yaml": skills})


def products() -> None:
    """Each number is within its own limit."""
    row = "row: {children: [{shape: box, repeat: {count: 99, offset: [1, 0, 0]}}]}\n"
    big = {"prefabs/a.yaml": row + "big: {children: [{prefab: row, repeat: {count: 99, offset: [0, 1, 0]}}]}"}
    god = "stats: {max_health: {formula: 1000000000}}\n"

    def fighter(skill: str) -> dict[str, str]:
        cast = f"skills: {{s: {{range: 100, windup: 0, recovery: 0, {skill}}}}}\n"
        return {"a.yaml": god + cast + "enemies: {imp: {}, e: {skills: s, sight: 100}}"}

    campaign("big-enemies", "", {**big, "a.yaml": "enemies: {e: {prefab: big}}"}, "{spawn: e, count: 500}")
    missile = "kind: projectile, projectile: big, count: 64, arc: 360, speed: 0.1, damage: 1"
    campaign("big-missiles", "", {**big, **fighter(missile)}, "{spawn: e}")
    campaign("big-woods", "", {**big, "story.yaml": STORY.replace("}}}}", "}}, surroundings: {low: big, tall: big}}}", 1) % ""})
    pools = "kind: area, count: 64, radius: 9, scatter: 1, duration: 86400, interval: 0.05, damage: 0.001"
    campaign("lasting-areas", "", fighter(pools), "{spawn: e, count: 50}")
    imps = "kind: summon, summons: imp, count: 64, duration: 86400, cooldown: 1000"
    campaign("summoners", "", fighter(imps), "{spawn: e, count: 500}")
    hydra = "kind: area, radius: 100, fatal: true, damage: 1, on_self: {spawn: e, count: 500}"
    campaign("hydra", "", fighter(hydra), "{spawn: e}")
    far = {"a.yaml": "enemies: {e: {}}\nmaps: {far: {dungeon: {rooms: 100, room_size: 40}}}"}
    campaign("far-spawns", "", far, ", ".join(["{spawn: e, at: far/end}"] * 5000))
    again = ", ".join(["{cutscene: c}"] * 100000)
    campaign("cutscene-twins", "", {"a.yaml": f"cutscenes: {{c: {{beats: [{{do: {{if: always, do: [{again}]}}}}]}}}}"}, "{cutscene: c}")
    choices = ", ".join(["{text: a}"] * 101)
    campaign("many-choices", "100", {"a.yaml": f"dialogues: {{d: {{lines: {{hero: a}}, choices: [{choices}]}}}}"})
    campaign("long-formula", "1000 terms", {"a.yaml": f"stats: {{x: {{formula: {'+'.join(['level'] * 501)}}}}}"})
    lathe = f"l: {{shape: lathe, sides: 128, outline: [{', '.join(f'[1, {y}]' for y in range(1000))}]}}\n"
    lathes = lathe + "all: {children: [{prefab: l, repeat: {count: 400, offset: [1, 0, 0]}}]}"
    campaign("many-lathes", "10000000 triangles", {"prefabs/a.yaml": lathes})
    uses = with_map(tmx('<objectgroup><object template="t.tx"/></objectgroup>'))
    named = f'<template><object name="{"n" * 1001}"/></template>'
    campaign("long-name", "over 1000 bytes", {**uses, "t.tx": named})
    laden = "<template><object><properties>" + '<property name="p"/>' * 1001 + "</properties></object></template>"
    campaign("many-properties", "1000 properties", {**uses, "t.tx": laden})
    for size in "0.1", "0.3", "100":
        cells = f'<properties><property name="cell_size" value="{size}"/></properties>'
        floor = f'<layer width="32" height="32"><data encoding="csv">{",".join("1" * 1024)}</data></layer>'
        field = tmx(cells + '<tileset firstgid="1" tilewidth="1" tileheight="1" tilecount="1"/>' + floor, side=32)
        campaign(f"cells-of-{size}", "", {**with_map(field), "story.yaml": STORY.replace("start: cave", "start: field") % ""})


def ways_out() -> None:
    outside = "outside the content folder"
    (ROOT / "secret.png").write_bytes(png(1, zlib.compress(bytes(2))))
    (ROOT / "secret.tsx").write_text('<tileset tilewidth="1" tileheight="1"/>')
    (ROOT / "secret.mtl").write_text("newmtl a\n")
    (ROOT / "secret.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    (ROOT / "secret.wav").write_text("")
    (ROOT / "secret.tmx").write_text(tmx(""))
    for way, to in {"up": "../secret", "root": f"{ROOT.resolve()}/secret", "link": "out/secret"}.items():
        model = {"prefabs/a.yaml": "thing: {model: a.obj}"}
        triangle = "usemtl a\n" + (ROOT / "secret.obj").read_text()
        uses = {
            "texture": with_texture(f"{to}.png"),
            "map": {"a.yaml": f'maps: {{field: {{file: "{to}.tmx"}}}}'},
            "tileset": with_map(tmx(f'<tileset firstgid="1" source="{to}.tsx"/>')),
            "sound": {"sounds.yaml": f'sounds: {{a: {{file: "{to}.wav"}}}}'},
            "model": {"prefabs/a.yaml": f'thing: {{model: "{to}.obj"}}'},
            "materials": {**model, "a.obj": f"mtllib {to}.mtl\n{triangle}"},
            "skin": {**model, "a.obj": f"mtllib a.mtl\nvt 0 0\n{triangle}", "a.mtl": f"newmtl a\nmap_Kd {to}.png\n"},
        }
        for use, files in uses.items():
            (campaign(f"{use}-by-{way}", outside, files) / "out").symlink_to("..")
    (campaign("yaml-by-link", outside, {}) / "a.yaml").symlink_to("/dev/zero")


for group in too_much_yaml, too_much_map, too_much_art, long_chains, products, ways_out:
    group()
