// Plays the mixer in blocks that are queued a little ahead, from the first gesture on.
'use strict';

class GameSound {
  static BLOCK_FRAMES = 1024; // as in src/platform/browser/audio.c
  static LEAST_LEAD = 0.06; // in seconds; it grows while slow frames leave gaps
  static MOST_LEAD = 0.3;

  #context = null;
  #mix = null;
  #rate = 0;
  #queuedUntil = 0;
  #lead = GameSound.LEAST_LEAD;
  #silenced = false;

  constructor() {
    for (const gesture of ['pointerdown', 'pointerup', 'keydown'])
      addEventListener(gesture, () => this.#wake(), { capture: true });
  }

  // `mix` returns a block of samples, left and right by turns. Null ends the sound.
  play(mix, rate) {
    this.#mix = mix;
    this.#rate = rate;
  }

  setSilent(silent) {
    this.#silenced = silent;
    if (this.#context) silent ? this.#context.suspend() : this.#context.resume();
  }

  #wake() {
    if (!this.#mix || this.#silenced || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= window.AudioContext ? new AudioContext({ sampleRate: this.#rate }) : null;
    if (this.#context?.state !== 'running') this.#context?.resume();
  }

  // After each frame. While nothing can be heard, a block is dropped, so that no orders pile up.
  feed() {
    const context = this.#context;
    if (!this.#mix) return;
    if (context?.state !== 'running') return void this.#mix();
    const now = context.currentTime;
    const ranDry = this.#queuedUntil > 0 && this.#queuedUntil < now;
    const lead = this.#lead * (ranDry ? 1.3 : 0.9998);
    this.#lead = Math.min(Math.max(lead, GameSound.LEAST_LEAD), GameSound.MOST_LEAD);
    if (this.#queuedUntil <= now) this.#queuedUntil = Math.ceil((now + 0.02) * this.#rate) / this.#rate;
    while (this.#queuedUntil < now + this.#lead) this.#queueBlock();
  }

  #queueBlock() {
    const frames = GameSound.BLOCK_FRAMES;
    const samples = this.#mix();
    const buffer = this.#context.createBuffer(2, frames, this.#rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < frames; i++) channel[i] = samples[2 * i + side];
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#queuedUntil);
    this.#queuedUntil += frames / this.#rate;
  }
}
