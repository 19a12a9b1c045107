#include "support/screens.h"

#include <ctype.h>
#include <string.h>

static const struct {
    int width, height;
    bool by_touch;
} sizes[] = {{640, 480, false}, {1280, 720, false}, {2520, 1080, false}, {844, 390, true}};

static bool has_chinese(const char *text) {
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        if (*byte >= 0xe3 && *byte <= 0xe9) return true; // leads U+3000 to U+9FFF
    return false;
}

// A word of three letters or more, unless it is a name that is the same in Chinese.
static bool has_english(const char *text) {
    static const char *const names[] = {"Troupe", "English", "Esc", "WASD"};
    while (*text) {
        size_t length = 0;
        while (isalpha((unsigned char)text[length])) length++;
        bool named = false;
        for (size_t i = 0; i < TR_COUNT(names); i++)
            named |= strlen(names[i]) == length && strncmp(text, names[i], length) == 0;
        if (length >= 3 && !named) return true;
        text += length ? length : 1;
    }
    return false;
}

static bool is_untranslated(const char *text, tr_language language) {
    return language == TR_CHINESE ? has_english(text)
                                  : has_chinese(text) && strcmp(text, "中文") != 0;
}

static void lay_out_again(tr_seat *seat) {
    seat->ever_laid_out = false;
    tr_seat_settle(seat);
}

static void point_at(tr_seat *seat, const char *widget_id) {
    const tr_ui_item *widget = tr_ui_find(seat->ui, widget_id);
    if (!widget) fail_msg("there is no widget %s", widget_id);
    const tr_rect rect = widget ? widget->rect : (tr_rect){0};
    tr_ui_pointer_move(seat->ui, (tr_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2});
    lay_out_again(seat);
}

static bool is_sound(const tr_ui *ui, tr_language language, tr_error *fault) {
    if (tr_ui_audit(ui, fault) > 0) return false;
    size_t count = 0;
    const tr_ui_item *items = tr_ui_items(ui, &count);
    for (size_t i = 0; i < count; i++)
        if (is_untranslated(items[i].text, language))
            return tr_fail(fault, "'%.200s' is not translated", items[i].text);
    return true;
}

void assert_tooltip_suits_everyone(player *self, const char *widget_id) {
    tr_seat *seat = &self->session.seat;
    tr_settings *settings = &self->session.profile.settings;
    const tr_language_choice own_language = settings->language;
    const int own_width = seat->width, own_height = seat->height;
    const bool own_touch = seat->by_touch;
    for (size_t i = 0; i < TR_LANGUAGE_COUNT * TR_COUNT(sizes); i++) {
        const tr_language language = (tr_language)(i % TR_LANGUAGE_COUNT);
        settings->language = (tr_language_choice)(TR_FIRST_LANGUAGE + language);
        seat->width = sizes[i / TR_LANGUAGE_COUNT].width;
        seat->height = sizes[i / TR_LANGUAGE_COUNT].height;
        seat->by_touch = sizes[i / TR_LANGUAGE_COUNT].by_touch;
        lay_out_again(seat);
        if (widget_id) point_at(seat, widget_id);
        tr_error fault;
        const tr_ui *tools = seat->by_touch ? NULL : tr_inspector_ui(&seat->inspector); // needs F3
        if (!is_sound(seat->ui, language, &fault) || (tools && !is_sound(tools, language, &fault)))
            fail_msg("in phase %s, in %s at %dx%d: %s", text_at(game_of(self), "phase"),
                     tr_language_codes[language], seat->width, seat->height, fault.text);
    }
    settings->language = own_language;
    seat->width = own_width;
    seat->height = own_height;
    seat->by_touch = own_touch;
    if (widget_id) tr_ui_pointer_leave(seat->ui);
    lay_out_again(seat);
}

void assert_screen_suits_everyone(player *self) { assert_tooltip_suits_everyone(self, NULL); }

void assert_screen_and_rules_suit_everyone(player *self) {
    assert_screen_suits_everyone(self);
    say(self, "press rules");
    assert_screen_suits_everyone(self);
    say(self, "press rules");
}
