// The dialog that exports and imports saves.
'use strict';

class SavesDialog {
  static LARGEST_FILE = (16 << 20) + 4096;
  // By the results of tr_shelf_import, from -1 down.
  static REFUSALS = ['import_damaged', 'import_newer', 'import_no_slot', 'import_unsaved', 'import_foreign'];

  #storage;
  #program;

  constructor(storage, program) {
    this.#storage = storage;
    this.#program = program;
    const picker = byId('import-file');
    byId('open-saves').onclick = () => {
      this.#show('');
      byId('saves').showModal();
    };
    byId('import').onclick = () => picker.click();
    picker.onchange = async () => {
      const [file] = picker.files;
      if (file) this.#show(say(await this.#import(file)));
      picker.value = '';
    };
    byId('saves').onclose = () => byId('canvas').focus();
  }

  async #import(file) {
    if (file.size > SavesDialog.LARGEST_FILE) return 'import_damaged';
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return 'import_unread';
    const slot = this.#program.importSave(new Uint8Array(bytes));
    return slot >= 0 ? 'imported' : SavesDialog.REFUSALS[-1 - slot];
  }

  // The newest first.
  #saves() {
    const saves = [];
    for (const { path, text } of this.#storage.list()) {
      const [, group, name] = /^saves\/(.+)\/(slot-\d+\.save)$/.exec(path) ?? [];
      if (name) saves.push({ group, name, text, serial: Number(/"serial":(\d+)/.exec(text)?.[1] ?? 0) });
    }
    return saves.sort((a, b) => b.serial - a.serial);
  }

  #show(result) {
    const rows = this.#saves().map((save, i) => SavesDialog.#row(save, i === 0));
    byId('save-list').replaceChildren(...(rows.length ? rows : [say('no_saves')]));
    byId('import-result').textContent = result;
  }

  static #row({ group, name, text }, newest) {
    const [row, label, button] = ['li', 'span', 'button'].map((tag) => document.createElement(tag));
    label.textContent = `${group}/${name}${newest ? ` · ${say('newest')}` : ''}`;
    button.textContent = say('export');
    button.onclick = () => {
      const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    };
    row.append(label, button);
    return row;
  }
}
