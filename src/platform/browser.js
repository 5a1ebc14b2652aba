// browser.h and fetch.h, as an Emscripten library. `Module.page` comes from packaging/web/.
mergeInto(LibraryManager.library, {
    system_fetch: function (path) {
        return Module.page.assets.has(UTF8ToString(path));
    },
    browser_show_files: function () {
        Module.page.showFiles();
    },
    browser_set_full_screen: function (full) {
        Module.page.setFullScreen(full);
    },
    browser_job_start: function (owner, path, request, size) {
        return Module.page.jobs.start(owner, UTF8ToString(path), HEAPU8.slice(request, request + size));
    },
    browser_job_answer: function (part, size) {
        Module.page.answer.push(HEAPU8.slice(part, part + size));
    },
    browser_job_read: function (job, part) {
        var bytes = Module.page.jobs.read(job);
        if (bytes) {
            HEAPU8.set(bytes, part);
        }
        return !!bytes;
    },
    browser_job_cancel: function (job) {
        Module.page.jobs.cancel(job);
    },
    browser_jobs_cancel: function (owner) {
        Module.page.jobs.cancelAll(owner);
    },
    // The page sizes SDL's window in the screen's own pixels. SDL's scaling would leave the window's
    // surface at a fraction of them.
    emscripten_get_device_pixel_ratio: function () {
        return 1;
    },
    // SDL's sound uses these without saying so, and CMake cannot pass the linker a "$".
    emscripten_get_device_pixel_ratio__deps: ['$autoResumeAudioContext', '$dynCall'],
});
