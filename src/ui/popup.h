#ifndef TR_UI_POPUP_H
#define TR_UI_POPUP_H

#include <troupe/popup.h>

void tr_popups_declare(const tr_world *world, tr_ui *ui);

#endif
