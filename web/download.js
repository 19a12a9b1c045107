// Fetches the program and its content.
'use strict';

async function fetchWhole(name) {
  const response = await fetch(name, { cache: 'no-cache' }); // so that all are of one release
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

function loadScript(src) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(src));
    document.head.append(Object.assign(document.createElement('script'), { src, onload: resolve, onerror }));
  });
}

// `sizes` is from site.json, as a server that compresses a file does not tell its true length.
function downloadGame(sizes, progress) {
  progress.max = sizes['game.wasm'] + sizes['game.data'];
  async function fetchCounted(name) {
    const reader = (await fetchWhole(name)).body.getReader();
    const parts = [];
    for (let part; !(part = await reader.read()).done; ) {
      parts.push(part.value);
      progress.value += part.value.length;
    }
    const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
    if (bytes.length !== sizes[name]) throw new Error(`${name}: ${bytes.length} / ${sizes[name]}`);
    return bytes;
  }
  return Promise.all([fetchCounted('game.wasm'), fetchCounted('game.data'), loadScript('game.js')]);
}
