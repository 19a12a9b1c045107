// Before main runs, this writes out the files in Module.data, which holds the site's game.data: a
// line of JSON that lists each [path, size], and then their bytes. Emscripten 3.1.6 garbles
// syntax newer than ES5 as it minifies.
Module['preRun'] = [].concat(Module['preRun'] || [], function () {
  var data = Module['data'];
  var at = data.indexOf(10) + 1;
  JSON.parse(new TextDecoder().decode(data.subarray(0, at))).forEach(function (file) {
    FS.mkdirTree(PATH.dirname(file[0]));
    FS.writeFile(file[0], data.subarray(at, (at += file[1])), { canOwn: true });
  });
});
