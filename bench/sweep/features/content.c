#include "sweep/sweep.h"

const sweep_feature sweep_content[] = {{0}};
