# Every C snippet in the README and the manual compiles, with the project's warnings as errors.
#
# A snippet follows <troupe/troupe.h>. Its definitions go at file scope, and its statements in a
# function that has `world`, `ui`, `content` and `error`. A comment on the line before the fence
# declares whatever else it uses:  <!-- given: tr_node hero; void jump(void); -->
# The tutorial's snippets are parts of one game, which tutorial_test.sh builds.
set -- "${1:-}"
. "$(dirname "$0")/../program/common.sh"
cd "$root"

awk -v folder="$scratch" '
    function place() { return "#line " FNR " \"" FILENAME "\"\n" }
    FILENAME == "docs/tutorial.md" { nextfile }
    inside && /^ *```/ {
        file = folder "/" ++count ".c"
        print "#include <troupe/troupe.h>\n" part["file"] >file
        print "static bool snippet(tr_world *world, tr_ui *ui, tr_content *content, tr_error *error) {" >file
        print part["function"] "return true;\n}" >file
        close(file)
        inside = 0
    }
    inside {
        if (/^(static|typedef|enum|#|int main)/) scope = "file"
        else if (/^[A-Za-z]/) scope = "function"
        part[scope] = part[scope] (continued ? "" : place()) $0 "\n"
        continued = /\\$/
    }
    /^ *```[cC] *$/ {
        inside = 1
        scope = "function"
        part["function"] = ""
        part["file"] = sub(/^ *<!-- given:/, "", before) && sub(/-->$/, "", before) ? place() before "\n" : ""
    }
    { before = $0 }' README.md $(find docs -name '*.md' -not -path 'docs/api/*')

cc -std=c11 -fsyntax-only -Iinclude $(warnings) -Wno-unused -Wno-unused-parameter "$scratch"/*.c
