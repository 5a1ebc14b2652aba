// The site behind the plainest of servers, and a player in headless Chromium who has a mouse or a
// finger. Everything waits for what the game shows, never for a time.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join, normalize} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {chromium} from 'playwright-core';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILD = join(PROJECT, 'build-web');
export const DESKTOP = {viewport: {width: 960, height: 540}};
export const UPRIGHT = {viewport: {width: 360, height: 740}, deviceScaleFactor: 2, hasTouch: true, isMobile: true};
export const SIDEWAYS = {...UPRIGHT, viewport: {width: 740, height: 360}};

const FOLDER = '/some where/deep/';
const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml'};
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120000);

export const launch = () => chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], {encoding: 'utf8'}).trim(),
    args: ['--disable-quic', '--enable-unsafe-swiftshader'],
});

export const sim = (...words) =>
    execFileSync(process.execPath, [join(BUILD, 'gemreel-sim.js'), ...words], {encoding: 'utf8'});

export async function until(what, look) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(30)) {
        const found = await look();
        if (found) {
            return found;
        }
    }
    assert.fail(`never came: ${what}`);
}

// It compresses nothing. `answer` may take a request over.
async function serve() {
    const site = {sent: [], answer: () => false};
    const server = createServer(async (request, response) => {
        const path = normalize(decodeURIComponent(new URL(request.url, site.url).pathname));
        const name = path.slice(FOLDER.length) || 'index.html';
        const bytes = path.startsWith(FOLDER) && await readFile(join(BUILD, 'site', name)).catch(() => null);
        if (!site.answer(name, response, bytes)) {
            site.sent.push({name, size: bytes?.length, found: !!bytes});
            response.writeHead(bytes ? 200 : 404, {'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream'});
            response.end(bytes || '');
        }
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.url = encodeURI(`http://127.0.0.1:${server.address().port}${FOLDER}`);
    site.names = pattern => site.sent.map(({name}) => name).filter(name => pattern.test(name));
    site.close = () => server.close().closeAllConnections();
    return site;
}

// A browser profile and a server of their own. However the test goes, the page must have asked for
// nothing but its own files, and thrown nothing.
export async function visit(test, browser, device = DESKTOP) {
    const site = await serve();
    const context = await browser.newContext({locale: 'en-GB', ...device});
    const faults = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('request', request => request.url().startsWith(site.url) || faults.push(request.url()));
    context.on('weberror', error => faults.push(error.error().stack));
    context.on('console', line => /RuntimeError|Content Security Policy|^\/(assets|user)/.test(line.text()) && faults.push(line.text()));
    test.after(async () => {
        await context.close();
        site.close();
        assert.deepEqual([...faults, ...site.sent.filter(({found}) => !found)], []);
    });
    const open = async (query = '') => {
        const page = await context.newPage();
        const player = new Player(page, await context.newCDPSession(page), device.hasTouch);
        await page.goto(site.url + query);
        return player;
    };
    return {site, context, open};
}

export const middle = ({x, y, w, h}) => ({x: x + w / 2, y: y + h / 2});

class Player {
    errors = []; // that the game has shown

    constructor(page, devtools, touches) {
        Object.assign(this, {page, devtools, touches});
        page.on('console', line => this.errors.push(line.text()));
    }

    // The game's state by its paths, and its controls by their English names, in the page's units.
    async look() {
        const [text, ratio] = await this.page.evaluate(() =>
            [globalThis.describeGame?.(), document.querySelector('canvas').width / innerWidth]);
        const game = {control: {}, area: {}};
        for (const line of text ? text.split('\n') : []) {
            const [path, ...words] = line.split(' ');
            if (path === 'control' || path === 'area') {
                const [x, y, w, h] = words.splice(-4).map(pixels => pixels / ratio);
                game[path][words.join(' ')] ??= {x, y, w, h};
            } else {
                game[path] ??= words.join(' ');
            }
        }
        return game;
    }

    until(condition) {
        return until(condition, async () => {
            this.last = await this.look();
            return this.last.frames > 0 && condition(this.last) && this.last;
        });
    }

    sees(screen) {
        return this.until(Object.assign(game => game.screen === screen, {toString: () => screen}));
    }

    isTold(pattern) {
        return until(pattern, () => this.errors.find(line => pattern.test(line)));
    }

    // Until the game has taken all the input so far.
    async frame() {
        const {frames} = await this.look();
        return this.until(game => game.frames > Number(frames));
    }

    fingers(type, ...points) {
        return this.devtools.send('Input.dispatchTouchEvent', {type, touchPoints: points});
    }

    async drag(from, to = from) {
        if (this.touches) {
            await this.fingers('touchStart', from);
            await this.fingers('touchMove', to);
            await this.fingers('touchEnd');
        } else {
            await this.page.mouse.move(from.x, from.y);
            await this.page.mouse.down();
            await this.page.mouse.move(to.x, to.y);
            await this.page.mouse.up();
        }
        return this.frame();
    }

    async press(...names) {
        for (const name of names) {
            const game = await this.until(Object.assign(game => game.control[name], {toString: () => name}));
            await this.drag(middle(game.control[name]));
        }
    }

    // Cells are as "ROW,COLUMN".
    async swap(one, other) {
        const game = await this.until(game => game.area.board && game['board.moving'] === '0');
        const {x, y, h} = game.area.board;
        const side = h / game['level.cells'].split('/').length;
        const at = cell => ({x: x + side * (Number(cell.split(',')[1]) + 0.5),
                             y: y + side * (Number(cell.split(',')[0]) + 0.5)});
        await this.drag(at(one), at(other));
        await this.until(now => now['level.cells'] !== game['level.cells']);
    }

    // From a map of names to text or bytes.
    async drop(files) {
        const transfer = await this.page.evaluateHandle(entries => {
            const transfer = new DataTransfer();
            entries.forEach(([name, bytes]) => transfer.items.add(new File([new Uint8Array(bytes)], name)));
            return transfer;
        }, Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]));
        await this.page.dispatchEvent('canvas', 'drop', {dataTransfer: transfer});
    }

    async download(selector) {
        const [file] = await Promise.all([this.page.waitForEvent('download'),
                                          this.touches ? this.page.tap(selector) : this.page.click(selector)]);
        return file.path();
    }

    stored(name) {
        return this.page.evaluate(key => localStorage.getItem(key) ?? '', `gemreel/${name}`);
    }

    async reload() {
        await this.page.reload();
        return this.until(() => true);
    }
}
