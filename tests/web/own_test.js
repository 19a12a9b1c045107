// A user's own game and campaign, each with an imported model, as `./dev web DIR` builds them.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { DESKTOP, play } from './browser.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
// The desktop's side comes from the build that ./dev test has made, or from another preset.
const desktop = `${root}build/${process.env.TROUPE_PRESET ?? 'clang'}`;
const toadstool = `${root}examples/content/model/toadstool.glb`;
const scratch = `${root}build/web-own`;
const troupe = `${scratch}/prefix/bin/troupe`;
const env = { ...process.env, TROUPE_PROGRAM: troupe, XDG_DATA_HOME: scratch };
const GAME = '我的 game', STORY = "我的 story's";

const at = (name) => path.join(scratch, name);
const run = (program, words, input) =>
  execFileSync(program, words, { cwd: scratch, env, input, encoding: 'utf8', stdio: 'pipe' });

function write(name, bytes) {
  fs.mkdirSync(path.dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), bytes);
}

function edit(name, old, text) {
  const whole = fs.readFileSync(at(name), 'utf8');
  assert.ok(whole.includes(old), `${name} lacks ${old}`);
  write(name, whole.replace(old, text));
}

function addStrays(folder) {
  for (const name of ['.git/config.yaml', 'strings.yaml~', 'art.blend', 'notes.txt', 'tool.c'])
    write(`${folder}/${name}`, 'private');
}

// The files that a site packs, by name.
function packed(site) {
  const data = fs.readFileSync(at(`${site}/game.data`)), files = {};
  let start = data.indexOf('\n') + 1;
  for (const [name, size] of JSON.parse(data.subarray(0, start)))
    files[name.replace('/content/', '')] = data.subarray(start, (start += size));
  return files;
}

function refuses(words, message) {
  const { status, stderr } = spawnSync(`${root}dev`, ['web', ...words], { cwd: scratch, env });
  assert.equal(status, 1);
  assert.match(String(stderr), message);
}

before(() => {
  fs.rmSync(scratch, { recursive: true, force: true });
  fs.mkdirSync(scratch, { recursive: true });
  if (!fs.existsSync(desktop)) run('cmake', ['-S', root, '--preset', path.basename(desktop)]);
  run('cmake', ['--build', desktop, '--target', 'troupe-installable']);
  run('cmake', ['--install', desktop, '--prefix', at('prefix')]);

  run(troupe, ['new', 'game', GAME]);
  write(`${GAME}/content/models/伞 cap.glb`, fs.readFileSync(toadstool));
  write(`${GAME}/content/models/tile.obj`, 'mtllib tile.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n');
  write(`${GAME}/content/models/tile.mtl`, 'newmtl red\nKd 1 0 0\n');
  edit(`${GAME}/content/prefabs/game.yaml`, 'children:\n', `$&    - {name: cap, height: 2.5,
       position: [0, 1.2, 0], model: models/伞 cap.glb}\n`);
  edit(`${GAME}/game.c`, 'game->beam_angle = 0;',
    '$& tr_figure_play(world, tr_node_find(world, game->hero, "cap"), "walk", NULL);');
  edit(`${GAME}/game.c`, '"Star Hop"', '"蘑菇 <b>Hop"');
  edit(`${GAME}/hud.c`, 'tr_ui_title_screen(ui, NULL);', '$& tr_ui_label(ui, "\\u9f9f饕餮", NULL);');
  edit(`${GAME}/CMakeLists.txt`, 'CONTENT content)', '$&\ntarget_link_libraries(game-code PUBLIC troupe::rpg)');
  addStrays(`${GAME}/content`);
  run('cmake', ['-S', GAME, '-B', `${GAME}/build`, '-GNinja', '-DCMAKE_BUILD_TYPE=Debug']);
  run('cmake', ['--build', `${GAME}/build`, '--target', 'game']);

  run(troupe, ['new', 'campaign', STORY]);
  write(`${STORY}/models/cap.glb`, fs.readFileSync(toadstool));
  write(`${STORY}/prefabs/models.yaml`, 'cap: {model: models/cap.glb, height: 2}');
  edit(`${STORY}/campaign.yaml`, 'prefab: wren', 'prefab: cap');
  addStrays(STORY);
});

