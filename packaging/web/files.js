// Files to and from the player: downloads, and what is dropped on the page or chosen in it.
import {RECORDINGS} from './store.js?@VERSION@';
import {say} from './words.js?@VERSION@';
import {unzip, zip} from './zip.js?@VERSION@';

const BYTE_LIMIT = 64 * 1024 * 1024;
const TOO_LARGE = '%s: too large: the limit is 64 MiB.';
// A browser names a second download "stars (1).save".
const SAVE = /^(progress|stars|journey|puzzles|zen|scores|records)\b.*\.save$/i;

class Refusal extends Error {}

export function download(name, content) {
    const link = Object.assign(document.createElement('a'),
                               {download: name, href: URL.createObjectURL(new Blob([content]))});
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// One that is still being made has no end yet, and `check` would refuse it.
export function endedRecording(recordings, name) {
    const bytes = recordings.read(name);
    const last = /^@(\d+) (.*)\n$/.exec(new TextDecoder().decode(bytes.subarray(bytes.lastIndexOf(10, -2) + 1)));
    return new Blob([bytes, last && last[2] !== 'end' ? `@${last[1]} end\n` : '']);
}

// Laid out as the user's folder is on a desktop.
export function zipProgress({saves, recordings}) {
    return zip(new Map([...saves.names().map(name => [name, saves.read(name)]),
                        ...recordings.names().map(name => [`recordings/${name}`, endedRecording(recordings, name)])]));
}

function addSave(found, name, bytes) {
    const usual = `${SAVE.exec(name)[1].toLowerCase()}.save`;
    if (found.saves.has(usual)) {
        throw new Refusal('%s: open one save of each kind at a time.');
    }
    found.saves.set(usual, bytes);
}

async function addZip(found, bytes) {
    let total = 0;
    for (const {name: path, size, read} of unzip(bytes)) {
        const [name, folder] = path.split(/[/\\]/).reverse();
        if ((total += size) > BYTE_LIMIT) {
            throw new Refusal(TOO_LARGE);
        } else if (SAVE.test(name)) {
            addSave(found, name, await read());
        } else if (name === 'gemreel.ini') {
            found.settings.set(name, await read());
        } else if (folder === 'recordings' && /^[^.].*\.replay$/.test(name)) {
            found.recordings.set(name, await read());
        }
    }
    if (found.saves.size + found.settings.size === 0) {
        throw new Refusal('%s: there are no saves in it.');
    }
}

async function addFile(found, file) {
    const ending = /\.(replay|level|ini|zip)$/i.exec(file.name)?.[1].toLowerCase();
    if (!ending && !SAVE.test(file.name)) {
        throw new Refusal('%s: not a .replay, .level, .ini or .zip file, or one of the game\'s .save files.');
    } else if (file.size > BYTE_LIMIT) {
        throw new Refusal(TOO_LARGE);
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (ending === 'zip') {
        await addZip(found, bytes);
    } else if (ending) {
        found[ending === 'ini' ? 'settings' : 'shown'].set(file.name, bytes);
    } else {
        addSave(found, file.name, bytes);
    }
}

// Gives what to tell the player, if the game does not tell it itself. The files go in the game's
// current folder, so that its errors name them as the player does.
export async function openFiles(files, program, store) {
    const found = {saves: new Map(), recordings: new Map(), settings: new Map(), shown: new Map()};
    for (const file of files) {
        try {
            await addFile(found, file);
        } catch (error) {
            return say(error instanceof Refusal ? error.message : '%s: it is damaged or cannot be read.',
                       file.name);
        }
    }
    const {FS} = program;
    const give = (call, name, bytes) => {
        FS.writeFile(name, bytes);
        return program.ccall(call, 'boolean', ['string'], [name]);
    };
    let news = '';
    if (found.saves.size > 0) {
        FS.readdir('.').filter(name => /\.save(\.\w+-\d+)?$/.test(name)).forEach(name => FS.unlink(name));
        found.saves.forEach((bytes, name) => FS.writeFile(name, bytes));
        store.loadSaves();
        if (!program._page_add_saves()) {
            return '';
        }
        found.recordings.forEach((bytes, name) =>
            store.recordings.stamp(name) || FS.writeFile(`${RECORDINGS}/${name}`, bytes));
        news = say('The saves were added to yours.');
    }
    for (const [name, bytes] of found.settings) {
        news = give('page_add_settings', name, bytes) ? news || say('The settings were applied.') : news;
    }
    found.shown.forEach((bytes, name) => give('page_open', name, bytes));
    return news;
}
