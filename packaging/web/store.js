// Keeps the user's folder, which the game has in memory, in the browser.
//
// Saves and settings go to localStorage. It is written before a call returns, so a tab that closes
// loses nothing, and it tells the other tabs, whose games then merge as two copies on a desktop do.
// Recordings would not fit there, and go to IndexedDB.
export const USER = '/user', RECORDINGS = '/user/recordings';
const PREFIX = 'gemreel/', ASIDE = 'gemreel-aside/';

const settled = request => new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
});

// The files of one folder, and which of them differ from what is stored.
class Folder {
    #stored = new Map(); // stamps, by name

    constructor(fs, path) {
        this.fs = fs;
        this.path = path;
        fs.mkdirTree(path);
    }

    names() {
        return this.fs.readdir(this.path).filter(name => this.stamp(name) && name !== 'saves.lock');
    }

    stamp(name) {
        const file = this.fs.lookupPath(this.path).node.contents[name];
        return file && this.fs.isFile(file.mode) ? `${file.id} ${file.usedBytes} ${file.timestamp}` : undefined;
    }

    read(name, encoding = 'binary') {
        return this.fs.readFile(`${this.path}/${name}`, {encoding});
    }

    // Those that were deleted too.
    changed() {
        return [...new Set([...this.names(), ...this.#stored.keys()])]
            .filter(name => this.stamp(name) !== this.#stored.get(name));
    }

    markStored(name, stamp) {
        stamp ? this.#stored.set(name, stamp) : this.#stored.delete(name);
    }

    // Never over a change that is still to be stored.
    receive(name, content) {
        if (this.stamp(name) === this.#stored.get(name)) {
            this.fs.writeFile(`${this.path}/${name}`, content);
            this.markStored(name, this.stamp(name));
            return true;
        }
        return false;
    }
}

export class Store {
    savesError = null;
    recordingsError = null;
    #database;
    #seen = new Map(); // by name, the stored text that this tab's saves have taken in

    constructor(fs) {
        this.saves = new Folder(fs, USER);
        this.recordings = new Folder(fs, RECORDINGS);
    }

    loadSaves() {
        try {
            for (const [key, text] of Object.entries(localStorage)) {
                const name = key.slice(PREFIX.length);
                if (key.startsWith(PREFIX) &&
                    ((this.saves.stamp(name) && this.saves.read(name, 'utf8') === text) ||
                     this.saves.receive(name, text))) {
                    this.#seen.set(name, text);
                }
            }
        } catch (error) {
            this.savesError = error;
        }
    }

    // Another tab's save that this one could not merge is kept, for the next start to add.
    #write(name, text) {
        const old = localStorage.getItem(PREFIX + name);
        if (old && old !== this.#seen.get(name) && name.endsWith('.save')) {
            localStorage.setItem(`${ASIDE}${Date.now()}/${name}`, old);
            this.#seen.set(name, old);
        }
        localStorage.setItem(PREFIX + name, text);
        this.#seen.set(name, text);
    }

    // `add` takes a file, and gives whether it has been added and stored.
    async addAside(add) {
        for (const key of this.savesError ? [] : Object.keys(localStorage)) {
            if (key.startsWith(ASIDE) &&
                await add(new File([localStorage.getItem(key)], key.split('/').pop()))) {
                localStorage.removeItem(key);
            }
        }
    }

    // One that fails does not hold up the others, and is tried again at the next call.
    storeSaves() {
        const names = this.saves.changed();
        this.savesError = null;
        for (const name of names) {
            const stamp = this.saves.stamp(name);
            try {
                stamp ? this.#write(name, this.saves.read(name, 'utf8'))
                      : localStorage.removeItem(PREFIX + name);
                this.saves.markStored(name, stamp);
            } catch (error) {
                this.savesError = error;
            }
        }
        return names.length > 0 && !this.savesError;
    }

    async loadRecordings() {
        try {
            if (!this.#database) {
                const opening = indexedDB.open('gemreel');
                opening.onupgradeneeded = () =>
                    opening.result.createObjectStore('recordings', {keyPath: 'name'});
                this.#database = await settled(opening);
            }
            const table = this.#database.transaction('recordings').objectStore('recordings');
            for (const {name, bytes} of await settled(table.getAll())) {
                if (bytes.length > (this.recordings.stamp(name) ? this.recordings.read(name).length : 0)) {
                    this.recordings.receive(name, bytes);
                }
            }
        } catch (error) {
            this.recordingsError = error;
        }
    }

    async storeRecordings() {
        const stamps = this.recordings.changed().map(name => [name, this.recordings.stamp(name)]);
        if (!this.#database || stamps.length === 0) {
            return;
        }
        try {
            const transaction = this.#database.transaction('recordings', 'readwrite');
            const table = transaction.objectStore('recordings');
            for (const [name, stamp] of stamps) {
                stamp ? table.put({name, bytes: this.recordings.read(name)}) : table.delete(name);
            }
            transaction.commit(); // now, in case the page is closing
            await settled(transaction);
            stamps.forEach(([name, stamp]) => this.recordings.markStored(name, stamp));
            this.recordingsError = null;
        } catch (error) {
            this.recordingsError = error;
        }
    }
}
