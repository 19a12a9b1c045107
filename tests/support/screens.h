// Checks a screen as players in each language, and with windows of each shape, would see it.
#ifndef TEST_SUPPORT_SCREENS_H
#define TEST_SUPPORT_SCREENS_H

#include "support/player.h"

// Lays the screen out in both languages at three sizes and on a phone. Fails if any text is
// missing, clipped, overlapping, without a glyph or in the other language.
void assert_screen_suits_everyone(player *self);
// Likewise, with the pointer on a widget, so that its tooltip shows.
void assert_tooltip_suits_everyone(player *self, const char *widget_id);
// The screen, and then its rules, which it opens and closes.
void assert_screen_and_rules_suit_everyone(player *self);

#endif
