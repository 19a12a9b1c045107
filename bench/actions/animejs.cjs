// anime.js on plain objects, stepped by hand. The work is that of work.h.
'use strict';
const readline = require('node:readline');

// anime.js takes hold of its clock as it loads.
let frame = 0;
let skew = 0;
Date.now = () => (frame * 1000) / 60 + skew;

const NOT_INSTALLED = 127;
try {
    require.resolve('animejs');
} catch {
    process.exit(NOT_INSTALLED);
}
const { animate, engine } = require('animejs');
engine.useDefaultMainLoop = false;

const work = process.argv[2];
const [count, frames] = process.argv.slice(3).map(Number);
const reach = { x: 3, y: 1, z: 2 };

function noise(item, field) {
    const prime = 16777213;
    const n = ((16 * item + field + 1) * 48271) % prime;
    return ((((n * n) % prime) * n) % prime) / prime;
}

function home(i) {
    const [x, y, z] = [0, 1, 2].map((field) => (noise(i, field) - 0.5) * 20);
    return { x, y, z };
}

const perNode = (make) => Array.from({ length: count }, (_, i) => make(i));
const milliseconds = perNode((i) => ((60 + Math.floor(181 * noise(i, 4))) * 1000) / 120);
const nodes = perNode(home);
let animations = [];

function startAll() {
    skew = 12; // cancels the head start, in milliseconds, that anime.js gives a new animation
    animations = nodes.map((node, i) =>
        animate(node, {
            x: node.x + reach.x,
            y: node.y + reach.y,
            z: node.z + reach.z,
            duration: milliseconds[i],
            ease: 'inOutQuad',
            loop: true,
            alternate: true, // faster than a second keyframe
            composition: 'none',
        }),
    );
    skew = 0;
}

function stopAll() {
    for (const animation of animations.splice(0)) animation.cancel();
    playFrames(1); // the engine lets go of them
    nodes.forEach((node, i) => Object.assign(node, home(i)));
}

function playFrames(number) {
    for (const end = frame + number; frame < end; ) {
        frame++;
        engine.update();
    }
}

function timeOf(task) {
    const start = process.cpuUsage();
    task();
    const { user, system } = process.cpuUsage(start);
    return (user + system) * 1000;
}

function startRound() {
    stopAll();
    globalThis.gc(); // the last round's garbage is no cost of this one
    const cost = timeOf(startAll);
    playFrames(frames);
    return cost;
}

function score({ x, y, z }, i) {
    const from = home(i);
    const along = (x - from.x) * reach.x + (y - from.y) * reach.y + (z - from.z) * reach.z;
    return (1 + (i % 7)) * along;
}

if (work === 'step') startAll();
readline.createInterface({ input: process.stdin }).on('line', () => {
    const cost = work === 'step' ? timeOf(() => playFrames(frames)) : startRound();
    console.log('round', cost, nodes.reduce((sum, node, i) => sum + score(node, i), 0));
});
