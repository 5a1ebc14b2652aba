// The page's side of worker.js. Jobs go to it one at a time, so that most can still be cancelled.
const RETRY_MS = 2000;

export class Jobs {
    #wasm;
    #assets;
    #worker;
    #jobs = new Map();
    #last = 0;
    #queue = Promise.resolve();

    constructor(wasm, assets) {
        this.#wasm = wasm;
        this.#assets = assets;
    }

    #ask(message) {
        if (!this.#worker) {
            this.#worker = new Worker('worker.js?@VERSION@', {type: 'module'});
            this.#worker.postMessage({wasm: this.#wasm});
        }
        return new Promise((resolve, reject) => {
            this.#worker.onmessage = event => resolve(event.data);
            this.#worker.onerror = reject;
            this.#worker.postMessage(message);
        });
    }

    // A worker that failed to load, or ran out of memory, is replaced.
    #enqueue(id, message) {
        this.#queue = this.#queue.then(async () => {
            const job = this.#jobs.get(id);
            try {
                job && (job.parts = await this.#ask(message));
            } catch {
                this.#worker?.terminate();
                this.#worker = null;
                setTimeout(() => this.#enqueue(id, message), RETRY_MS);
            }
        });
    }

    start(owner, path, request) {
        const id = ++this.#last;
        this.#jobs.set(id, {owner, parts: []});
        this.#assets.read(path).then(file => this.#enqueue(id, {path, file, request}));
        return id;
    }

    read(id) {
        return this.#jobs.get(id)?.parts.shift();
    }

    cancel(id) {
        this.#jobs.delete(id);
    }

    cancelAll(owner) {
        this.#jobs.forEach((job, id) => job.owner === owner && this.cancel(id));
    }

    get busy() {
        return [...this.#jobs.values()].some(job => job.parts.length === 0);
    }
}
