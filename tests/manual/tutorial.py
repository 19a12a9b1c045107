"""Does to the project in this folder what a step of docs/tutorial.md says: tutorial.py STEP.

With no step, lists them. Each piece of a snippet starts with a comment that gives its file and place.
"""
import re
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/tutorial.md"
HEADING = re.compile(r"^(?://|#) ([\w/]+\.(?:c|h|yaml))(?:: (.*))?\n", re.M)


def edited(text, place, code):
    if not place:
        return code
    if place == "at the end":
        return f"{text}\n{code}"
    how, name = re.fullmatch(r"(above|in place of|at the end of) (\w+)(?:\(\))?", place).groups()
    found = re.search(rf"^\w[\w *]* \*?{name}\b.*{{\n(?:.*\n)*?(}}.*\n)", text, re.M)
    if not found:
        sys.exit(f"there is no {name} yet")
    if how == "above":
        return f"{text[:found.start()]}{code}\n{text[found.start():]}"
    if how == "in place of":
        return text[:found.start()] + code + text[found.end():]
    return text[:found.start(1)] + code + text[found.start(1):]


def snippets(text):
    return re.findall(r"^```(?:c|yaml)\n(.*?)^```$", text, re.M | re.S)


def follow(step):
    for snippet in snippets(step):
        loose, *parts = HEADING.split(snippet)
        if loose:
            sys.exit(f"this names no file:\n{loose}")
        for name, place, code in zip(parts[::3], parts[1::3], parts[2::3]):
            file = Path(name)
            file.parent.mkdir(parents=True, exist_ok=True)
            text = file.read_text(encoding="utf-8") if place else ""
            file.write_text(edited(text, place, code.rstrip() + "\n"), encoding="utf-8")


def main():
    preface, *steps = re.split(r"^## \d+\. ", PAGE.read_text(encoding="utf-8"), flags=re.M)
    if snippets(preface):
        sys.exit("a snippet comes before the first step")
    if len(sys.argv) > 1:
        follow(steps[int(sys.argv[1]) - 1])
    else:
        print(*range(1, len(steps) + 1))


main()
