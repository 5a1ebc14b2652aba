// Painting marks through SDL_Renderer.
#ifndef VIEW_CANVAS_GPU_H
#define VIEW_CANVAS_GPU_H

#include "view/canvas/marks.h"

// Whether the machine has one. It loads no driver to find out: that alone costs 80 MB.
bool gpu_is_present(void);
// Paints the whole frame. A sprite becomes a texture when it is first shown.
void gpu_paint(SDL_Renderer *renderer, const Marks *marks);

#endif
