// Plays the site in headless Chromium. The page's clock and frames move only when a test says so,
// which makes a test the same on a fast machine and on a loaded one.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import path from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { serve } from './site.js';

const build = fileURLToPath(new URL('../../build', import.meta.url));
const PATIENCE = 120_000; // milliseconds, which only a failure uses up

export const DESKTOP = { viewport: { width: 640, height: 400 } };
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

// Runs in the page before its own scripts.
function holdTime() {
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let now = 0, requests = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.runFrame = async (milliseconds) => {
    await new Promise(nextFrame);
    now += milliseconds;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
}

// One tab. `page` is Playwright's; places are in the canvas's pixels, as in `state`.
class Tab {
  faults = []; // console errors, exceptions, and requests to other hosts

  constructor(page, origin, touch) {
    Object.assign(this, { page, origin, touch });
    page.setDefaultTimeout(PATIENCE);
    page.on('console', (line) => line.type() === 'error' && this.faults.push(line.text()));
    page.on('pageerror', (error) => this.faults.push(error.stack));
  }

  // Loads a page without waiting for a game, as when none should start.
  visit(query = '') {
    return this.page.goto(`${this.origin}/?quality=low&${query}`);
  }

  async open(query) {
    await this.visit(query);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    const answers = () => Boolean(window.troupe?.drive);
    const complaint = () => document.getElementById('detail').textContent;
    for (const end = Date.now() + PATIENCE; !(await this.page.evaluate(answers)); ) {
      assert.deepEqual(this.faults, []);
      assert.equal(await this.page.evaluate(complaint), '');
      assert.ok(Date.now() < end, 'the game did not start');
      await this.frame(0);
      await sleep(50);
    }
    await this.frame();
  }

  // Runs one turn of the game's own loop, which takes in events, ticks and draws.
  frame(ticks = 1) {
    return this.page.evaluate((span) => window.runFrame(span), (ticks * 1000) / 60 + 0.01);
  }

  async drive(line) {
    const reply = await this.page.evaluate((text) => window.troupe.drive(text), line);
    assert.ok(reply.ok, reply.error);
    return reply;
  }

  state() {
    return this.drive('state');
  }

  // Lets the game run, undrawn, until `holds(state)` gives something, and returns that. The
  // pointer's ray stays as it was meanwhile: only a frame makes it follow the camera.
  async until(holds, { step = 10, ticks = 3600 } = {}) {
    for (let passed = 0; ; passed += step) {
      const state = await this.state();
      const found = holds(state);
      if (found) return found;
      assert.ok(passed < ticks, `never ${holds}; the game is ${JSON.stringify(state.game)}`);
      await this.drive(`tick ${step}`);
    }
  }

  // From the canvas's pixels to the page's.
  locate([x, y]) {
    return this.page.evaluate(([x, y]) => {
      const canvas = document.querySelector('canvas');
      const box = canvas.getBoundingClientRect();
      return {
        x: box.x + (x * box.width) / canvas.width,
        y: box.y + (y * box.height) / canvas.height,
      };
    }, [x, y]);
  }

  // Sends one of Chromium's touch events: touchStart, touchMove or touchEnd. `places` is by finger.
  async fingers(type, places) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = [];
    for (const [id, place] of Object.entries(places))
      touchPoints.push({ id: Number(id), ...(await this.locate(place)) });
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  // These three use a finger on a touch screen, and otherwise the mouse.
  async down(place) {
    if (this.touch) return this.fingers('touchStart', [place]);
    await this.move(place);
    await this.page.mouse.down();
  }

  async move(place) {
    if (this.touch) return this.fingers('touchMove', [place]);
    const { x, y } = await this.locate(place);
    await this.page.mouse.move(x, y);
  }

  up() {
    return this.touch ? this.fingers('touchEnd', []) : this.page.mouse.up();
  }

  // Draws the present tick first, since the game aims a click at the picture that it last drew.
  async click(place) {
    await this.frame(0);
    await this.down(place);
    await this.up();
    await this.frame();
  }

  // The middle of a widget, once there is one with that id.
  async widget(id) {
    const { rect } = await this.until(({ ui }) => ui.find((each) => each.id === id));
    return [rect[0] + rect[2] / 2, rect[1] + rect[3] / 2];
  }

  async press(id) {
    await this.click(await this.widget(id));
  }

  async screenshot(name) {
    await this.page.screenshot({ path: path.join(build, 'web-shots', `${name}.png`) });
  }
}

let launched;

function launch() {
  return (launched ??= chromium.launch({
    executablePath: execSync('command -v chromium', { encoding: 'utf8' }).trim(),
    args: ['--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu', '--disable-quic'],
  }));
}

after(async () => (await launched)?.close());

// Declares a test, whose `body` gets a tab with empty storage, and fails if `faults` is not empty
// at its end. `device` is the options of a Playwright context, and `site` a folder to serve.
export function play(name, { site = path.join(build, 'web'), ...device }, body) {
  test(name, async (t) => {
    const { origin, close } = await serve(site);
    t.after(close);
    const context = await (await launch()).newContext({ locale: 'en-GB', ...device });
    t.after(() => context.close());
    await context.addInitScript(holdTime);
    const tab = new Tab(await context.newPage(), origin, device.hasTouch);
    await context.route(
      (url) => url.origin !== origin,
      (route) => (tab.faults.push(`asked for ${route.request().url()}`), route.abort()),
    );
    try {
      await body(tab);
      assert.deepEqual(tab.faults, []);
    } catch (error) {
      t.diagnostic(tab.faults.join('\n'));
      await tab.screenshot(`failed-${name.replace(/\W+/g, '-')}`);
      throw error;
    }
  });
}
