#include "rpg/campaign/formula.h"

#include "asset/number.h"
#include "asset/record/slip.h"

// Each level of nesting leaves at most a sum, a product and an argument waiting.
enum { MAX_NESTING = 16, STACK = 3 * MAX_NESTING + 3, MAX_TERMS = 1000 };

static const struct {
    const char *name;
    tr_operation operation;
    int arguments;
} words[] = {{"level", TR_OP_LEVEL, 0}, {"rank", TR_OP_RANK, 0}, {"roll", TR_OP_ROLL, 0},
             {"floor", TR_OP_FLOOR, 1}, {"min", TR_OP_MIN, 2},   {"max", TR_OP_MAX, 2},
             {"pow", TR_OP_POW, 2}};

typedef struct parser {
    const char *text, *at;
    const tr_names *stats;
    tr_arena *storage;
    TR_ARRAY(tr_formula_term) terms;
    const char *unknown;
    tr_error *error;
} parser;

static bool emit(parser *self, tr_formula_term term) {
    TR_PUSH(self->terms, term);
    return self->terms.count <= MAX_TERMS ||
           tr_fail(self->error, "the formula has more than %d terms; move a part to a stat",
                   MAX_TERMS);
}

static bool take(parser *self, char mark) {
    self->at += strspn(self->at, " \t\n");
    if (*self->at != mark) return false;
    self->at += mark != '\0';
    return true;
}

static bool lack(parser *self, const char *what) {
    const char *slip = tr_slip_in_word(self->text);
    return tr_fail(self->error, "the formula %s lacks %s %s%s; %s", tr_quoted(self->text).text,
                   what, *self->at ? "before " : "at its end",
                   *self->at ? tr_quoted(self->at).text : "",
                   slip ? slip : "write one such as 5 + 2 * level");
}

static bool parse_sum(parser *self, int depth);

static bool parse_arguments(parser *self, int count, int depth) {
    for (int i = 0; i < count; i++) {
        if (!take(self, i ? ',' : '(')) return lack(self, i ? "a ','" : "a '('");
        if (!parse_sum(self, depth + 1)) return false;
    }
    return count == 0 || take(self, ')') || lack(self, "a ')'");
}

static bool parse_word(parser *self, const char *word, int depth) {
    float number = 0;
    if (tr_parse_float(word, &number)) return emit(self, (tr_formula_term){.number = number});
    for (size_t i = 0; i < TR_COUNT(words); i++)
        if (tr_same_word(word, words[i].name))
            return parse_arguments(self, words[i].arguments, depth) &&
                   emit(self, (tr_formula_term){.operation = words[i].operation});
    const tr_name stat = tr_key_find(self->stats, word);
    if (stat) return emit(self, (tr_formula_term){TR_OP_STAT, .stat = stat - 1});
    self->unknown = tr_arena_text(self->storage, word);
    tr_guess guess = {.word = word};
    for (size_t i = 0; i < TR_COUNT(words); i++) tr_guess_offer(&guess, words[i].name);
    TR_EACH (known, self->stats->texts) tr_guess_offer(&guess, *known);
    const char *slip = tr_slip_in_word(word);
    return tr_fail(self->error, "unknown name %s in a formula; %s", tr_quoted(word).text,
                   slip ? slip : tr_guess_remedy(&guess).text);
}

static bool parse_factor(parser *self, int depth) {
    if (depth > MAX_NESTING)
        return tr_fail(self->error, "the formula nests more than %d deep; move a part to a stat",
                       MAX_NESTING);
    if (take(self, '-'))
        return parse_factor(self, depth + 1) &&
               emit(self, (tr_formula_term){.operation = TR_OP_NEGATE});
    if (take(self, '+')) return parse_factor(self, depth + 1);
    if (*self->at == '(') return parse_arguments(self, 1, depth);
    const size_t length = strcspn(self->at, " \t\n+-*/(),%^");
    if (length == 0 || length > TR_MAX_KEY) return lack(self, "a number or a name");
    char word[TR_MAX_KEY + 1] = "";
    memcpy(word, self->at, length);
    self->at += length;
    return parse_word(self, word, depth);
}

static bool parse_product(parser *self, int depth) {
    bool parsed = parse_factor(self, depth);
    while (parsed && (take(self, '*') || take(self, '/'))) {
        const tr_formula_term term = {.operation =
                                          self->at[-1] == '*' ? TR_OP_MULTIPLY : TR_OP_DIVIDE};
        parsed = parse_factor(self, depth) && emit(self, term);
    }
    return parsed;
}

static bool parse_sum(parser *self, int depth) {
    bool parsed = parse_product(self, depth);
    while (parsed && (take(self, '+') || take(self, '-'))) {
        const tr_formula_term term = {.operation =
                                          self->at[-1] == '+' ? TR_OP_ADD : TR_OP_SUBTRACT};
        parsed = parse_product(self, depth) && emit(self, term);
    }
    return parsed;
}

bool tr_formula_compile(const char *text, const tr_names *stats, tr_arena *storage,
                        tr_formula *formula, const char **unknown, tr_error *error) {
    parser self = {text, text, stats, storage, .error = error};
    const bool parsed = parse_sum(&self, 0) && (take(&self, '\0') || lack(&self, "one of + - * /"));
    if (parsed)
        *formula = (tr_formula){
            tr_arena_text(storage, text),
            tr_arena_copy(storage, self.terms.items, self.terms.count, sizeof(tr_formula_term)),
            self.terms.count};
    *unknown = self.unknown;
    free(self.terms.items);
    return parsed;
}

// A negative base has only whole powers.
static float power(float base, float exponent) {
    if (base >= 0) return tr_pow(base, exponent);
    if (exponent != floorf(exponent)) return 0;
    return tr_pow(-base, exponent) * (floorf(exponent / 2) * 2 == exponent ? 1.0f : -1.0f);
}

static float result_of(const tr_formula_term *term, const tr_scope *scope, float a, float b) {
    switch (term->operation) {
    case TR_OP_NUMBER: return term->number;
    case TR_OP_STAT: return scope->stats ? scope->stats->of[term->stat] : 0;
    case TR_OP_LEVEL: return (float)scope->level;
    case TR_OP_RANK: return (float)scope->rank;
    case TR_OP_ROLL: return scope->roll;
    case TR_OP_NEGATE: return -b;
    case TR_OP_FLOOR: return floorf(b);
    case TR_OP_ADD: return a + b;
    case TR_OP_SUBTRACT: return a - b;
    case TR_OP_MULTIPLY: return a * b;
    case TR_OP_DIVIDE: return b == 0 ? 0 : a / b;
    case TR_OP_MIN: return a < b ? a : b;
    case TR_OP_MAX: return a > b ? a : b;
    case TR_OP_POW: return power(a, b);
    }
    return 0;
}

float tr_formula_value(const tr_formula *formula, const tr_scope *scope) {
    const float most = 1e9f;
    float under[STACK], top = 0; // the stack, with its top value apart
    size_t depth = 0;
    for (size_t i = 0; i < formula->term_count; i++) {
        const tr_formula_term *term = &formula->terms[i];
        if (term->operation < TR_OP_NEGATE) under[depth++] = top;
        const float a = term->operation >= TR_OP_ADD && depth ? under[--depth] : 0;
        top = result_of(term, scope, a, top);
        if (!(fabsf(top) <= most)) top = isnan(top) ? 0 : copysignf(most, top);
    }
    return top;
}
