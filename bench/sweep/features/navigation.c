#include "sweep/sweep.h"

const sweep_feature sweep_navigation[] = {{0}};
