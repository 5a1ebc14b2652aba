// The designers' tables, checked and ready to use.
#ifndef SIM_TABLES_H
#define SIM_TABLES_H

#include "sim/command.h"

struct Tables {
    int32_t rows;
};

#endif
