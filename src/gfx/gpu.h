// Painting commands through SDL_Renderer.
#ifndef GFX_GPU_H
#define GFX_GPU_H

#include "gfx/draw_list.h"

// Whether the machine has one. It loads no driver to find out: that alone costs 80 MB.
bool gpu_is_present(void);
// NULL, with SDL's error set, if there is none that can blend premultiplied colours.
SDL_Renderer *gpu_open(SDL_Window *window);
// Paints the whole frame. A sprite becomes a texture when it is first shown.
void gpu_paint(SDL_Renderer *renderer, const DrawList *list);

#endif
