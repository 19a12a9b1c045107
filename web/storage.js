// The player's files. Each is one item of localStorage, which unlike IndexedDB tells at once whether
// a write has held. The program reads them from a mirror in its own file system.
'use strict';

class GameStorage {
  #prefix;
  #warn;
  #files; // Emscripten's FS
  #folder = '';
  #mirrored = new Map(); // texts by path

  // `warn` is given the key of a text, or null once a write has held.
  constructor(name, warn) {
    this.#prefix = `troupe:${name}:`;
    this.#warn = warn;
  }

  // Null if it is blocked.
  get #items() {
    try {
      return localStorage;
    } catch {
      return null;
    }
  }

  open(files, folder) {
    this.#files = files;
    this.#folder = folder;
    if (!this.#items) this.#warn('storage_blocked');
    this.refresh();
  }

  // Takes up what other tabs have done.
  refresh() {
    const start = this.#prefix + this.#folder;
    const paths = Object.keys(this.#items ?? {})
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(this.#prefix.length));
    for (const path of new Set([...paths, ...this.#mirrored.keys()]))
      this.#mirror(path, this.#items?.getItem(this.#prefix + path) ?? null);
  }

  #mirror(path, text) {
    if (text === (this.#mirrored.get(path) ?? null)) return;
    if (text === null) {
      this.#mirrored.delete(path);
      return this.#files.unlink(path);
    }
    this.#files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    this.#files.writeFile(path, text);
    this.#mirrored.set(path, text);
  }

  #put(path, text) {
    try {
      this.#items.setItem(this.#prefix + path, text);
    } catch (error) {
      this.#warn(error.name === 'QuotaExceededError' ? 'storage_full' : 'storage_blocked');
      return false;
    }
    this.#warn(null);
    this.#mirror(path, text);
    return true;
  }

  // These two return whether they could, and otherwise change nothing.
  store(path, bytes) {
    return this.#put(path, new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes));
  }

  rename(from, to) {
    if (!this.#put(to, this.#mirrored.get(from))) return false;
    this.#items.removeItem(this.#prefix + from);
    this.#mirror(from, null);
    return true;
  }

  // Each file's text, with its path within the data folder.
  list() {
    this.refresh();
    return [...this.#mirrored].map(([path, text]) => ({ path: path.slice(this.#folder.length), text }));
  }
}
