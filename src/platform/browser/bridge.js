// The functions of page.h and asset/browser/atomic_file.c, for Emscripten's --js-library. They turn
// C's values into JavaScript's for Module.page, which web/page.js supplies.
mergeInto(LibraryManager.library, {
  tr_page_open_canvas__deps: ['$GL', '$stringToNewUTF8'],
  tr_page_open_canvas: function () {
    var gl = Module['page'] && Module['page']['screen']['gl'];
    if (!gl) return false;
    GL.makeContextCurrent(GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: 0 }));
    // So that glGetString tells a software renderer, which WebGL's own answer hides.
    GL.stringCache[gl.RENDERER] = stringToNewUTF8(Module['page']['screen']['driver']());
    return true;
  },
  tr_page_width: function () {
    return GLctx.canvas.width;
  },
  tr_page_height: function () {
    return GLctx.canvas.height;
  },
  tr_page_density: function () {
    return Module['page']['screen']['density'];
  },
  tr_page_set_title: function (title) {
    document.title = UTF8ToString(title) || document.title;
  },
  tr_page_set_fullscreen: function (fullscreen) {
    Module['page']['screen']['setFullscreen'](!!fullscreen);
  },
  tr_page_prefers_language: function (code) {
    return Module['page']['language'] === UTF8ToString(code);
  },

  tr_page_take_event: function (kind, key, numbers) {
    var event = Module['page']['input']['take']();
    if (!event) return false;
    stringToUTF8(event['kind'], kind, 16);
    stringToUTF8(event['key'] || '', key, 16);
    HEAPF32.set([event['x'] || 0, event['y'] || 0, event['amount'] || 0], numbers >> 2);
    return true;
  },
  tr_page_watch_gamepads: function (watching) {
    Module['page']['input']['watchGamepads'](!!watching);
  },

  tr_page_play_sound: function (audio, rate) {
    var mix = function () {
      var block = Module['_tr_page_mix'](audio);
      return HEAPF32.subarray(block >> 2);
    };
    Module['page']['sound']['play'](audio ? mix : null, rate);
  },

  tr_page_open_storage__deps: ['$FS'],
  tr_page_open_storage: function (folder) {
    Module['page']['storage']['open'](FS, UTF8ToString(folder));
  },
  tr_page_refresh_files: function () {
    if (Module['page']) Module['page']['storage']['refresh']();
  },
  tr_page_store_file: function (path, bytes, size) {
    var copy = HEAPU8.slice(bytes, bytes + size);
    return !!Module['page'] && Module['page']['storage']['store'](UTF8ToString(path), copy);
  },
  tr_page_rename_file: function (from, to) {
    return !!Module['page'] && Module['page']['storage']['rename'](UTF8ToString(from), UTF8ToString(to));
  },

  tr_page_add_link: function (game, title) {
    Module['page']['addLink'](UTF8ToString(game), UTF8ToString(title));
  },
  tr_page_show_game: function (game, hasSaves) {
    Module['page']['showGame'](UTF8ToString(game), !!hasSaves);
  },
  tr_page_run__deps: ['malloc', 'free'],
  tr_page_run: function (frames) {
    var call = function (name, value, more) {
      return Module['_tr_page_' + name](frames, value, more);
    };
    // The callee frees the copy, which ends in a zero.
    var copyOf = function (bytes) {
      var copy = _malloc(bytes.length + 1);
      HEAPU8.set(bytes, copy);
      HEAPU8[copy + bytes.length] = 0;
      return copy;
    };
    Module['page']['run']({
      'call': call,
      'launch': function (game) {
        call('launch', copyOf(new TextEncoder().encode(game)));
      },
      'importSave': function (bytes) {
        return call('import_save', copyOf(bytes), bytes.length);
      },
      'drive': function (line) {
        var json = call('drive', copyOf(new TextEncoder().encode(line))), text = UTF8ToString(json);
        _free(json);
        return JSON.parse(text);
      },
    });
  },
});
