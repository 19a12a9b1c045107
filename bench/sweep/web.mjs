// Runs the sweep in WebAssembly, and each feature again on the desktop as soon as it is done.
import { execFileSync, spawnSync } from 'node:child_process';
import path from 'node:path';
import { root, start } from '../../scripts/web/start.mjs';

const words = process.argv.slice(2);
const run = (...command) =>
  execFileSync(command[0], command.slice(1), { cwd: root, encoding: 'utf8' }).trim().split('\n');
const desktop = 'build/release/bench/bench-sweep';

const processorTime = {
  now() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
};

const printCells = (name, ...cells) =>
  console.log(name.padEnd(28), ...cells.map((cell) => cell.padStart(11)));

function compare(line) {
  const web = JSON.parse(line);
  const rows = run(desktop, '--json', '--case', web.case).map((row) => JSON.parse(row));
  const [ours, theirs] = [web.usual, rows.find((row) => row.case === web.case).usual];
  const growth = web.ours / web.usual;
  const row = { bench: 'web', case: web.case, peer: 'desktop', unit: 'us', ours, theirs, growth };
  if (words.includes('--json')) console.log(JSON.stringify(row));
  else printCells(web.case, ...[ours, theirs, theirs / ours, growth].map((n) => n.toFixed(2)));
}

if (words.includes('--list')) process.exit(spawnSync(desktop, words, { stdio: 'inherit' }).status);
const { FS, callMain } = await start('build/wasm/bench/bench-sweep', {
  clock: processorTime,
  print: compare,
});
FS.mkdir(path.join(root, 'build'));
FS.chdir(root);
if (!words.includes('--json')) printCells('web', 'usual us', 'desktop us', 'ratio', 'growth');
callMain([...words, '--json']);
