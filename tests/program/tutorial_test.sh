# The tutorial in docs/campaigns.md works as it says, step by step, on a new campaign.
. "$(dirname "$0")/common.sh"

cd "$scratch"
"$troupe" new campaign my-story >/dev/null
"$troupe" check my-story >/dev/null

# Each snippet starts with a comment that names its file. Writes snippet.STEP.N for each.
awk '/^## / { tutorial = $2 == "Tutorial" }
     tutorial && /^### / { step = $2 + 0; n = 0 }
     /^```/ { out = tutorial && $0 != "```" ? "snippet." step "." ++n : ""; next }
     out { print > out }' "$root/docs/campaigns.md"

apply() {
    local file
    file=$(head -n 1 "$1" | grep -o 'my-story/[a-z/]*\.[a-z]*')
    if head -n 1 "$1" | grep -q 'in its object layer'; then
        sed -i "/<objectgroup/r $1" "$file"
    else
        cp "$1" "$file"
    fi
}

# faulty TEXT: the check fails, and says this.
faulty() {
    if "$troupe" check my-story >faults 2>&1; then fail "the check missed '$1'"; fi
    grep -q -- "$1" faults || fail "the check did not say '$1': $(cat faults)"
}

sed 's/damage/damge/' snippet.1.1 >my-story/sword.yaml
faulty "sword.yaml:[0-9]*: .*did you mean 'damage'"
for step in 1 2 3; do
    for snippet in snippet.$step.*; do apply "$snippet"; done
    "$troupe" check my-story
done
apply snippet.4.1
faulty "shepherd.yaml:[0-9]*: .*'shepherd', which is on no map"
apply snippet.4.2
"$troupe" check my-story