play('a new game plays, and replays', { ...DESKTOP, site: at('game site') }, async (tab) => {
  assert.match(run(`${root}dev`, ['web', GAME, 'game site']), /Left out notes.txt/);
  const files = packed('game site');
  assert.deepEqual(Object.keys(files).filter((name) => !/^\/fonts|\.image$/.test(name)), [
    'models/tile.obj', 'models/伞 cap.glb', 'prefabs/game.yaml', 'prefabs/island.yaml',
    'scenery.yaml', 'strings.yaml',
  ]);
  write('cut.ttf', files['/fonts/chinese.ttf']);
  const glyphs = run('hb-shape', ['cut.ttf', '--no-glyph-names', '--unicodes=9f9f,9955,9e92']);
  assert.match(glyphs, /^\[[1-9].*\|[1-9].*\|0=/, 'the font has the first two, from hud.c, alone');

  await tab.open();
  assert.equal(await tab.page.textContent('#home .title'), '蘑菇 <b>Hop');
  await tab.frame(30);
  await tab.screenshot('own-game-title');
  await tab.press('play');
  await tab.until(({ game }) => game.phase === 'playing');
  await tab.frame(30);
  await tab.screenshot('own-game');

  const moves = 'press play\nkeydown a\ntick 90\nkeyup a\ntick 200\nstate\n';
  const replies = run(at(`${GAME}/build/game`), ['drive', '--record', 'moves'], moves);
  const expected = JSON.parse(replies.trim().split('\n').at(-1));
  assert.equal(expected.game.phase, 'playing');
  const replayed = await tab.page.evaluate(async (recording) => {
    const [wasmBinary, data] = await Promise.all(
      ['game.wasm', 'game.data'].map(async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer())),
    );
    const lines = [], print = (line) => lines.push(line);
    const program = await createGame({ wasmBinary, data, print, printErr: print, noInitialRun: true });
    program.FS.writeFile('/moves', recording);
    program.callMain(['replay', '/moves']);
    return lines;
  }, fs.readFileSync(at('moves'), 'utf8'));
  assert.equal(replayed.length, 1, replayed.join('\n'));
  assert.ok(expected.hash);
  assert.equal(JSON.parse(replayed[0]).hash, expected.hash);
});

play('a new campaign plays', { ...DESKTOP, site: at(`${STORY}/build/web`) }, async (tab) => {
  run(`${root}dev`, ['web', STORY]);
  const names = Object.keys(packed(`${STORY}/build/web`));
  assert.ok(names.includes('campaign/models/cap.glb'));
  const stray = /hours|starter|fruit|launcher|\.git|~|blend|notes|schema|\.c$/;
  assert.deepEqual(names.filter((name) => stray.test(name)), []);
  await tab.open();
  assert.equal(await tab.page.title(), 'The Borrowed Flame');
  assert.match((await tab.state()).game.campaign, /^story-/);
  await tab.press('play');
  await tab.until(({ game }) => game.phase !== 'title');
  await tab.frame(120);
  await tab.screenshot('own-campaign');
});

test('no site is made over other files, or of a faulty campaign', () => {
  write('taken/site.json', '{}');
  write('taken/index.html', 'mine');
  refuses([STORY, 'taken'], /name a new or empty folder/);
  assert.equal(fs.readFileSync(at('taken/index.html'), 'utf8'), 'mine');
  refuses(['taken'], /name a game or a campaign/);
  write(`${STORY}/prefabs/models.yaml`, 'cap: {model: models/gone.glb}');
  refuses([STORY, 'none'], /models.yaml:1: .*gone.glb/);
  assert.ok(!fs.existsSync(at('none')));
});
