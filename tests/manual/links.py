"""Checks the manual's references. Prints each fault as file:line: cause."""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
HEADERS = sorted((ROOT / "include/troupe").rglob("*.h"))
NAME = r"\b(?:tr|TR)_\w+"


def prose(page):
    """Yields each line that is outside a fence, with its number."""
    fenced = False
    for number, line in enumerate(page.read_text(encoding="utf-8").splitlines(), 1):
        if line.lstrip().startswith("```"):
            fenced = not fenced
        elif not fenced:
            yield number, line


def anchors(page):
    """The anchors that GitHub gives to the page's headings."""
    found = []
    for _, line in prose(page):
        if heading := re.match(r"#+ (.*)", line):
            slug = re.sub(r"[^\w\- ]", "", heading[1].lower()).replace(" ", "-")
            yield f"{slug}-{found.count(slug)}" if slug in found else slug
            found.append(slug)


def links(line):
    return re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", re.sub(r"`[^`]*`", "", line))


def names_in(files):
    return {name for file in files for name in re.findall(NAME, file.read_text(encoding="utf-8"))}


def faults_of(page, public, internal):
    for number, line in prose(page):
        for path, anchor in links(line):
            target = page.parent / path if path else page
            if not target.exists():
                yield number, f"links to {path}, which is missing"
            elif anchor and anchor not in anchors(target):
                yield number, f"{target.name} has no heading #{anchor}"
        # A name of the engine's own needs its header beside it. The changelog tells of names that
        # are gone.
        known = public | internal if "src/" in line else public
        for name in re.findall(f"(?<!#){NAME}", line) if page.name != "CHANGELOG.md" else []:
            if name not in known:
                yield number, f"{name} is in no public header"


def omissions():
    contents = (DOCS / "README.md").read_text(encoding="utf-8")
    pages = sorted(set(DOCS.glob("*.md")) - {DOCS / "README.md"})
    for page in pages:
        if f"]({page.name})" not in contents:
            yield f"does not list {page.name}"
    for header in HEADERS:
        name = header.relative_to(ROOT / "include/troupe")
        folder_or_file = f"{name.parts[0]}/" if len(name.parts) > 1 else name.name
        if f"`{folder_or_file}`" not in contents:
            yield f"gives no page for `{folder_or_file}`"


def main():
    public, internal = names_in(HEADERS), names_in((ROOT / "src").rglob("*.h"))
    faults = [f"docs/README.md: {omission}" for omission in omissions()]
    for page in sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md")]):
        for number, fault in faults_of(page, public, internal):
            faults.append(f"{page.relative_to(ROOT)}:{number}: {fault}")
    sys.exit("\n".join(faults) or 0)


main()
