#include "sweep/sweep.h"

const sweep_feature sweep_logic[] = {{0}};
