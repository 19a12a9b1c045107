// Queues the mouse, keyboard, fingers and gamepads for src/platform/browser/events.c. Keys have the
// names of tr_key_name.
'use strict';

class GameInput {
  static BUTTONS = ['left', 'middle', 'right'];
  static PAD_BUTTONS = ['a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt', 'back', 'start', 'ls', 'rs',
    'up', 'down', 'left', 'right'];
  static PAD_AXES = [['stick_right', 'stick_left'], ['stick_down', 'stick_up'],
    ['stick2_right', 'stick2_left'], ['stick2_down', 'stick2_up']];
  static DEAD_ZONE = 0.21;
  static FULL_TILT = 0.95;
  static NOTCH = 100; // of a wheel, in the pixels by which it would scroll

  #canvas;
  #queue = [];
  #keys = new Map(); // that are down, by code, as Shift can change a key's name meanwhile
  #pad = null; // how far down each of the gamepads' keys is, while they are watched
  #scrolled = 0;

  constructor(canvas) {
    this.#canvas = canvas;
    if (matchMedia('(pointer: coarse)').matches) this.#push('touch_screen');
    this.#watchPointers();
    canvas.addEventListener('keydown', (event) => this.#keyDown(event));
    canvas.addEventListener('keyup', (event) => this.#keyUp(event));
    canvas.addEventListener('blur', () => (this.#keys.clear(), this.#push('blur')));
    canvas.addEventListener('wheel', (event) => this.#turnWheel(event), { passive: false });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('gamepaddisconnected', () => this.#push('unplug'));
  }

  take() {
    return this.#queue.shift();
  }

  #push(kind, fields) {
    this.#queue.push({ kind, ...fields });
  }

  #place({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.x) * this.#canvas.width) / box.width,
      y: ((clientY - box.y) * this.#canvas.height) / box.height,
    };
  }

  #watchPointers() {
    const canvas = this.#canvas;
    const on = (type, fingerKind, mouse) =>
      canvas.addEventListener(type, (event) => {
        if (type === 'pointerdown') {
          event.preventDefault();
          canvas.focus();
          canvas.setPointerCapture(event.pointerId);
        }
        if (event.pointerType !== 'touch') mouse(event);
        else if (fingerKind) this.#push(fingerKind, { ...this.#place(event), amount: event.pointerId });
      });
    // A second button arrives as a move, so each event is asked which button it has changed.
    const moveAndPress = (event) => {
      this.#push('move', this.#place(event));
      const key = GameInput.BUTTONS[event.button];
      if (key) this.#push(event.buttons & [1, 4, 2][event.button] ? 'down' : 'up', { key });
    };
    on('pointerdown', 'finger_down', moveAndPress);
    on('pointermove', 'finger_move', moveAndPress);
    on('pointerup', 'finger_up', moveAndPress);
    on('pointercancel', 'finger_lost', () => this.#push('up', { key: 'left' }));
    on('pointerleave', null, () => this.#push('leave'));
  }

  #turnWheel(event) {
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#scrolled -= pixels ? event.deltaY / GameInput.NOTCH : Math.sign(event.deltaY);
    const amount = Math.trunc(this.#scrolled);
    this.#scrolled -= amount;
    if (amount) this.#push('wheel', { amount });
  }

  // By the layout's letter, or else, as under an input method or Shift, by the key's place.
  static #nameOf({ key, code }) {
    const name = key.replace('Arrow', '').toLowerCase();
    if (/^[a-z0-9]+$/.test(name) && name !== 'process') return name;
    return code.replace(/^(Key|Digit)/, '').toLowerCase();
  }

  // The browser keeps its shortcuts with Control, Alt or Command, and F12. F11 is the page's.
  #keyDown(event) {
    const key = GameInput.#nameOf(event);
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (key === 'f11' || key === 'f12' || event.metaKey) return;
    if (!shortcut) event.preventDefault();
    if (event.repeat) return;
    this.#keys.set(event.code, key);
    this.#push('key_down', { key });
  }

  #keyUp({ code }) {
    if (this.#keys.has(code)) this.#push('key_up', { key: this.#keys.get(code) });
    this.#keys.delete(code);
  }

  watchGamepads(watching) {
    this.#pad = watching && navigator.getGamepads ? new Map() : null;
  }

  // Once a frame. All that are plugged in act as one.
  pollGamepads() {
    if (!this.#pad) return;
    const now = new Map([...this.#pad.keys()].map((key) => [key, 0]));
    const bear = (key, value) => {
      const tilt = (value - GameInput.DEAD_ZONE) / (GameInput.FULL_TILT - GameInput.DEAD_ZONE);
      now.set(key, Math.max(now.get(key) ?? 0, Math.round(100 * Math.min(tilt, 1))));
    };
    for (const pad of this.#gamepads()) {
      GameInput.PAD_BUTTONS.forEach((name, i) => bear(`pad_${name}`, pad.buttons[i]?.value ?? 0));
      GameInput.PAD_AXES.forEach(([plus, minus], i) => {
        bear(plus, pad.axes[i] ?? 0);
        bear(minus, -(pad.axes[i] ?? 0));
      });
    }
    for (const [key, amount] of now)
      if (amount !== (this.#pad.get(key) ?? 0)) this.#push('axis', { key, amount });
    this.#pad = now;
  }

  #gamepads() {
    try {
      return navigator.getGamepads().filter((pad) => pad?.mapping === 'standard');
    } catch {
      return []; // the page is in a frame that may not use them
    }
  }
}
