#include "app/drive.h"

#include "asset/number.h"

enum { MAX_WORDS = 3, MAX_TICKS = 10000000, MAX_LINE = 8192, MAX_FINGERS = 10, MAX_DENSITY = 4 };

static const char blanks[] = " \t\r\n";

typedef struct order {
    tr_session *session;
    const char *words[MAX_WORDS]; // after the command; NULL where left out
    json_t *reply;                // fields to add to the reply
    tr_error error;
} order;

static bool whole_number(order *self, int low, int high, int *number) {
    return (tr_parse_int(self->words[0], number) && *number >= low && *number <= high) ||
           tr_fail(&self->error, "'%s' is not a whole number from %d to %d", self->words[0], low,
                   high);
}

static bool real_numbers(order *self, size_t count, float *numbers) {
    for (size_t i = 0; i < count; i++)
        if (!tr_parse_float(self->words[i], &numbers[i]))
            return tr_fail(&self->error, "'%s' is not a number", self->words[i]);
    return true;
}

static bool pixel_of(order *self, tr_vec2 *pixel) {
    const tr_seat *seat = &self->session->seat;
    float at[2];
    if (!real_numbers(self, 2, at)) return false;
    *pixel = (tr_vec2){at[0], at[1]};
    return (at[0] >= 0 && at[0] < (float)seat->width && at[1] >= 0 &&
            at[1] < (float)seat->height) ||
           tr_fail(&self->error, "%s, %s is outside the window of %dx%d", self->words[0],
                   self->words[1], seat->width, seat->height);
}

static bool button_of(order *self, const char *word, tr_button *button) {
    *button = TR_LEFT;
    return !word || tr_button_named(word, button) ||
           tr_fail(&self->error, "there is no button '%s'; use left, right or middle", word);
}

static bool key_of(order *self, tr_key *key) {
    *key = tr_key_named(self->words[0]);
    return *key || tr_fail(&self->error,
                           "there is no key '%s'; use a letter, a digit, or a name such as "
                           "space, escape, enter, left or f5",
                           self->words[0]);
}

static bool queue(order *self, tr_raw_input event) {
    tr_seat_act(&self->session->seat, event);
    return true;
}

static bool advance(order *self, int ticks) {
    tr_inspector *inspector = &self->session->seat.inspector;
    while (ticks-- > 0 && tr_inspector_lets_tick(inspector)) {
        tr_session_tick(self->session);
        tr_inspector_next_frame(inspector, 0);
    }
    return true;
}

static bool do_tick(order *self) {
    int count = 0;
    return whole_number(self, 0, MAX_TICKS, &count) && advance(self, count);
}

static bool do_click(order *self) {
    tr_vec2 pixel;
    tr_button button;
    if (!pixel_of(self, &pixel) || !button_of(self, self->words[2], &button)) return false;
    tr_seat_click(&self->session->seat, pixel, button);
    return advance(self, 1);
}

static bool do_press(order *self) {
    if (tr_seat_press(&self->session->seat, self->words[0])) return advance(self, 1);
    return tr_fail(&self->error, "there is no widget '%s' on the screen; `state` lists them",
                   self->words[0]);
}

static bool do_key(order *self) {
    tr_key key;
    if (!key_of(self, &key)) return false;
    tr_seat_tap(&self->session->seat, key);
    return advance(self, 1);
}

static bool do_move(order *self) {
    tr_raw_input event = {.kind = TR_RAW_MOVE};
    return pixel_of(self, &event.pixel) && queue(self, event);
}

static bool queue_button(order *self, tr_raw_kind kind) {
    tr_raw_input event = {.kind = kind};
    return button_of(self, self->words[0], &event.button) && queue(self, event);
}

static bool queue_key(order *self, tr_raw_kind kind) {
    tr_raw_input event = {.kind = kind};
    return key_of(self, &event.key) && queue(self, event);
}

static bool do_down(order *self) { return queue_button(self, TR_RAW_DOWN); }
static bool do_up(order *self) { return queue_button(self, TR_RAW_UP); }
static bool do_keydown(order *self) { return queue_key(self, TR_RAW_KEY_DOWN); }
static bool do_keyup(order *self) { return queue_key(self, TR_RAW_KEY_UP); }

static bool do_wheel(order *self) {
    tr_raw_input event = {.kind = TR_RAW_WHEEL};
    return whole_number(self, -TR_MAX_WHEEL, TR_MAX_WHEEL, &event.amount) && queue(self, event);
}

static bool do_axis(order *self) {
    tr_raw_input event = {.kind = TR_RAW_AXIS};
    if (!key_of(self, &event.key)) return false;
    self->words[0] = self->words[1];
    return whole_number(self, 0, TR_FULLY_DOWN, &event.amount) && queue(self, event);
}

static bool do_touchscreen(order *self) {
    tr_seat *seat = &self->session->seat;
    int density = 0;
    if (!whole_number(self, 1, MAX_DENSITY, &density)) return false;
    seat->density = (float)density;
    seat->ever_laid_out = false;
    return queue(self, (tr_raw_input){.kind = TR_RAW_TOUCH_SCREEN});
}

static bool do_tap(order *self) {
    tr_raw_input event = {.kind = TR_RAW_FINGER_DOWN, .finger = MAX_FINGERS + 1};
    if (!pixel_of(self, &event.pixel)) return false;
    queue(self, event);
    event.kind = TR_RAW_FINGER_UP;
    return queue(self, event) && advance(self, 1);
}

