// The canvas: its WebGL 2 context, its size, and full screen.
'use strict';

class GameScreen {
  static LARGEST_SIDE = 4096;

  density = 1; // the canvas's pixels to one of CSS
  #wantsFullscreen = false;

  constructor(canvas) {
    this.canvas = canvas;
    // The renderer brings its own depth buffer, and smooths its own edges.
    this.gl = canvas.getContext('webgl2', { alpha: false, depth: false, antialias: false });
    this.fit();
    for (const gesture of ['pointerup', 'keyup'])
      canvas.addEventListener(gesture, () => this.#wantsFullscreen && this.setFullscreen(true));
  }

  driver() {
    const name = this.gl.getParameter(this.gl.RENDERER);
    const more = name.startsWith('WebKit') && this.gl.getExtension('WEBGL_debug_renderer_info');
    return more ? this.gl.getParameter(more.UNMASKED_RENDERER_WEBGL) : name;
  }

  // A change of size clears the canvas, so call this just before drawing.
  fit() {
    const box = this.canvas.getBoundingClientRect();
    this.density = Math.min(devicePixelRatio, GameScreen.LARGEST_SIDE / Math.max(box.width, box.height));
    for (const side of ['width', 'height']) {
      const pixels = Math.max(1, Math.round(box[side] * this.density));
      if (this.canvas[side] !== pixels) this.canvas[side] = pixels;
    }
  }

  get fullscreen() {
    return Boolean(document.fullscreenElement);
  }

  // A browser grants it only after a gesture, so a stored setting waits for the first.
  setFullscreen(wanted) {
    const allowed = navigator.userActivation?.isActive ?? true;
    this.#wantsFullscreen = wanted && !allowed;
    if (!document.fullscreenEnabled || wanted === this.fullscreen || this.#wantsFullscreen) return;
    const change = wanted
      ? // With the lock, Escape still opens the games' menus, and leaves full screen when held.
        document.documentElement.requestFullscreen().then(() => navigator.keyboard?.lock(['Escape']))
      : document.exitFullscreen();
    change.catch(() => {}); // a refusal leaves the page as it was
  }
}
