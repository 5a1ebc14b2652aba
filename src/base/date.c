#include "base/date.h"

int32_t date_add_months(int32_t date, int32_t months) {
    months += date / 10000 * 12 + date / 100 % 100 - 1;
    return months / 12 * 10000 + (months % 12 + 1) * 100 + 1;
}

// Years are counted from March here, so that a leap day is the last of its year.
static int32_t day_number(int32_t date) {
    const int32_t month = (date / 100 % 100 + 9) % 12;
    const int32_t year = date / 10000 - month / 10;
    return 365 * year + year / 4 - year / 100 + year / 400 + (306 * month + 5) / 10 + date % 100;
}

int32_t date_days_in_month(int32_t date) {
    return day_number(date_add_months(date, 1)) - day_number(date_add_months(date, 0));
}

int32_t date_before(int32_t date) {
    const int32_t month = date_add_months(date, -1);
    return date % 100 > 1 ? date - 1 : month + date_days_in_month(month) - 1;
}

int32_t date_weekday(int32_t date) {
    return (day_number(date) + 1) % 7;
}

bool date_is_valid(int32_t date) {
    const int32_t month = date / 100 % 100;
    return date >= 10101 && month >= 1 && month <= 12 && date % 100 >= 1 &&
           date % 100 <= date_days_in_month(date);
}
