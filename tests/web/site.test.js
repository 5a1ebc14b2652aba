import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {DESKTOP, launch, middle, PROJECT, SIDEWAYS, sim, until, UPRIGHT, visit} from './harness.js';

const browser = await launch();
after(() => browser.close());

const JOURNEY = join(PROJECT, 'assets/levels/journey/1-01-clover.level');
const PUZZLE = join(PROJECT, 'assets/levels/puzzles/01-first-drop.level');
const save = lines => `gemreel-save 1\n${lines}\nend\n`;

async function win(player, course, level) {
    await player.press(course, 'Play');
    for (const line of sim('solve', level, '--seed', '1').trim().split('\n')) {
        await player.swap(...line.split(' ').slice(1));
    }
    await player.until(game => game['level.outcome'] === 'won');
    await player.sees('result');
}

async function stars(player, course) {
    const game = await player.press(course).then(() => player.sees('course'));
    const path = course === 'Puzzles' ? 'puzzles' : 'journey';
    return Number(game[`${path}.stars`]);
}

async function watchFirstPuzzle(player) {
    await player.page.keyboard.press('ArrowLeft');
    await player.press('Watch');
    await player.sees('viewer');
}

const shows = (player, selector, text) => player.page.locator(selector, {hasText: text}).waitFor();

// Headless Chromium never hides a page.
const setHidden = (player, hidden) => player.page.evaluate(value => {
    Object.defineProperty(document, 'hidden', {value, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}, hidden);

// How much of the screen there is that is not the night's colours.
async function brightShare(player) {
    const png = await player.page.screenshot();
    return player.page.evaluate(async base64 => {
        const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), c => c.charCodeAt(0))]));
        const pen = new OffscreenCanvas(64, 64).getContext('2d');
        pen.drawImage(picture, picture.width / 2, picture.height / 2, picture.width / 2, picture.height / 2, 0, 0, 64, 64);
        return pen.getImageData(0, 0, 64, 64).data.filter((red, i) => i % 4 === 0 && red > 150).length / 4096;
    }, png.toString('base64'));
}

