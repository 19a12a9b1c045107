// The page's own texts, in English and Chinese.
'use strict';

const TEXTS = {
  loading: ['Loading', '正在加载'],
  fullscreen: ['Full screen', '全屏'],
  notices: ['Licences', '许可声明'],
  close: ['Close', '关闭'],
  reload: ['Try again', '重试'],
  play_again: ['Play again', '再玩一次'],
  ended: ['Thanks for playing.', '感谢游玩。'],

  from_file: [
    'A browser cannot run this game from a file. Put its folder on a web server, or run ' +
      '“python3 -m http.server” in the folder and open the address that it prints.',
    '浏览器无法直接从文件运行本游戏。请把整个文件夹放到网页服务器上，或在该文件夹中运行' +
      '“python3 -m http.server”，再打开它显示的地址。',
  ],
  no_wasm: [
    'This game needs WebAssembly, which this browser lacks or has turned off. Turn it on, or use ' +
      'a recent browser.',
    '本游戏需要 WebAssembly，但此浏览器不支持或已将其关闭。请开启它，或换用较新的浏览器。',
  ],
  no_webgl: [
    'This game needs WebGL 2, which this browser lacks or has turned off. Turn on graphics ' +
      'acceleration in its settings, or use a recent browser.',
    '本游戏需要 WebGL 2，但此浏览器不支持或已将其关闭。请在设置中开启图形加速，或换用较新的浏览器。',
  ],
  no_download: [
    'The game could not be downloaded. Check your connection, and try again.',
    '游戏下载失败。请检查网络连接后重试。',
  ],
  no_start: [
    'The game could not start. If the address has options, try it without them.',
    '游戏无法启动。如果网址带有选项，请去掉后重试。',
  ],
  crashed: [
    'The game has stopped because of a fault. What was saved before is kept.',
    '游戏因故障而停止。此前保存的内容仍然保留。',
  ],
  context_lost: [
    'The browser has interrupted the graphics. The game is paused, and will be back when they are.',
    '浏览器中断了图形显示。游戏已暂停，图形恢复后即可继续。',
  ],
  storage_blocked: [
    'This browser blocks storage, so nothing will be saved. Allow site data for this page to keep ' +
      'your progress.',
    '此浏览器禁止了存储，任何内容都不会保存。请允许本页面使用网站数据，以保留进度。',
  ],
  storage_full: [
    'The browser’s storage is full, so the last change was not saved. Earlier saves are kept. ' +
      'Export them before you clear this site’s data.',
    '浏览器存储空间已满，最近的改动未能保存。此前的存档仍然保留，清除本站数据前请先导出。',
  ],

  saves: ['Saves', '存档'],
  saves_about: [
    'Saves are kept in this browser. Export one to keep it safe, or to play on elsewhere.',
    '存档保存在此浏览器中。导出后可以备份，或在别处继续游玩。',
  ],
  no_saves: ['Nothing has been saved yet.', '还没有存档。'],
  newest: ['newest', '最新'],
  export: ['Export', '导出'],
  import: ['Import a save…', '导入存档…'],
  imported: [
    'Imported as the newest save. Choose Continue, or load it from the game’s list.',
    '已导入为最新存档。请选择“继续”，或在游戏的存档列表中读取。',
  ],
  import_damaged: [
    'That file is not a save, or it is damaged. Choose a whole file that ends in .save.',
    '该文件不是存档，或已损坏。请选择完整的 .save 文件。',
  ],
  import_newer: [
    'That save is from a newer release. Play it with that release.',
    '该存档来自更新的版本，请用那个版本游玩。',
  ],
  import_no_slot: [
    'Every slot is in use, and an import never replaces a save.',
    '所有存档位都已占用，导入不会覆盖已有存档。',
  ],
  import_unsaved: [
    'It could not be stored, as the browser’s storage is full or blocked.',
    '浏览器存储空间已满或被禁止，无法保存该存档。',
  ],
  import_foreign: [
    'That save is from another game or campaign. Import it there.',
    '该存档属于其他游戏或战役，请在对应的游戏中导入。',
  ],
  import_unread: ['That file could not be read. Choose it again.', '无法读取该文件，请重新选择。'],
};

const language = /^zh/i.test(new URLSearchParams(location.search).get('lang') ?? navigator.language)
  ? 'zh'
  : 'en';

const say = (key) => TEXTS[key][language === 'zh' ? 1 : 0];
const byId = (id) => document.getElementById(id);

function translatePage() {
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll('[data-text]')) each.textContent = say(each.dataset.text);
  for (const each of document.querySelectorAll('[data-label]'))
    each.title = each.ariaLabel = say(each.dataset.label);
}
