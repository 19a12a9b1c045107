#include "sweep/sweep.h"

const sweep_feature sweep_rpg[] = {{0}};
