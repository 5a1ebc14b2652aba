// A copy of the compiled game: the page has one, and its worker another.
import createModule from './gemreel.js?@VERSION@';

export function startProgram(wasm, settings) {
    return new Promise((resolve, reject) => createModule({
        ...settings,
        thisProgram: '/gemreel',
        instantiateWasm(imports, done) {
            WebAssembly.instantiate(wasm, imports).then(instance => done(instance, wasm), reject);
            return {};
        },
    }).then(resolve, reject));
}
