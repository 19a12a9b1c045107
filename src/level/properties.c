#include "level/properties.h"

#include "asset/number.h"
#include "scene/prefab/prefab.h"

enum { SLIP = 2 }; // the most letters by which a misspelt word differs

static bool refuse(const tr_holder *holder, const tr_tiled_property *property, const char *remedy) {
    return tr_fail_at(holder->error, property->source.file, property->source.line,
                      "the property %s of %s cannot be %s; %s", tr_quoted(property->name).text,
                      holder->name.text, tr_quoted(property->text).text, remedy);
}

// Tiled writes a text or a colour that was never filled in as "".
static const tr_tiled_property *find(const tr_holder *holder, const char *name) {
    const tr_tiled_property *property = tr_tiled_find(holder->properties, name);
    return property && *property->text ? property : NULL;
}

bool tr_property_flag(const tr_holder *holder, const char *name, bool *flag) {
    const tr_tiled_property *property = find(holder, name);
    if (!property) return true;
    const char *text = property->text;
    *flag = tr_same_word(text, "true") || strcmp(text, "1") == 0;
    return *flag || tr_same_word(text, "false") || strcmp(text, "0") == 0 ||
           refuse(holder, property, "make it true or false");
}

bool tr_property_number(const tr_holder *holder, const char *name, tr_range limits, float *number) {
    const tr_tiled_property *property = find(holder, name);
    if (!property) return true;
    if (tr_parse_float(property->text, number) && *number >= limits.min && *number <= limits.max)
        return true;
    tr_error remedy;
    tr_fail(&remedy, "make it a number from %g to %g", (double)limits.min, (double)limits.max);
    return refuse(holder, property, remedy.text);
}

bool tr_property_prefab(const tr_holder *holder, const tr_prefabs *prefabs, const char **prefab) {
    const tr_tiled_property *property = find(holder, "prefab");
    if (!property) return true;
    *prefab = property->text;
    return tr_prefabs_tree(prefabs, *prefab) ||
           tr_fail_at(holder->error, property->source.file, property->source.line, "%s: %s",
                      holder->name.text, tr_prefabs_lack(prefabs, *prefab).text);
}

bool tr_property_color(const tr_holder *holder, const char *name, tr_color *color) {
    const tr_tiled_property *property = find(holder, name);
    if (!property || property->text[0] != '#') return true;
    const size_t digits = strlen(property->text + 1);
    uint64_t bits = 0;
    if ((digits != 6 && digits != 8) || !tr_parse_unsigned(property->text + 1, 16, &bits))
        return refuse(holder, property, "write a colour as #rrggbb");
    *color = (tr_color){(float)(bits >> 16 & 255) / 255, (float)(bits >> 8 & 255) / 255,
                        (float)(bits & 255) / 255, 1};
    return true;
}

bool tr_property_word(const tr_holder *holder, const char *name, const char *const *words,
                      int *index) {
    const tr_tiled_property *property = find(holder, name);
    if (!property || property->type != TR_TILED_STRING) return true;
    tr_guess guess = {.word = property->text};
    for (int i = 0; words[i]; i++) {
        tr_guess_offer(&guess, words[i]);
        if (tr_same_word(words[i], property->text)) *index = i;
    }
    const bool misspelt =
        guess.distance > 0 && guess.distance <= SLIP && 2 * guess.distance < strlen(property->text);
    return !misspelt || refuse(holder, property, tr_guess_remedy(&guess).text);
}
