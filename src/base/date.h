// Dates as YYYYMMDD, in the Gregorian calendar.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The first of the month that is this many months on, or back.
int32_t date_add_months(int32_t date, int32_t months);
int32_t date_days_in_month(int32_t date);
int32_t date_before(int32_t date);
// 0 for Monday.
int32_t date_weekday(int32_t date);
bool date_is_valid(int32_t date);