static bool queue_finger(order *self, tr_raw_kind kind) {
    int finger = 0;
    if (!whole_number(self, 1, MAX_FINGERS, &finger)) return false;
    tr_raw_input event = {.kind = kind, .finger = finger};
    self->words[0] = self->words[1];
    self->words[1] = self->words[2];
    return (kind == TR_RAW_FINGER_UP || pixel_of(self, &event.pixel)) && queue(self, event);
}

static bool do_touch(order *self) { return queue_finger(self, TR_RAW_FINGER_DOWN); }
static bool do_slide(order *self) { return queue_finger(self, TR_RAW_FINGER_MOVE); }
static bool do_lift(order *self) { return queue_finger(self, TR_RAW_FINGER_UP); }

static bool do_project(order *self) {
    float at[3];
    if (!real_numbers(self, 3, at)) return false;
    const tr_picture picture = tr_seat_picture(&self->session->seat, 1);
    tr_vec2 pixel = {0};
    const bool seen = tr_view_project(&picture.view, tr_v3(at[0], at[1], at[2]), &pixel);
    json_object_set_new(self->reply, "screen", tr_json_pixel(seen ? &pixel : NULL, &picture.view));
    return true;
}

static bool do_screenshot(order *self) {
    return tr_session_screenshot(self->session, self->words[0], &self->error);
}

static bool do_state(order *self) {
    json_object_update_new(self->reply, tr_session_state(self->session));
    return true;
}

typedef struct command {
    const char *name, *arguments;
    int fewest, most; // words; a `most` of -1 takes the rest of the line as one
    bool (*obey)(order *self);
} command;

static const command commands[] = {
    {"tick", "N", 1, 1, do_tick},
    {"click", "X Y [left|right|middle]", 2, 3, do_click},
    {"press", "ID", 1, -1, do_press},
    {"key", "NAME", 1, 1, do_key},
    {"move", "X Y", 2, 2, do_move},
    {"down", "[BUTTON]", 0, 1, do_down},
    {"up", "[BUTTON]", 0, 1, do_up},
    {"wheel", "N", 1, 1, do_wheel},
    {"keydown", "NAME", 1, 1, do_keydown},
    {"keyup", "NAME", 1, 1, do_keyup},
    {"axis", "NAME PERCENT", 2, 2, do_axis},
    {"touchscreen", "DENSITY", 1, 1, do_touchscreen},
    {"tap", "X Y", 2, 2, do_tap},
    {"touch", "FINGER X Y", 3, 3, do_touch},
    {"slide", "FINGER X Y", 3, 3, do_slide},
    {"lift", "FINGER", 1, 1, do_lift},
    {"project", "X Y Z", 3, 3, do_project},
    {"screenshot", "FILE", 1, -1, do_screenshot},
    {"state", "", 0, 0, do_state},
};

// Cuts the next word, or with `whole_rest` all that is left, out of the line. NULL at its end.
static char *cut_word(char **rest, bool whole_rest) {
    char *word = *rest + strspn(*rest, blanks);
    size_t length = whole_rest ? strlen(word) : strcspn(word, blanks);
    while (length > 0 && strchr(blanks, word[length - 1])) length--;
    *rest = word + length + (word[length] != 0);
    word[length] = 0;
    return length > 0 ? word : NULL;
}

static bool obey(order *self, char *line) {
    line += tr_skip_bom(line) - line;
    const char *name = cut_word(&line, false);
    if (!name) return tr_fail(&self->error, "the line is empty; send a command, such as `state`");
    tr_guess known = {.word = name};
    for (const command *each = commands; each < commands + TR_COUNT(commands); each++) {
        tr_guess_offer(&known, each->name);
        if (!tr_same_word(each->name, name)) continue;
        int count = 0;
        while (count < abs(each->most) && (self->words[count] = cut_word(&line, each->most < 0)))
            count++;
        if (count >= each->fewest && !cut_word(&line, false)) return each->obey(self);
        return tr_fail(&self->error, "wrong arguments; write `%s%s%s`", each->name,
                       each->most ? " " : "", each->arguments);
    }
    return tr_fail_unknown(&self->error, "command", &known);
}

static json_t *refusal(const char *why) {
    return json_pack("{sb so}", "ok", false, "error", tr_json_text(why));
}

json_t *tr_drive_line(tr_session *session, char *line) {
    tr_editing_check(session);
    order self = {.session = session, .reply = json_pack("{sb si}", "ok", true, "tick", 0)};
    if (obey(&self, line)) {
        json_object_set_new(self.reply, "tick", json_integer((json_int_t)session->director.ticks));
        return self.reply;
    }
    json_decref(self.reply);
    return refusal(self.error.text);
}

// Reads to the end of a line. `sound` is whether it fits and has no zero byte.
static bool read_line(FILE *input, char line[static MAX_LINE], bool *sound) {
    size_t length = 0;
    int next = 0;
    for (*sound = true; (next = getc(input)) != EOF && next != '\n';) {
        *sound &= next != 0 && length < MAX_LINE - 1;
        if (*sound) line[length++] = (char)next;
    }
    line[length] = 0;
    return next != EOF || length > 0;
}

void tr_drive(tr_session *session, FILE *input, FILE *output) {
    char line[MAX_LINE];
    for (bool sound = true; read_line(input, line, &sound);) {
        tr_json_put(sound ? tr_drive_line(session, line)
                          : refusal("the line is too long, or is not text; send UTF-8, in lines "
                                    "of under 8 KiB"),
                    output);
        fflush(output);
    }
}
