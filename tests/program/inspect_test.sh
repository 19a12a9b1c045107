# troupe inspect describes a map or a model, and has its place among the commands.
. "$(dirname "$0")/common.sh"

mkdir "$scratch/我的 地图"
cd "$scratch/我的 地图"
echo '<tileset name="t" tilecount="4"><image source="t.png"/></tileset>' >../t.tsx
cat >"一 A.TMX" <<'END'
<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="../t.tsx"/>
 <group visible="0">
  <layer name="墙 &quot;%s&quot;" width="2" height="2"><data encoding="csv">1,0,2147483650,4</data></layer>
  <objectgroup><object name="start" type="spawn"/><object/></objectgroup>
 </group>
</map>
END
for path in "一 A.TMX" "$PWD/一 A.TMX"; do
    "$troupe" inspect "$path" >"$scratch/map"
    expect_json "$scratch/map" '. == {kind: "map", layers: [{name: "墙 \"%s\"", tiles: 3}],
        objects: [{name: "start", class: "spawn"}, {name: "", class: ""}]}'
done
refuses 1 "output cannot be written" sh -c '"$0" inspect "一 A.TMX" >/dev/full' "$troupe"

rm ../t.tsx
refuses 1 "一 A.TMX:2: needs the tileset ../t.tsx: cannot be read" "$troupe" inspect "一 A.TMX"
[ ! -s "$scratch/out" ] || fail "a bad map was described"
refuses 1 "nothing.tmx: cannot be read" "$troupe" inspect nothing.tmx

printf 'o 盖\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4\n' >"一 A.Obj"
"$troupe" inspect "一 A.Obj" >"$scratch/model"
expect_json "$scratch/model" '. == {kind: "model", triangles: 2, clips: [], size: [2, 1, 0],
    nodes: ["盖"], ignored: []}'
echo '{"asset": {"version": "2.0"}}' >empty.gltf
refuses 1 "empty.gltf: has no triangles" "$troupe" inspect empty.gltf

refuses 2 "write inspect FILE" "$troupe" inspect
refuses 2 "write inspect FILE" "$troupe" inspect a.tmx b.tmx
refuses 2 "write inspect FILE" "$troupe" inspect --watch
refuses 2 "start with the command" "$troupe" --seed 1 inspect a.tmx
refuses 2 "did you mean 'inspect'" "$troupe" inspcet a.tmx
"$troupe" --help | grep -q '^  inspect FILE ' || fail "--help lacks inspect"
"$troupe" inspect --help | grep -q '^  inspect FILE ' || fail "inspect --help gives no help"
