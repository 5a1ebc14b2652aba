// The pack that the game starts from, and the large files that are fetched when it asks for them.
import {pump} from './zip.js?@VERSION@';

const FIRST_RETRY_MS = 1000, LAST_RETRY_MS = 30000;

async function get(name) {
    const response = await fetch(`${name}?@VERSION@`);
    if (!response.ok) {
        throw new Error(`${name}: HTTP ${response.status}`);
    }
    return response;
}

// See make-site.py. `progress` is given the bytes that have come.
export async function fetchPack(progress) {
    let received = 0;
    const packed = await pump((await get('gemreel.pack')).body, new TransformStream(),
                              length => progress(received += length));
    const bytes = await pump(new Blob([packed]).stream(), new DecompressionStream('gzip'));
    let at = bytes.indexOf(0);
    const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at++)));
    const files = new Map(index.packed.map(([name, size]) => [name, bytes.subarray(at, at += size)]));
    return {files, later: new Map(index.later)};
}

export class Assets {
    audible = false; // browsers play no sound until the player has done something
    #fs;
    #later;
    #fetches = new Map();

    constructor(fs, {files, later}) {
        this.#fs = fs;
        this.#later = later;
        files.forEach((bytes, path) => this.#put(path, bytes));
    }

    // As a new file, since the game may have the part that it replaces open.
    #put(path, bytes) {
        this.#fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        this.#fs.writeFile(`${path}.new`, bytes, {canOwn: true});
        this.#fs.rename(`${path}.new`, path);
    }

    // The game plays on without it, so this just keeps trying.
    async #fetch(path) {
        for (let wait = FIRST_RETRY_MS;; wait = Math.min(2 * wait, LAST_RETRY_MS)) {
            try {
                const bytes = new Uint8Array(await (await get(`.${path}`)).arrayBuffer());
                if (bytes.length !== this.#later.get(path)) {
                    throw new Error(`${path}: the server sent something else`);
                }
                this.#put(path, bytes);
                this.#later.delete(path);
                return;
            } catch (error) {
                console.warn(error.message);
                await new Promise(resolve => setTimeout(resolve, wait));
            }
        }
    }

    has(path) {
        const useful = this.audible || !path.endsWith('.mp3');
        if (useful && this.#later.has(path) && !this.#fetches.has(path)) {
            this.#fetches.set(path, this.#fetch(path));
        }
        return !this.#later.has(path);
    }

    // Empty if there is no such file.
    async read(path) {
        this.has(path);
        await this.#fetches.get(path);
        return this.#fs.analyzePath(path).exists ? this.#fs.readFile(path) : new Uint8Array();
    }
}
