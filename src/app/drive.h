// The drive protocol: a command on each line in, and a JSON object on each line out.
#ifndef TR_APP_DRIVE_H
#define TR_APP_DRIVE_H

#include "app/session.h"

// Obeys one line, which it may alter, and returns the reply. A bad line changes nothing.
json_t *tr_drive_line(tr_session *session, char *line);
// Until the input ends.
void tr_drive(tr_session *session, FILE *input, FILE *output);

#endif
