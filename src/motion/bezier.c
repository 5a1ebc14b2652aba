#include "motion/formulas.h"

/* One coordinate of the curve at parameter s, given that of its two control points. */
static double coordinate(double first, double second, double s) {
    return s * (3 * (1 - s) * ((1 - s) * first + s * second) + s * s);
}

static double slope(double first, double second, double s) {
    return 3 * ((1 - s) * ((1 - s) * first + 2 * s * (second - first)) + s * s * (1 - second));
}

/* Newton's method, kept inside a shrinking bracket because the slope can be zero. */
static double parameter_at(double first, double second, double x) {
    double low = 0;
    double high = 1;
    double s = x;
    for (int i = 0; i < 64; i++) {
        const double miss = coordinate(first, second, s) - x;
        if (fabs(miss) < 1e-15) {
            break;
        }
        *(miss < 0 ? &low : &high) = s;
        const double steepness = slope(first, second, s);
        const double guess = steepness > 0 ? s - miss / steepness : low;
        s = guess > low && guess < high ? guess : (low + high) / 2;
    }
    return s;
}

float gr_bezier_ease(gr_bezier bezier, float t) {
    const double s = parameter_at((double)clamp(bezier.x1, 0, 1), (double)clamp(bezier.x2, 0, 1),
                                  (double)clamp(t, 0, 1));
    return (float)coordinate((double)bezier.y1, (double)bezier.y2, s);
}
