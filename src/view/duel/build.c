#include "view/duel/build.h"

// clang-format off
static const Build builds[BUILD_COUNT] = {
    //                       folder            size   back   leg ankle arm neck      shoulder   off shoulder girth head hover two hands aura
    [BUILD_HERO]         = {"hero",           0.94f, 0.10f, 50,  9,  48, {2, 50},  {-14, 40}, {15, 40},    22,   38,   0,  false, {190, 240, 255, 255}},
    [LOOK_GOBLIN]        = {"goblin",         1.00f, 0.20f, 36,  7,  40, {5, 31},  {-10, 25}, {12, 25},    18,   34,   0,  false, {230, 255, 150, 255}},
    [LOOK_SKELETON]      = {"skeleton",       0.96f, 0.40f, 58,  8,  52, {2, 55},  {-15, 44}, {16, 44},    17,   36,   0,  false, {255, 225, 215, 255}},
    [LOOK_GOLEM]         = {"golem",          1.12f, 0.70f, 56, 12,  84, {20, 76}, {-40, 70}, {42, 70},    40,   32,   0,  false, {130, 240, 255, 255}},
    [LOOK_WRAITH]        = {"wraith",         0.98f, 0.50f, 50,  6,  54, {3, 52},  {-15, 40}, {16, 40},    22,   38,  22,  false, {110, 255, 170, 255}},
    [LOOK_DRAGON_KNIGHT] = {"dragon_knight",  1.02f, 0.70f, 62, 10,  58, {3, 62},  {-22, 52}, {22, 52},    28,   38,   0,  true,  {255, 150,  60, 255}},
    [LOOK_DUMMY]         = {"dummy",          0.96f, 0.15f, 52,  8,  48, {1, 53},  {-18, 42}, {18, 42},    22,   33,   0,  false, {255, 230, 160, 255}},
};
// clang-format on

const Build *build_of(int32_t look) {
    return &builds[look >= 0 && look < BUILD_COUNT ? look : LOOK_DUMMY];
}

float build_height(const Build *build) {
    const float top = build->hover + build->ankle + build->leg + build->neck.y + 2.0f * build->head;
    return build->size * top / ART_PER_UNIT;
}
