#include "sweep/sweep.h"

const sweep_feature sweep_physics[] = {{0}};
