#include "sweep/sweep.h"

const sweep_feature sweep_actions[] = {{0}};
