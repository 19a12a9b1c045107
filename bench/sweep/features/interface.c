#include "sweep/sweep.h"

const sweep_feature sweep_interface[] = {{0}};
