#include "sweep/sweep.h"

const sweep_feature sweep_nodes[] = {{0}};
