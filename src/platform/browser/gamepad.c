#include "platform/gamepad.h"

#include "platform/browser/page.h"

void tr_gamepads_open(void) { tr_page_watch_gamepads(true); }
void tr_gamepads_close(void) { tr_page_watch_gamepads(false); }
