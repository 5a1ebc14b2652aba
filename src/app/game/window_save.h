// The size that the player last gave the window, in window.save in the user's folder.
#pragma once

#include "app/run/options.h"
#include "formats/saves.h"
#include "gfx/window.h"

typedef struct WindowSave {
    SaveReader reader;
    WindowShape shape;
    Path path; // empty if this run must leave the file alone
} WindowSave;

// Gives the window that the options, the save and the display call for. A run with --window or
// --replay has no save, and the bot's only reads it. Errors do not stop the game.
CanvasDef window_save_load(WindowSave *save, const Options *options, Errors *errors);
// Writes only if the player has changed the window.
void window_save_store(const WindowSave *save, const Canvas *canvas, Errors *errors);
