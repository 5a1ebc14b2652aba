// A benchmark, which nothing judges: the frame rate, and the page's own time for each frame.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {launch, PROJECT, UPRIGHT, visit} from './harness.js';

const browser = await launch();
const endings = [];
for (const device of [{viewport: {width: 1280, height: 720}}, UPRIGHT]) {
    const player = await (await visit({after: end => endings.push(end)}, browser, device)).open();
    await player.press('Options', 'Done'); // which starts the music
    await player.devtools.send('Performance.enable', {timeDomain: 'threadTicks'});
    const sample = async () => {
        const {frames} = await player.look();
        const {metrics} = await player.devtools.send('Performance.getMetrics');
        return {frames, at: performance.now(), busy: metrics.find(({name}) => name === 'ThreadTime').value};
    };
    for (const scene of ['title', 'blitz', 'duel']) {
        if (scene !== 'title') {
            await player.drop({'a.replay': readFileSync(join(PROJECT, `tests/replays/recordings/bot-${scene}.replay`))});
        }
        await player.until(game => game.mode === scene && game.tick > 400 && game.drawing === 'false');
        const start = await sample();
        await sleep(5000);
        const end = await sample();
        const frames = end.frames - start.frames;
        console.log(`${await player.page.evaluate(() => `${canvas.width}x${canvas.height}`)} ${scene}: ` +
                    `${(1000 * frames / (end.at - start.at)).toFixed(1)} frames a second, ` +
                    `${(1000 * (end.busy - start.busy) / frames).toFixed(1)} ms each`);
    }
    await endings.pop()();
}
await browser.close();
