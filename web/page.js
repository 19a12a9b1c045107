// Starts the game, runs its frames, and keeps the address in step. The program calls the public
// members of Page through src/platform/browser/bridge.js.
'use strict';

class Page {
  language = language;
  #site;
  #program = null; // while it runs
  #game = null; // the one that the address names; '' for the launcher
  #complaints = []; // the last lines of the program's standard error

  async start() {
    translatePage();
    byId('warning').lastChild.onclick = () => (this.#warn(null), byId('canvas').focus());
    // So that the game keeps the keys.
    document.querySelector('header').onmousedown = (event) => event.preventDefault();
    if (location.protocol === 'file:') return this.#stop('from_file');
    if (!window.WebAssembly) return this.#stop('no_wasm');
    this.screen = new GameScreen(byId('canvas'));
    this.#offerFullscreen();
    let wasmBinary, data;
    try {
      this.#site = await (await fetchWhole('site.json')).json();
      document.title = this.#site.title;
      for (const each of document.querySelectorAll('.title')) each.textContent = this.#site.title;
      if (!this.screen.gl) return this.#stop('no_webgl');
      [wasmBinary, data] = await downloadGame(this.#site.sizes, byId('progress'));
    } catch (error) {
      return this.#stop('no_download', error.message);
    }
    await this.#startProgram(wasmBinary, data);
  }

  async #startProgram(wasmBinary, data) {
    this.input = new GameInput(byId('canvas'));
    this.sound = new GameSound();
    this.storage = new GameStorage(this.#site.storage ?? new URL('.', location).pathname, (key) =>
      this.#warn(key),
    );
    addEventListener('error', (event) => this.#crash(event.message));
    addEventListener('unhandledrejection', (event) => this.#program || this.#crash(event.reason));
    const printErr = (line) => {
      console.warn(line);
      this.#complaints = [...this.#complaints.slice(-2), line];
    };
    const quit = (status, cause) => {
      if (cause.name !== 'ExitStatus') printErr(String(cause));
      throw cause;
    };
    await createGame({ page: this, wasmBinary, data, printErr, quit, arguments: this.#arguments() });
    if (document.body.dataset.phase === 'loading') this.#stop('no_start', this.#complaints.join('\n'));
  }

  // Whether the address chooses the game, or the build has.
  get #roams() {
    return !this.#site.arguments?.length;
  }

  // The program checks each value. None can start another option, or name a path.
  #arguments() {
    const query = new URLSearchParams(location.search);
    const plain = (value) => /^\w[\w=.,+-]{0,127}$/.test(value ?? '') && !value.includes('..');
    const game = query.get('game');
    const words = this.#roams ? (plain(game) ? ['play', game] : []) : [...this.#site.arguments];
    for (const option of ['lang', 'seed', 'quality', 'set'])
      words.push(...query.getAll(option).filter(plain).map((value) => `--${option}=${value}`));
    return words;
  }

  // A seed and options are for one game alone.
  #addressOf(game) {
    const address = new URL(location);
    for (const key of ['game', 'seed', 'set']) address.searchParams.delete(key);
    if (game) address.searchParams.set('game', game);
    return address;
  }

  #link(link, game) {
    link.href = this.#addressOf(game);
    link.dataset.game = game;
    link.onclick = (event) => {
      if (!this.#program || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (game !== this.#game) this.#program.launch(game);
      byId('canvas').focus();
    };
    return link;
  }

  addLink(game, title) {
    if (!this.#roams) return;
    this.#link(byId('home'), '');
    const link = Object.assign(document.createElement('a'), { textContent: title || game });
    byId('games').append(this.#link(link, game));
  }

  showGame(game, hasSaves) {
    if (byId('open-saves').hidden === hasSaves) byId('open-saves').hidden = !hasSaves;
    const links = byId('games').children;
    if (game === this.#game || links.length === 0) return;
    const named = new URLSearchParams(location.search).get('game') ?? '';
    if (this.#game !== null && named !== game) history.pushState(null, '', this.#addressOf(game));
    this.#game = game;
    for (const link of links) link.ariaCurrent = link.dataset.game === game ? 'page' : null;
  }

  run(program) {
    this.#program = program;
    window.troupe = { drive: program.drive };
    new SavesDialog(this.storage, program);
    this.#watchBrowser();
    this.#cover(null);
    requestAnimationFrame(() => this.#frame());
  }

  #frame() {
    if (!this.#program) return;
    if (document.body.dataset.phase === 'playing' && !document.hidden && !this.screen.gl.isContextLost()) {
      this.screen.fit();
      this.input.pollGamepads();
      if (!this.#program.call('frame')) return this.#stop('ended');
      this.sound.feed();
    }
    requestAnimationFrame(() => this.#frame());
  }

  #watchBrowser() {
    const on = (target, type, act) => target.addEventListener(type, (event) => this.#program && act(event));
    const suspend = () => {
      this.#program.call('suspend');
      this.sound.setSilent(true);
    };
    const resume = () => this.sound.setSilent(document.hidden);
    on(document, 'visibilitychange', () => (document.hidden ? suspend() : resume()));
    on(window, 'pagehide', suspend);
    on(window, 'pageshow', resume);
    on(window, 'popstate', () => {
      const game = new URLSearchParams(location.search).get('game') ?? '';
      if (this.#game !== null) this.#program.launch(game);
    });
    on(window, 'storage', () => {
      this.storage.refresh();
      this.#program.call('note_files');
    });
    on(document, 'fullscreenchange', () => this.#program.call('note_fullscreen', this.screen.fullscreen));
    on(byId('canvas'), 'webglcontextlost', (event) => {
      event.preventDefault(); // which asks for it back
      suspend();
      this.#program.call('lose_context');
      this.#cover('context_lost');
    });
    on(byId('canvas'), 'webglcontextrestored', () => {
      if (!this.#program.call('renew_context')) return this.#stop('no_webgl');
      this.#cover(null);
      resume();
    });
  }

  #offerFullscreen() {
    const toggle = () => this.screen.setFullscreen(!this.screen.fullscreen);
    const button = byId('fullscreen');
    button.hidden = !document.fullscreenEnabled;
    button.onclick = toggle;
    addEventListener('keydown', (event) => {
      if (event.key !== 'F11' || button.hidden) return;
      event.preventDefault();
      if (!event.repeat) toggle();
    });
  }

  #warn(key) {
    byId('warning').hidden = !key;
    if (key) byId('warning').firstChild.textContent = say(key);
  }

  // Covers the game with a message, or with null uncovers it.
  #cover(key, detail = '') {
    document.body.dataset.phase = key ? 'stopped' : 'playing';
    byId('message').textContent = key ? say(key) : '';
    byId('detail').textContent = detail;
    const again = byId('again');
    again.hidden = !key || key === 'from_file';
    again.textContent = say(key === 'ended' ? 'play_again' : 'reload');
    again.onclick = () => (key === 'no_start' ? location.assign(location.pathname) : location.reload());
    (key ? again : byId('canvas')).focus();
  }

  #stop(key, detail) {
    this.#program = null;
    delete window.troupe;
    this.sound?.setSilent(true);
    byId('saves').close();
    byId('open-saves').hidden = true;
    this.#cover(key, detail);
  }

  #crash(cause) {
    this.#stop('crashed', [...this.#complaints, cause].join('\n'));
  }
}

new Page().start();
