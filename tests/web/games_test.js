// Plays each game with a mouse, and on a phone with fingers.
import assert from 'node:assert/strict';
import { DESKTOP, PHONE, play } from './browser.js';

const inPhase = (phase) => ({ game }) => game.phase === phase;
const says = ({ ui }, words) => ui.some(({ text }) => text.includes(words));
const inView = (...names) => ({ nodes }) => nodes.find((n) => names.includes(n.name) && n.screen);
const food = inView('banana', 'burger', 'cheese');

// Clicks what `find` gives, each time that there is one, until the game has this score.
async function score(tab, find, points) {
  for (let clicks = 0; (await tab.state()).game.score < points; clicks++) {
    assert.ok(clicks < points, 'a click missed');
    await tab.click((await tab.until(find, { step: 30 })).screen);
  }
}

async function disks(tab) {
  await tab.press('play');
  assert.ok(says(await tab.state(), tab.touch ? 'Tap to start' : 'Click or press Space'));
  await tab.click([100, 200]);
  await tab.until(inPhase('playing'));
  await score(tab, inView('disk'), 20);
  assert.equal((await tab.state()).game.hits, 2);
}

async function fruit(tab) {
  await tab.press('play');
  await tab.until(inPhase('playing'));
  await score(tab, food, 3);
}

async function slices(tab) {
  await tab.press('input.1');
  await tab.press('play');
  await tab.until(inPhase('playing'));
  await tab.until(food);
  await tab.drive('tick 30');
  const [x, y] = (await tab.until(food)).screen;
  await tab.frame(0);
  await tab.down([x - 60, y]);
  for (const across of [-20, 20, 60]) await tab.move([x + across, y]);
  await tab.frame();
  await tab.up();
  assert.ok((await tab.state()).game.score > 0);
}

// Follows the hints of `state` to the end.
async function river(tab) {
  const atRest = () => tab.until((state) => !state.game.busy && state, { step: 30 });
  const click = async (find) => tab.click(find(await atRest()).screen);
  const move = (kind, place) =>
    click(({ game, nodes }) =>
      nodes.find(({ id, screen }) =>
        screen && game.people.some((p) => p.node === id && p.kind === kind && p.place === place)));
  await tab.press('level.1');
  await tab.drive('tick 120');
  for (let game; (game = (await atRest()).game).phase === 'playing'; ) {
    assert.ok(game.crossings <= game.best);
    for (const kind of ['priest', 'devil']) {
      const aboard = game.people.filter((p) => p.kind === kind && p.place === 'boat').length;
      for (let n = aboard; n > (game.hint?.[`${kind}s`] ?? 0); n--) await move(kind, 'boat');
    }
    if (!game.hint) break;
    for (const kind of ['priest', 'devil']) {
      const aboard = game.people.filter((p) => p.kind === kind && p.place === 'boat').length;
      for (let n = aboard; n < game.hint[`${kind}s`]; n++) await move(kind, game.boat);
    }
    await click(inView('boat'));
  }
  await tab.until(inPhase('won'));
  await tab.drive('tick 120');
}

const standing = ({ game }) => game.hero.speed === 0;

async function walkTo(tab, x) {
  for (let clicks = 0, hero; (hero = (await tab.state()).game.hero).pos[0] < x - 1; clicks++) {
    assert.ok(clicks < 5, 'the hero does not walk');
    const { screen } = await tab.drive(`project ${Math.min(hero.pos[0] + 4, x)} 0 35.2`);
    await tab.click(screen);
    await tab.drive('tick 60');
    await tab.until(standing, { step: 30 });
  }
}

// One steers along the road, and goes on while the other tries a potion at full health.
async function twoThumbs(tab) {
  const from = (await tab.state()).game.hero.pos[0];
  const { screen } = await tab.drive(`project ${from + 2} 0 34.5`);
  const potion = await tab.widget('hot.5');
  await tab.frame(0);
  await tab.fingers('touchStart', [screen]);
  await tab.fingers('touchStart', [screen, potion]);
  await tab.fingers('touchEnd', { 1: potion });
  await tab.frame();
  assert.ok(says(await tab.state(), 'It would do you no good'));
  for (let frames = 0; frames < 8; frames++) await tab.frame(14);
  assert.ok((await tab.state()).game.hero.pos[0] > from + 4);
  await tab.up();
  await tab.frame();
  await tab.until(standing, { ticks: 30 });
}

async function rpg(tab) {
  await tab.press('play');
  await tab.press('skip');
  await tab.until(inPhase('playing'));
  await tab.drive('tick 60');
  if (tab.touch) await twoThumbs(tab);
  await walkTo(tab, 16);

  await tab.click((await tab.until(inView('worn_sword'))).screen);
  await tab.until(({ game }) => game.inventory.some(({ item }) => item === 'worn_sword'));
  await tab.press('inventory');
  await tab.press((await tab.state()).ui.find(({ id, text }) => id && text === 'Worn sword').id);
  await tab.frame(15);
  await tab.screenshot(`rpg-bag-${tab.touch ? 'touch' : 'mouse'}`);
  await tab.press('wear');
  await tab.press('close');
  assert.equal((await tab.state()).game.worn.length, 1);

  await walkTo(tab, 26);
  for (let clicks = 0; (await tab.state()).game.kills === 0; clicks++) {
    assert.ok(clicks < 12, 'the beetle does not fall');
    await tab.click((await tab.until(inView('beetle'))).screen);
    await tab.drive('tick 50');
  }
}

const hands = [
  ['mouse', DESKTOP, { disks, fruit, river, rpg }],
  ['touch', PHONE, { fruit: slices, river, rpg }], // the last test has disks
];

for (const [hand, device, games] of hands)
  for (const [game, steps] of Object.entries(games))
    play(`${game} by ${hand}, from the launcher`, device, async (tab) => {
      await tab.open('seed=1');
      await tab.press(game);
      await tab.until(inPhase('title'));
      await steps(tab);
      await tab.frame(15);
      await tab.screenshot(`${game}-${hand}`);
    });

const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

play('disks by touch, on a phone that is upright until it is asked to turn', UPRIGHT, async (tab) => {
  await tab.open('seed=1');
  await tab.frame(15);
  await tab.screenshot('launcher-upright');
  await tab.press('disks');
  await tab.until((state) => says(state, 'Turn your phone'));
  await tab.page.setViewportSize(PHONE.viewport);
  await tab.frame();
  await disks(tab);
  await tab.screenshot('disks-touch');
});
