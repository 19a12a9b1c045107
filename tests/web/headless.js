#!/usr/bin/env node
// Runs the very program and content of build/web under Node.js, for commands that open no window:
// `headless.js replay FILE`. The program sees a copy of each file that its arguments name, and the
// site's content in place of the repository's.
import { webcrypto } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const read = (name) => readFileSync(path.join(root, 'build/web', name));
const createGame = new Function('crypto', `${read('game.js')}; return createGame;`)(webcrypto);
const words = process.argv.slice(2);

const { FS, callMain } = await createGame({
  wasmBinary: read('game.wasm'),
  data: read('game.data'),
  noInitialRun: true,
  thisProgram: 'troupe',
  quit(status, reason) {
    if (reason.name !== 'ExitStatus') console.error(reason);
    process.exitCode = status;
  },
});

FS.mkdirTree(root);
FS.symlink('/content', path.join(root, 'content'));
for (const word of words) {
  if (!path.isAbsolute(word) || !statSync(word, { throwIfNoEntry: false })?.isFile()) continue;
  FS.mkdirTree(path.dirname(word));
  FS.writeFile(word, readFileSync(word));
}
callMain(words);