test('the title comes after a progress bar and at most 2.5 MB, and has no Quit', async t => {
    const {site, open} = await visit(t, browser);
    let finish;
    site.answer = (name, response, bytes) => {
        if (name === 'gemreel.pack') {
            response.write(bytes.subarray(0, bytes.length / 2));
            finish = () => response.end(bytes.subarray(bytes.length / 2));
            return site.sent.push({name, size: bytes.length, found: true});
        }
    };
    const player = await open();
    await player.page.waitForFunction(() => Math.abs(document.querySelector('progress').position - 0.5) < 0.01);
    finish();
    const game = await player.until(game => game.frames > 30 && game.drawing === 'false');
    const bytes = site.sent.reduce((sum, {size}) => sum + size, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= 2500000);
    assert.deepEqual(site.names(/^assets\//), []);
    assert.ok(game.screen === 'title' && game.control.Files && !game.control.Quit);
    await player.page.locator('#loading').waitFor({state: 'hidden'});
});

for (const renderer of ['software', 'gpu']) {
    test(`it follows the window's size and pixel ratio, drawn by ${renderer}`, async t => {
        const player = await (await visit(t, browser)).open(`?renderer=${renderer}`);
        await player.press('Journey');
        for (const [width, height, deviceScaleFactor] of [[500, 400, 1], [500, 400, 1.5], [400, 600, 2]]) {
            await player.devtools.send('Emulation.setDeviceMetricsOverride', {width, height, deviceScaleFactor, mobile: false});
            await player.page.waitForFunction(([w, h]) => canvas.width === w && canvas.height === h,
                                              [width * deviceScaleFactor, height * deviceScaleFactor]);
        }
        await player.frame();
        await player.press('Play');
        await player.sees('board');
        await until('gems in the lower right quarter', async () => await brightShare(player) > 0.05);
    });
}

for (const [name, device] of Object.entries({mouse: DESKTOP, finger: UPRIGHT})) {
    test(`a level won by ${name} is still won after a reload`, async t => {
        const {site, open} = await visit(t, browser, device);
        const player = await open('?seed=1');
        await win(player, 'Journey', JOURNEY);
        await player.reload();
        assert.ok(await stars(player, 'Continue') > 0);
        assert.ok(site.names(/scenery\/meadow/).length > 0 && site.names(/meadow.mp3/).length > 0);
        assert.deepEqual(site.names(/volcano|text.font/), []);
    });
}

for (const [name, device] of Object.entries({upright: UPRIGHT, sideways: SIDEWAYS})) {
    test(`fingers fight a duel and lay a rune, ${name}`, async t => {
        const player = await (await visit(t, browser, device)).open('?seed=1');
        await player.press('Runes');
        let game = await player.sees('runes');
        await player.drag(middle(game.area.rune));
        await player.press('Turn');
        await player.drag(middle(game.area.rune), middle(game.area.socket));
        await until('a turned rune', async () => /^rune \d+ \d+ \d+ 1$/m.test(await player.stored('progress.save')));

        // The monster waits while the lesson is at its first step.
        await player.press('Duel');
        game = await player.until(game => game.screen === 'duel' && game['duel.ready'] === '0');
        for (const button of ['Dodge', 'Attack', 'Guard']) {
            assert.ok(game.control[button].w >= 44 && game.control[button].h >= 43, button);
        }
        const thumb = {...middle(game.area.arena), id: 1};
        await player.fingers('touchStart', thumb);
        await player.fingers('touchMove', {...thumb, y: thumb.y - 40});
        await player.until(game => game['hero.y'] > 0.1);
        // The other thumb, with the first still down.
        await player.fingers('touchStart', {...thumb, y: thumb.y - 40}, {...middle(game.control.Guard), id: 2});
        await player.fingers('touchEnd');
        await player.until(game => game['hero.state'] === 'Guarding');
        await player.press('Guard');
        await player.until(game => game['hero.state'] !== 'Guarding');
        await player.swap(...firstMove(game['level.cells']));
        await player.until(game => game['round.moves'] === '1');
        await player.press('pause');
        await player.sees('pause');
    });
}

// Of a board without holes: two cells in a row whose swap lines up three.
function firstMove(cells) {
    const rows = cells.split('/').map(row => row.split(','));
    for (const [r, row] of rows.entries()) {
        for (let c = 0; c + 1 < row.length; c++) {
            const swapped = rows.map(row => [...row]);
            [swapped[r][c], swapped[r][c + 1]] = [row[c + 1], row[c]];
            const lines = [swapped[r], swapped.map(row => row[c]), swapped.map(row => row[c + 1])];
            if (lines.some(line => /(.)\1\1/.test(line.join('')))) {
                return [`${r},${c}`, `${r},${c + 1}`];
            }
        }
    }
}

test('a round pauses, and time stands still, while the page is hidden', async t => {
    const player = await (await visit(t, browser)).open('?mode=zen');
    await player.sees('board');
    await setHidden(player, true);
    const {tick} = await player.frame();
    assert.equal((await player.frame()).tick, tick);
    await setHidden(player, false);
    assert.equal((await player.sees('pause')).paused, 'true');
});

test('music is heard after the first click, and full screen follows its switch', async t => {
    const player = await (await visit(t, browser)).open();
    await player.sees('title');
    await player.drop({'a.ini': '[sound]\neffects = 0\n'});
    await until('no effects', async () => /^effects = 0/m.test(await player.stored('gemreel.ini')));
    await player.page.evaluate(() => {
        const samples = AudioBuffer.prototype.getChannelData;
        AudioBuffer.prototype.getChannelData = function (side) {
            return globalThis.lastSamples = samples.call(this, side);
        };
    });
    await player.press('Options');
    await player.page.keyboard.press('F11');
    await player.page.waitForFunction(() => document.fullscreenElement);
    await player.page.evaluate(() => document.exitFullscreen());
    await player.page.waitForFunction(() => !document.fullscreenElement);
    await player.frame();
    await player.page.keyboard.press('F11');
    await player.page.waitForFunction(() => document.fullscreenElement);
    await player.page.waitForFunction(() => globalThis.lastSamples?.some(sample => Math.abs(sample) > 0.01));
});

test('muted music is not downloaded', async t => {
    const {context, open} = await visit(t, browser);
    await context.addInitScript(() => location.host && // not on the blank page before it
        localStorage.setItem('gemreel/gemreel.ini', '[sound]\nmusic = 0\n'));
    const player = await open();
    const music = [];
    player.page.on('request', request => /\.mp3/.test(request.url()) && music.push(request.url()));
    await player.press('Puzzles', 'Main menu', 'Options');
    assert.deepEqual(music, []);
});

test('two tabs keep each other\'s progress, through being closed', async t => {
    const {open} = await visit(t, browser);
    const [one, other] = [await open('?seed=1'), await open('?seed=1')];
    await other.sees('title');
    await win(one, 'Puzzles', PUZZLE);
    await until('the stars', async () => /First Drop/.test(await other.stored('stars.save')));
    await win(other, 'Journey', JOURNEY);
    await one.page.close();
    await other.page.close();
    const next = await open();
    assert.ok(await stars(next, 'Continue') > 0);
    await next.press('Main menu');
    assert.ok(await stars(next, 'Puzzles') > 0);
    await watchFirstPuzzle(next);
});

test('a full store is reported, and is written to when there is room', async t => {
    const player = await (await visit(t, browser)).open('?seed=1');
    await player.sees('title');
    await player.page.evaluate(() => {
        for (let size = 1 << 22; size >= 1; size >>= 1) {
            try {
                localStorage.setItem('other', (localStorage.getItem('other') ?? '') + 'x'.repeat(size));
            } catch { /* and so on with half as much */ }
        }
    });
    await player.press('Puzzles', 'Play');
    await player.swap(...sim('solve', PUZZLE).trim().split(' ').slice(1));
    await shows(player, '#unsaved', 'no room');
    await player.sees('result');
    await player.page.evaluate(() => localStorage.removeItem('other'));
    await player.page.locator('#unsaved').waitFor({state: 'hidden'});
    assert.match(await player.stored('stars.save'), /First Drop/);
});

test('a save that had to wait does not lose what another tab stored meanwhile', async t => {
    const {open} = await visit(t, browser);
    const [one, other] = [await open('?seed=1'), await open('?seed=1')];
    await other.sees('title');
    await one.page.evaluate(() => localStorage.__proto__.setItem = new Proxy(localStorage.setItem, {
        apply(...call) {
            if (!globalThis.hasRoom) throw new DOMException('full', 'QuotaExceededError');
            Reflect.apply(...call);
        },
    }));
    await win(one, 'Puzzles', PUZZLE);
    await win(other, 'Journey', JOURNEY);
    await until('the stars', async () => /Clover/.test(await other.stored('stars.save')));
    await other.page.close();
    await one.page.evaluate(() => globalThis.hasRoom = true);
    await one.page.locator('#unsaved').waitFor({state: 'hidden'});
    await one.reload();
    assert.match(await one.stored('stars.save'), /Clover/);
    assert.match(await one.stored('stars.save'), /First Drop/);
    assert.ok(!await one.page.evaluate(() => Object.keys(localStorage).some(key => /aside/.test(key))));
});

test('a forbidden store is reported, and what was won can be carried to another browser', async t => {
    const {context, open} = await visit(t, browser);
    await context.addInitScript(() => ['localStorage', 'indexedDB'].forEach(name =>
        Object.defineProperty(window, name, {get() { throw new DOMException('denied', 'SecurityError'); }})));
    const player = await open('?seed=1');
    await shows(player, '#unsaved', 'does not let');
    await player.page.click('#unsaved .dismiss');
    await win(player, 'Puzzles', PUZZLE);
    await player.press('Puzzles', 'Main menu', 'Files');
    assert.match(sim('check', await player.download('#recordings button')), /1 passed/);

    // Another program can read the zip, and the page can read another program's.
    const folder = mkdtempSync(join(tmpdir(), 'gemreel-'));
    t.after(() => rmSync(folder, {recursive: true}));
    const zipfile = (...words) => execFileSync('python3', ['-m', 'zipfile', ...words], {cwd: folder});
    zipfile('-e', await player.download('#download'), 'gemreel');
    zipfile('-c', 'again.zip', 'gemreel');
    const elsewhere = await (await visit(t, browser, UPRIGHT)).open();
    await elsewhere.press('Files');
    const [chooser] = await Promise.all([elsewhere.page.waitForEvent('filechooser'), elsewhere.page.tap('#open')]);
    await chooser.setFiles(join(folder, 'again.zip'));
    await shows(elsewhere, '#message', 'were added');
    await elsewhere.page.tap('#message .dismiss');
    assert.ok(await stars(elsewhere, 'Puzzles') > 0);
    await watchFirstPuzzle(elsewhere);
});

test('dropped files open, and a faulty one loses nothing and is named as text', async t => {
    const {site, open} = await visit(t, browser);
    const player = await open();
    await player.sees('title');
    for (const level of ['Lucky Clover', 'Other']) {
        await player.drop({'stars (1).save': save(`2 9000 0 0 0 - journey ${level}`)});
        await until(level, async () => (await player.stored('stars.save')).includes(level));
    }
    const markup = '<img src=x id=markup>$&%s';
    await player.drop({'stars.save': save('9 1 0 0 0 - journey A')});
    await player.isTold(/ stars.save:2: stars must be/);
    await player.drop({'a.ini': '[carousel]\nspeed = fast\n'});
    await player.isTold(/^a.ini:2: /);
    await player.drop({'a.replay': markup});
    await player.isTold(/^a.replay:1: /);
    for (const name of [`${markup}.txt`, `${markup}.zip`]) {
        await player.drop({[name]: 'Some text that is longer than the end of a zip file.'});
        await shows(player, '#message', `${name}: `);
    }
    assert.equal(await player.page.locator('#markup').count(), 0);
    assert.equal((await player.stored('stars.save')).match(/^2 9000 /gm).length, 2);

    await player.drop({'a.ini': '[carousel]\nspeed = 2\n'});
    await player.drop({'B.INI': '[carousel]\nopacity = 0.5\n'});
    await until('both settings', async () => /^speed = 2$[^]*^opacity = 0.5$/m.test(await player.stored('gemreel.ini')));

    // Only a letter that the game's own text lacks brings the whole font.
    assert.deepEqual(site.names(/text.font/), []);
    await player.drop({'뷁.level': readFileSync(PUZZLE, 'utf8').replace('First Drop', '뷁')});
    await player.sees('board');
    await until('the font', () => site.names(/text.font/).length > 0);
    await player.drop({'a.replay': readFileSync(join(PROJECT, 'tests/replays/recordings/bot-blitz.replay'))});
    await player.until(game => game.screen === 'viewer' && game.mode === 'blitz');
});

test('what the tuner saves is kept', async t => {
    const player = await (await visit(t, browser, SIDEWAYS)).open();
    await player.press('Workshop', 'Tuner');
    const {x, y, w, h} = (await player.sees('tuner')).control.speed;
    await player.drag({x: x + w * 0.6, y: y + h / 2}, {x: 0, y});
    await player.press('Save');
    await player.reload();
    assert.match(await player.stored('gemreel.ini'), /^speed = -6$/m);
    await player.until(game => game['carousel.travel'] < 0);
});

test('it speaks Korean, and plays on when the server fails', async t => {
    const {site, open} = await visit(t, browser, {...DESKTOP, locale: 'ko-KR'});
    let failing = /pack/;
    site.answer = (name, response) => failing.test(name) && response.writeHead(503).end();
    const player = await open('?seed=1');
    await shows(player, '#status', '불러오지 못했어요');
    failing = /^assets\/|worker/;
    await player.page.click('#retry');
    await player.press('Files');
    await shows(player, '#heading', '파일');
    await player.page.keyboard.press('Escape');
    await win(player, 'Puzzles', PUZZLE);
    failing = /^$/;
    await player.until(game => game.drawing === 'false');
    await until('the music', () => site.names(/puzzles.mp3/).length > 0);
    assert.deepEqual(site.names(/text.font/), []);
});

test('each of the page\'s texts has its Korean', () => {
    const read = name => readFileSync(join(PROJECT, 'packaging/web', name), 'utf8');
    const texts = [...read('index.html').matchAll(/data-text[^>]*>([^<]+)/g),
                   ...(read('page.js') + read('files.js')).matchAll(/'((?:%s: |[A-Z][a-z]+ )(?:[^'\\\n]|\\.)*(?:\.|%s))'/g)];
    assert.ok(texts.length > 20);
    assert.deepEqual(texts.map(match => match[1]).filter(text => !read('words.js').includes(`'${text}':`)), []);
});
