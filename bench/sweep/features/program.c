#include "sweep/sweep.h"

const sweep_feature sweep_program[] = {{0}};
