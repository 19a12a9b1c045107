// Starts a WebAssembly program of this checkout under Node.js, where it can open no window.
import { webcrypto } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

// `program` is its path in the checkout, less the extension. It sees the site's content in place
// of the repository's. `clock` stands for the browser's `performance`.
export async function start(program, { clock = performance, ...settings } = {}) {
  const read = (name) => readFileSync(path.join(root, name));
  const source = `${read(`${program}.js`)}; return createGame;`;
  const createGame = new Function('crypto', 'performance', source)(webcrypto, clock);
  const { FS, callMain } = await createGame({
    wasmBinary: read(`${program}.wasm`),
    data: read('build/web/game.data'),
    noInitialRun: true,
    thisProgram: 'troupe',
    quit(status, reason) {
      if (reason.name !== 'ExitStatus') console.error(reason);
      process.exitCode = status;
    },
    ...settings,
  });
  FS.mkdirTree(root);
  FS.symlink('/content', path.join(root, 'content'));

  function copyIn(file) {
    FS.mkdirTree(path.dirname(file));
    FS.writeFile(file, readFileSync(file));
  }
  return { FS, callMain, copyIn };
}
