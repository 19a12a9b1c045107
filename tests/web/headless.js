#!/usr/bin/env node
// Runs the very program and content of build/web, for commands that open no window:
// `headless.js replay FILE`. The program sees a copy of each file that its arguments name.
import { statSync } from 'node:fs';
import path from 'node:path';
import { start } from '../../scripts/web/start.mjs';

const words = process.argv.slice(2);
const { callMain, copyIn } = await start('build/web/game');
for (const word of words)
  if (path.isAbsolute(word) && statSync(word, { throwIfNoEntry: false })?.isFile()) copyIn(word);
callMain(words);
