#ifndef TR_UI_KEYBOARD_H
#define TR_UI_KEYBOARD_H

#include <troupe/ui.h>

// Whether Enter would press one of the widgets that have been declared so far.
bool tr_ui_has_primary(const tr_ui *ui);

#endif
