// Loads the game, runs its frames, and stands between it and the browser.
import {Assets, fetchPack} from './assets.js?@VERSION@';
import {download, endedRecording, openFiles, zipProgress} from './files.js?@VERSION@';
import {Jobs} from './jobs.js?@VERSION@';
import {startProgram} from './program.js?@VERSION@';
import {Store, USER} from './store.js?@VERSION@';
import {say, speakKorean} from './words.js?@VERSION@';

const SIDE_MIN = 360; // of the game's window
const STORE_EVERY_MS = 2000;
const element = id => document.getElementById(id);
const canvas = element('canvas');

let program, store;
let running = false;
let lastError = '';

function stop(text, error) {
    running = false;
    console.error(error);
    element('files').close();
    element('loading').classList.remove('done');
    element('status').textContent = say(text, error.message);
    element('progress').hidden = true;
    element('retry').hidden = false;
}

const whileRunning = action => (...given) => running && action(...given);

function notify(id, text) {
    element(id).querySelector('p').textContent = text;
    element(id).hidden = !text;
}

// Saving

let trouble = '';
let storedAt = 0;

// Each trouble is shown once, and goes when it is over.
function reportStore() {
    const now = store.savesError?.name === 'QuotaExceededError'
        ? 'Your progress is not being saved: the browser has no room for it.'
        : store.savesError
        ? 'Your progress is not being saved: the browser does not let this page store anything.'
        : store.recordingsError ? 'Recordings are not being kept: the browser refuses them, or has no room.' : '';
    if (now !== trouble) {
        trouble = now;
        notify('unsaved', trouble && say(trouble));
    }
}

function storeFiles(all) {
    const due = all || performance.now() - storedAt > STORE_EVERY_MS;
    // A save may name a recording.
    if (((due || !store.savesError) && store.storeSaves()) || due) {
        storedAt = performance.now();
        store.storeRecordings();
    }
    reportStore();
}

const pause = whileRunning(() => {
    store.loadSaves();
    program._page_pause();
    storeFiles(true);
});

const close = whileRunning(() => {
    running = false;
    store.loadSaves();
    program._page_close();
    storeFiles(true);
});

// Files

async function downloadProgress() {
    pause();
    await store.loadRecordings();
    download('gemreel-progress.zip', await zipProgress(store));
}

// Its name has the time at which it began.
function recordingRow(name) {
    const began = new Date(name.replace(/_(\d\d)-(\d\d)-(\d\d).*/, 'T$1:$2:$3Z'));
    const row = document.createElement('li');
    const button = row.appendChild(document.createElement('button'));
    button.textContent = isNaN(began) ? name
        : began.toLocaleString(document.documentElement.lang, {dateStyle: 'medium', timeStyle: 'short'});
    button.dataset.size = `${Math.ceil(store.recordings.read(name).length / 1000)} kB`;
    button.onclick = () => download(name, endedRecording(store.recordings, name));
    return row;
}

async function showFiles() {
    await store.loadRecordings();
    pause();
    element('recordings').replaceChildren(...store.recordings.names().sort().reverse().map(recordingRow));
    element('files').showModal();
}

const open = whileRunning(async files => {
    element('files').close();
    notify('message', await openFiles(files, program, store));
});

function listenForFiles() {
    element('download').onclick = element('rescue').onclick = downloadProgress;
    element('open').onclick = () => element('chooser').click();
    element('chooser').onchange = ({target}) => {
        open([...target.files]);
        target.value = '';
    };
    element('files').onclose = () => canvas.focus();
    for (const button of document.querySelectorAll('.dismiss')) {
        button.onclick = () => {
            button.parentElement.hidden = true;
            canvas.focus();
        };
    }
    ondragover = ondragleave = ondrop = event => {
        event.preventDefault();
        element('drop').hidden = !running || event.type !== 'dragover';
        if (event.type === 'drop') {
            open([...event.dataTransfer.files]);
        }
    };
}

// The window

function followWindow() {
    const {width, height} = canvas.getBoundingClientRect();
    const ratio = Math.max(devicePixelRatio, SIDE_MIN / Math.min(width, height));
    const size = [Math.round(width * ratio), Math.round(height * ratio)];
    if (width > 0 && height > 0 && (size[0] !== canvas.width || size[1] !== canvas.height)) {
        program._page_resize(...size);
    }
}

const leftFullScreen = whileRunning(() => document.fullscreenElement || program._page_leave_full_screen());

