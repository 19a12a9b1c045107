// The page around the games: storage, links, a hidden tab, and what can go wrong.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { DESKTOP, play } from './browser.js';

const read = (path) => fs.readFileSync(new URL(path, import.meta.url));
const desktopSave = read('desktop.save'); // a quick save of `troupe drive rpg`
const foreignSave = read('../program/stored/1/home/saves/rpg/depths/slot-0.save');

const textOf = (tab, id) => tab.page.locator(`#${id}`).innerText();
const widgets = async (tab) => (await tab.state()).ui;
const shows = async (tab, text) => (await widgets(tab)).some((each) => each.text === text);

function stored(tab, ending) {
  return tab.page.evaluate(
    (end) => Object.entries(localStorage).find(([key]) => key.endsWith(end))?.[1],
    ending,
  );
}

async function type(tab, key) {
  await tab.page.keyboard.press(key);
  await tab.frame();
}

async function setHidden(tab, hidden) {
  await tab.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

// Waits out the fade, and skips any opening scene.
async function enterSaga(tab, button) {
  await tab.press(button);
  await tab.until(({ game }) => game.phase !== 'title');
  while ((await tab.state()).game.phase !== 'playing') {
    await tab.drive('key escape');
    await tab.drive('tick 30');
  }
}

async function importFile(tab, buffer) {
  await tab.page.evaluate(() => document.getElementById('import-result').replaceChildren());
  await tab.page.setInputFiles('#import-file', { name: 'a.save', mimeType: 'text/plain', buffer });
  await tab.page.waitForSelector('#import-result');
  return textOf(tab, 'import-result');
}

async function expectMessage(tab, pattern) {
  await tab.page.waitForSelector('#message');
  assert.match(await textOf(tab, 'message'), pattern);
}

play('saves and settings outlast a reload, a hidden tab and a lost context', DESKTOP, async (tab) => {
  await tab.open('game=rpg&seed=1');
  await enterSaga(tab, 'play');
  await type(tab, 'F5');
  assert.ok(await shows(tab, 'Saved'));
  assert.ok(await stored(tab, 'slot-1.save'));

  await tab.drive('tick 30');
  const before = await stored(tab, 'slot-0.save');
  await setHidden(tab, true);
  const hidden = await tab.state(), saved = await stored(tab, 'slot-0.save');
  assert.equal(hidden.game.phase, 'menu');
  assert.notEqual(saved, before);
  await tab.frame(10);
  assert.equal((await tab.state()).tick, hidden.tick);
  await setHidden(tab, false);
  await tab.frame(3600);
  assert.equal((await tab.state()).tick, hidden.tick + 1);

  await tab.page.evaluate(() => {
    window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    window.loser.loseContext();
  });
  await expectMessage(tab, /interrupted the graphics/);
  assert.equal(await stored(tab, 'slot-0.save'), saved, 'with nothing played, nothing is saved');
  await tab.page.evaluate(() => window.loser.restoreContext());
  await tab.page.waitForSelector('#cover', { state: 'hidden' });
  await tab.press('settings');
  await tab.press('shake');
  await tab.screenshot('page-restored');
  assert.equal((await tab.state()).game.saga, hidden.game.saga);

  await tab.reload();
  assert.equal(JSON.parse(await stored(tab, 'settings.json')).shake, false);
  await tab.press('continue');
  const { game } = await tab.until((state) => state.game.phase !== 'title' && state, { step: 1 });
  assert.equal(game.map, hidden.game.map);
  await tab.drive('key escape');
  await tab.drive('tick 1');
  await tab.press('settings');
  await tab.press('shake');
  assert.equal(JSON.parse(await stored(tab, 'settings.json')).shake, true);
});

play('a desktop save is imported, and exported as the same bytes', DESKTOP, async (tab) => {
  await tab.open('game=rpg');
  await tab.page.click('#open-saves');
  assert.match(await importFile(tab, desktopSave.subarray(0, 900)), /damaged/);
  assert.match(await importFile(tab, Buffer.from('{"troupe_save":2}\n')), /newer release/);
  assert.match(await importFile(tab, foreignSave), /another game or campaign/);
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
  assert.match(await importFile(tab, desktopSave), /^Imported/);
  assert.match(await importFile(tab, desktopSave), /^Imported/);
  assert.equal(await tab.page.locator('#save-list li').count(), 2);
  await tab.screenshot('page-saves');
  const download = tab.page.waitForEvent('download');
  await tab.page.locator('#save-list button').last().click();
  assert.deepEqual(fs.readFileSync(await (await download).path()), desktopSave);

  await tab.page.keyboard.press('Escape');
  await tab.press('continue');
  await tab.until(({ game }) => game.phase === 'playing', { ticks: 120 });
});

play('full storage keeps the old save, and another tab’s is not lost', DESKTOP, async (tab) => {
  await tab.open('game=rpg&seed=1');
  await enterSaga(tab, 'play');
  const other = await tab.page.context().newPage();
  await other.goto(`${tab.origin}/icon.svg`);
  const theirs = foreignSave.toString();
  const { campaign } = (await tab.state()).game;
  await other.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`troupe:/:/data/troupe/saves/rpg/${campaign}/slot-1.save`, theirs],
  );
  while (!(await stored(tab, 'slot-1.save'))) await tab.frame(0);
  await other.close();
  await type(tab, 'F5');
  assert.equal(await stored(tab, 'slot-5.save'), theirs);

  const old = await stored(tab, 'slot-1.save');
  await tab.page.evaluate(() => {
    localStorage.removeItem(Object.keys(localStorage).find((key) => key.endsWith('slot-1.previous.save')));
    for (let size = 1 << 22, n = 0; size >= 1; n++)
      try {
        localStorage.setItem(n, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
  });
  await type(tab, 'F5');
  assert.match(await textOf(tab, 'warning'), /storage is full/);
  assert.ok((await shows(tab, 'Not saved')) && !(await shows(tab, 'Saved')));
  assert.equal(await stored(tab, 'slot-1.save'), old);
  await tab.frame();
  await tab.screenshot('page-full');
});

play('with storage blocked the games play, by links and Back', { ...DESKTOP, locale: 'zh-CN' }, async (tab) => {
  await tab.page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await tab.page.setViewportSize({ width: 800, height: 520 });
  await tab.open('set=campaign=/etc');
  assert.match(await textOf(tab, 'warning'), /禁止了存储/);
  assert.ok(await shows(tab, '设置'));
  await tab.screenshot('page-blocked');
  await tab.page.click('nav [data-game=river]');
  await tab.widget('play');
  await tab.frame();
  assert.equal(new URL(tab.page.url()).search, '?quality=low&game=river');
  await tab.page.goBack();
  await tab.widget('quit');
  await tab.drive('tick 30');
  await tab.press('quit');
  await expectMessage(tab, /感谢游玩/);
});

play('what stops a game from starting is told', DESKTOP, async (tab) => {
  await tab.visit('game=rivr');
  await expectMessage(tab, /could not start/);
  assert.match(await textOf(tab, 'detail'), /river/);

  await tab.page.route('**/game.data', (route) => route.fulfill({ body: 'cut short' }));
  await tab.visit();
  await expectMessage(tab, /could not be downloaded/);

  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.visit();
  await expectMessage(tab, /needs WebGL 2/);
  await tab.screenshot('page-no-webgl');

  await tab.page.addInitScript(() => delete window.WebAssembly);
  await tab.visit('lang=zh');
  await expectMessage(tab, /需要 WebAssembly/);
});

play('the canvas follows the window, and every tier draws without a warning', { ...DESKTOP, deviceScaleFactor: 1.5 }, async (tab) => {
  tab.page.on('console', (line) => line.type() === 'warning' && tab.faults.push(line.text()));
  for (const quality of ['medium', 'high']) {
    await tab.visit(`game=river&quality=${quality}`);
    await tab.started();
    await tab.screenshot(`page-${quality}`);
  }
  await tab.page.setViewportSize({ width: 300, height: 540 });
  await tab.frame();
  const size = await tab.page.$eval('canvas', ({ width, height }) => [width, height]);
  assert.deepEqual(size, [450, 750]); // less the bar
});
