"""Writes the API reference, a page for each public header and an index, into the given folder."""
import re
import sys
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[1] / "include/troupe"
NOTE = "<!-- Made from include/troupe by `./dev docs`. Edit the headers, not this page. -->"
BOILERPLATE = re.compile(r"#(if|else|endif|include|define TROUPE_)|TR_API_|// (clang-format|NOLINT)")
NAME = r"(?:tr|TR)_\w+"


def items(header):
    """Yields (comment, code), both lists of lines: a comment and the declarations under it."""
    comment, code, depth = [], [], 0
    text = re.sub(r"#ifdef __cplusplus.*?#else\n", "", header.read_text(encoding="utf-8"), flags=re.S)
    for line in text.splitlines() + [""]:
        if BOILERPLATE.match(line):
            continue
        if depth == 0 and (not line or (code and line.startswith("//"))):
            if comment or code:
                yield comment, code
            comment, code = [], []
        if depth == 0 and line.startswith("//"):
            comment.append(line[3:])
        elif line or depth:
            code.append(line)
            bare = re.sub(r'//.*|".*?"', "", line)
            depth += bare.count("{") - bare.count("}")


def without_bodies(code):
    """Reduces each inline function to its declaration."""
    function = r"^static inline ([^{]*) \{(?: .* \}$|( //.*)?\n(?:.*\n)*?\}$)"
    return re.sub(function, r"\1;\2", code, flags=re.M)


def declared(code):
    """The names of the types, functions, macros and variables that the code declares."""
    names = []
    for line in re.sub(r" *//.*", "", code).splitlines():
        if line.startswith("enum {"):
            names += re.findall(rf"({NAME}) =", line)
        elif match := re.match(rf"#define ({NAME})|(?:typedef )?(?:struct|enum) ({NAME}) {{|"
                               rf"\w.*?\b({NAME})(?:[(\[]|;$)|    (TR_\w+) = .*,$", line):
            if not match[4] or code.startswith("enum {"):
                names.append(match[match.lastindex])
    return list(dict.fromkeys(names))


def prose(comment, up):
    """Turns a comment into Markdown. `up` leads from its page to docs/."""
    def outside_code(text):
        text = re.sub(r"([*<|]|(?<!\w)_)", r"\\\1", text)
        text = re.sub(rf"\b{NAME}", r"`\g<0>`", text)
        return re.sub(r"docs/(\w+\.md)", rf"[\1]({up}\1)", text)

    lines = []
    for line in comment:
        example = line.startswith("    ")
        if lines and lines[-1] and line and example != lines[-1].startswith("    "):
            lines.append("")
        parts = enumerate(re.split(r"(`[^`]*`)", line))
        lines.append("".join(part if example or i % 2 else outside_code(part) for i, part in parts))
    return "\n".join(lines)


def write_page(header, folder):
    """Returns the header's row of the index, and a link for each of its names."""
    name = header.relative_to(INCLUDE)
    page = name.with_suffix(".md")
    up = "../" * len(name.parts)
    blocks, links = [], {}
    for comment, lines in items(header):
        code = without_bodies("\n".join(lines))
        names = [each for each in declared(code) if each not in links]
        if names:
            blocks.append(f"### {names[0]}" + (", …" if len(names) > 1 else ""))
            anchor = names[0].lower() + ("-" if len(names) > 1 else "")
            anchor += "-1" if any(link.endswith(f"#{anchor})") for link in links.values()) else ""
            links.update({each: f"[`{each}`]({page}#{anchor})" for each in names})
        blocks += [prose(comment, up)] if comment else []
        blocks += [f"```c\n{code}\n```"] if code else []

    top = [NOTE, f"# troupe/{name}", f"[Manual]({up}README.md) · [Reference]({up}api/README.md)"]
    (folder / page).parent.mkdir(parents=True, exist_ok=True)
    (folder / page).write_text("\n\n".join(top + blocks) + "\n", encoding="utf-8")
    opening = " ".join(prose(next(items(header))[0], "../").split())
    summary = re.match(r".*?\.(?= |$)", opening)[0]
    return f"| [{name}]({page}) | {summary} |", links


def main(folder):
    headers = sorted(INCLUDE.rglob("*.h"), key=lambda header: (len(header.parts), header))
    rows, links = [], {}
    for header in headers:
        row, names = write_page(header, folder)
        rows.append(row)
        links.update(names)

    index = [NOTE, "", "# API reference", "",
             "`<troupe/troupe.h>` includes all but `rpg/`, whose library is `troupe::rpg`.",
             "The [manual](../README.md) explains each system.", "",
             "## Headers", "", "| Header | Holds |", "|---|---|", *rows, "", "## Names"]
    initial = ""
    for name in sorted(links, key=lambda name: (name.lower(), name)):
        if name[3].upper() != initial:
            initial = name[3].upper()
            index += ["", f"**{initial}**"]
        index.append(links[name])
    (folder / "README.md").write_text("\n".join(index) + "\n", encoding="utf-8")


main(Path(sys.argv[1]))
