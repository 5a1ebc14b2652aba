// Draws the pictures that would hold up a frame. The first message brings the program.
import {startProgram} from './program.js?@VERSION@';

const page = {answer: []};
let starting;

onmessage = async ({data: {wasm, path, file, request}}) => {
    if (wasm) {
        starting = startProgram(wasm, {page});
        return;
    }
    try {
        const program = await starting;
        program.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        program.FS.writeFile(path, file);
        program.ccall('loader_work', null, ['array'], [request]);
        program.FS.unlink(path);
        const parts = page.answer.splice(0);
        postMessage(parts, parts.map(part => part.buffer));
    } catch (error) {
        reportError(error);
    }
};