async function setFullScreen(full) {
    await null; // out of the game's frame
    try {
        await (full ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
        leftFullScreen();
    }
}

function listenToWindow() {
    // These two come before SDL's listeners, to keep some events from them.
    addEventListener('resize', event => event.stopImmediatePropagation(), true);
    addEventListener('keydown', event => {
        const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && /^(Key|Digit|Equal|Minus)/.test(event.code);
        if (shortcut || event.code === 'F5' || event.code === 'F12') {
            event.stopPropagation();
        }
    }, true);
    canvas.oncontextmenu = event => event.preventDefault();
    canvas.onpointerdown = () => {
        canvas.focus();
        notify('message', '');
    };
    // Sound may start only at a gesture, which for a finger is when it lifts.
    canvas.onpointerup = canvas.onkeyup = whileRunning(() => {
        program.page.assets.audible = true;
        program.SDL2?.audioContext?.resume();
    });
    // SDL frees its sound device at once, though a call for more samples may be on its way.
    ScriptProcessorNode.prototype.disconnect = function () {
        this.onaudioprocess = null;
        AudioNode.prototype.disconnect.call(this);
    };
    canvas.addEventListener('webglcontextlost', () => {
        close();
        location.reload();
    });
    document.onfullscreenchange = leftFullScreen;
    document.onvisibilitychange = whileRunning(() => document.hidden ? pause() : store.loadSaves());
    onstorage = onfocus = whileRunning(() => store.loadSaves());
    onpagehide = close;
    onpageshow = event => event.persisted && location.reload();
}

function frame(now) {
    if (!running) {
        return;
    }
    try {
        followWindow();
        if (!program._page_frame(now)) {
            close();
            location.reload();
            return;
        }
        if (!!program._page_speaks_korean() !== (document.documentElement.lang === 'ko')) {
            speakKorean(program._page_speaks_korean());
        }
        storeFiles(false);
        element('loading').classList.add('done');
        requestAnimationFrame(frame);
    } catch (error) {
        stop('The game has stopped: %s', error);
    }
}

// Starting

// WebGL that runs on the processor is far slower than the game's own painting.
function hasGpu() {
    const gl = document.createElement('canvas').getContext('webgl', {failIfMajorPerformanceCaveat: true});
    const name = gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    return gl && !/SwiftShader|llvmpipe/.test(name);
}

// A link can give some of the game's options, as in "?mode=daily".
function options() {
    const asked = new URLSearchParams(location.search);
    return ['--user-dir', USER, '--renderer', hasGpu() ? 'auto' : 'software',
            ...['mode', 'seed', 'renderer'].flatMap(name => asked.has(name) ? [`--${name}`, asked.get(name)] : [])];
}

async function start() {
    element('progress').max = Number(document.documentElement.dataset.packBytes);
    const pack = await fetchPack(bytes => element('progress').value = bytes);
    const wasm = await WebAssembly.compile(pack.files.get('/gemreel.wasm'));
    pack.files.delete('/gemreel.wasm');
    const page = {showFiles, setFullScreen};
    program = await startProgram(wasm, {
        canvas, page,
        preRun: ({ENV}) => ENV.LANGUAGE = navigator.languages.join(':').replaceAll('-', '_'),
        printErr: line => console.warn(lastError = line),
    });
    page.assets = new Assets(program.FS, pack);
    page.jobs = new Jobs(wasm, page.assets);
    store = new Store(program.FS);
    await store.loadRecordings();
    store.loadSaves();
    program.FS.mkdir('/dropped');
    program.FS.chdir('/dropped');
    program.callMain(options());
    if (!program._page_is_open()) {
        throw new Error(lastError);
    }
    await store.addAside(async file => {
        const added = await openFiles([file], program, store);
        store.storeSaves();
        return added && !store.savesError;
    });
    running = true;
    canvas.focus();
    requestAnimationFrame(frame);

    // For tests, and for anything else that drives the page.
    globalThis.describeGame = whileRunning(() => {
        program.ccall('page_describe', null, ['string'], ['/tmp/game']);
        return `${program.FS.readFile('/tmp/game', {encoding: 'utf8'})}drawing ${page.jobs.busy}`;
    });
}

speakKorean(navigator.languages.find(language => /^(en|ko)\b/.test(language))?.startsWith('ko'));
element('retry').onclick = () => location.reload();
listenForFiles();
listenToWindow();
start().catch(error => stop('The game could not be loaded: %s', error));
