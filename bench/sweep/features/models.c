#include "sweep/sweep.h"

const sweep_feature sweep_models[] = {{0}};
