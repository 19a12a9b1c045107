# A designer's commands: new campaign, check and schema.
. "$(dirname "$0")/common.sh"
cd "$scratch"

"$troupe" new campaign 故事 >/dev/null
[ -z "$("$troupe" check 故事 2>&1)" ] || fail "the starter has faults"
"$troupe" new campaign twin >/dev/null
[ "$(grep -h '^  id: story-' {故事,twin}/campaign.yaml | sort -u | wc -l)" = 2 ] ||
    fail "two new campaigns would share their saves"
refuses 1 "is not empty" "$troupe" new campaign 故事
refuses 2 "new campaign DIR" "$troupe" new campaign
refuses 2 "check DIR" "$troupe" check
refuses 1 "1 fault" "$troupe" check nowhere
grep -q '^nowhere:1: cannot be read' out || fail "a missing folder gave $(cat out)"

cp -r 故事 unfinished
printf 'version: 1\nendings: {someday: {}}\n' >unfinished/more.yaml
refuses 1 "1 fault" "$troupe" check unfinished
echo 'press play' | "$troupe" drive rpg --set campaign=unfinished >state
expect_json state .ok

cp -r 故事 artless
echo 'rock: {shaep: box}' >artless/prefabs/more.yaml
refuses 1 ": 1 fault" "$troupe" check artless

cp -r 故事 wide
iconv -f UTF-8 -t UTF-16 故事/people.yaml >wide/people.yaml
refuses 1 ": 1 fault" "$troupe" check wide

cp -r 故事 broken
mkdir broken/more
printf 'version: 1\nitems:\n  x: {type: waepon}\n\n\n\n\n\n\n  y: {type: story, price: -1}\n' >broken/more/a.yaml
refuses 1 "2 faults" "$troupe" check broken/
diff - out <<'END'
broken/more/a.yaml:3: unknown item type 'waepon'; did you mean 'weapon'?
broken/more/a.yaml:10: 'price' cannot be '-1'; write a whole number from 0 to 999999999
END

printf 'version: 1\nendings:\n  x:\n    text:\n      en: "{key:map}"\n      zh: "{key:mapp}"\n' >broken/more/a.yaml
refuses 1 "1 fault" "$troupe" check broken
grep -qx "broken/more/a.yaml:6: unknown control 'mapp'; did you mean 'map'?" out || fail "$(cat out)"

"$troupe" schema --markdown | diff - <(sed -n '/^## Reference/,$p' "$root/docs/campaigns.md") ||
    fail "docs/campaigns.md is behind 'troupe schema --markdown'"

"$troupe" schema >schema.json
/usr/bin/python3 - schema.json 故事/*.yaml "$root"/content/rpg/{base/*,lone_map}.yaml <<'END'
import json, sys
import jsonschema, yaml

schema = json.load(open(sys.argv[1]))
assert schema == json.load(open("故事/campaign.schema.json"))
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)
for name in sys.argv[2:]:
    validator.validate(yaml.load(open(name, encoding="utf-8"), yaml.CSafeLoader))
for wrong in ["itmes: {}", "items: {a: {}}", "items: {a: {type: story, price: -1}}",
              "campaign: {title: {en: Only}}", "campaign: {on_start: [{gvie: potion}]}",
              "skills: {a: {kind: stirke}}", "quests: {a: {stages: {b: {goals: {kill: [1]}}}}}"]:
    assert not validator.is_valid(yaml.safe_load(wrong)), wrong
END
