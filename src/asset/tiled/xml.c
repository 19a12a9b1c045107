// XML as elements. A layer's <tile> elements become CSV, which takes far less room.
#include "asset/tiled/element.h"

#include "core/require.h"

#include <expat.h>

typedef struct builder {
    XML_Parser parser;
    tr_tmx *open;
    int skipping;        // how deep the parser is in a layer's <tile>
    TR_ARRAY(char) text; // since an element last started or ended
} builder;

static int line_now(const builder *self) { return (int)XML_GetCurrentLineNumber(self->parser); }

// Something to fail at, where the parser is.
static tr_tmx here(const builder *self) {
    return (tr_tmx){.forest = self->open->forest,
                    .source = {self->open->source.file, line_now(self)}};
}

static void add_text(void *user, const char *text, int length) {
    builder *self = user;
    if (length == 0) return;
    TR_RESERVE(self->text, self->text.count + (size_t)length);
    memcpy(self->text.items + self->text.count, text, (size_t)length);
    self->text.count += (uint32_t)length;
}

static void add_tile(builder *self, const char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], "gid") == 0) gid = attributes[1];
    add_text(self, gid, (int)strlen(gid));
    add_text(self, ",", 1);
}

static void start(void *user, const char *tag, const char **attributes) {
    builder *self = user;
    const bool in_cells = tr_tmx_is(self->open, "data") || tr_tmx_is(self->open, "chunk");
    if (self->skipping || (in_cells && strcmp(tag, "tile") == 0)) {
        if (self->skipping++ == 0) add_tile(self, attributes);
    } else {
        self->open = tr_tmx_add(self->open, tag, line_now(self));
        self->text.count = 0;
        for (; *attributes; attributes += 2) tr_tmx_set(self->open, attributes[0], attributes[1]);
    }
    if (self->open->forest->failed) XML_StopParser(self->parser, XML_FALSE);
}

static void end(void *user, const char *tag) {
    (void)tag;
    builder *self = user;
    if (self->skipping) {
        self->skipping--;
        return;
    }
    if (self->text.count > 0 && !self->open->first) {
        TR_PUSH(self->text, '\0');
        self->open->text = tr_arena_text(&self->open->forest->storage, self->text.items);
    }
    self->text.count = 0;
    self->open = self->open->parent;
}

static void refuse_entity(void *user, const char *name, int is_parameter) {
    (void)name, (void)is_parameter;
    builder *self = user;
    const tr_tmx place = here(self);
    tr_tmx_fail(&place, "has XML entities or declarations of its own, which are not read; "
                        "remove them and its DOCTYPE");
    XML_StopParser(self->parser, XML_FALSE);
}

// Early releases of Tiled wrote a DOCTYPE that only names a DTD. That is never fetched.
static void check_doctype(void *user, const char *name, const char *system_id,
                          const char *public_id, int has_declarations) {
    (void)system_id, (void)public_id;
    if (has_declarations) refuse_entity(user, name, false);
}

static void fail_to_parse(const builder *self, const tr_tmx *document) {
    const enum XML_Error code = XML_GetErrorCode(self->parser);
    const tr_tmx place = here(self);
    const bool ended = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
    if (code == XML_ERROR_UNKNOWN_ENCODING || code == XML_ERROR_INCORRECT_ENCODING)
        tr_tmx_fail(&place, "cannot be read in the encoding that it names; save it as UTF-8");
    else if (!document->first && place.source.line == 1 && code != XML_ERROR_UNCLOSED_TOKEN)
        tr_tmx_fail(document, "is neither XML nor UTF-8 JSON; name a file that Tiled saved");
    else if (ended)
        tr_tmx_fail(&place, "is cut short; restore it, or save it again from Tiled");
    else
        tr_tmx_fail(&place, "has bad XML: %s; mend it, or save it again from Tiled",
                    XML_ErrorString(code));
}

void tr_tmx_parse_xml(tr_tmx *document, const tr_file *file) {
    builder self = {.parser = XML_ParserCreate(NULL), .open = document};
    TR_REQUIRE(self.parser, "out of memory");
    XML_SetUserData(self.parser, &self);
    XML_SetElementHandler(self.parser, start, end);
    XML_SetCharacterDataHandler(self.parser, add_text);
    XML_SetStartDoctypeDeclHandler(self.parser, check_doctype);
    XML_SetSkippedEntityHandler(self.parser, refuse_entity);
    if (XML_Parse(self.parser, file->bytes, (int)file->size, XML_TRUE) != XML_STATUS_OK)
        fail_to_parse(&self, document);
    XML_ParserFree(self.parser);
    free(self.text.items);
}
