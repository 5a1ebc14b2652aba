// Zip files, on the browser's own gzip: that is the same deflated bytes, with their CRC after them.
const LOCAL = 0x04034b50, CENTRAL = 0x02014b50, END = 0x06054b50;
const DEFLATED = 8, UTF8_NAMES = 0x800, NEW_YEAR_1980 = 0x21;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0);

// `count` is told the size of each piece that comes out, and may throw.
export async function pump(stream, transform, count = () => {}) {
    const counter = new TransformStream({transform(piece, out) {
        count(piece.length);
        out.enqueue(piece);
    }});
    const response = new Response(stream.pipeThrough(transform).pipeThrough(counter));
    return new Uint8Array(await response.arrayBuffer());
}

const short = value => Uint8Array.of(value, value >> 8);
const long = value => Uint8Array.of(value, value >> 8, value >> 16, value >> 24);

// From a map of names to bytes or blobs.
export async function zip(files) {
    const entries = [], index = [];
    let offset = 0;
    for (const [name, bytes] of files) {
        const packed = await pump(new Blob([bytes]).stream(), new CompressionStream('gzip'));
        const data = packed.subarray(GZIP_HEADER.length, -8);
        const header = [short(20), short(UTF8_NAMES), short(DEFLATED), short(0), short(NEW_YEAR_1980),
                        packed.subarray(-8, -4), long(data.length), packed.subarray(-4),
                        short(new Blob([name]).size), short(0)];
        entries.push(new Blob([long(LOCAL), ...header, name, data]));
        index.push(long(CENTRAL), short(20), ...header, new Uint8Array(10), long(offset), name);
        offset += entries.at(-1).size;
    }
    return new Blob([...entries, ...index, long(END), long(0), short(files.size), short(files.size),
                     long(new Blob(index).size), long(offset), short(0)]);
}

// Each file's name and size, and a way to read it. Throws at damage.
export function* unzip(bytes) {
    const view = new DataView(bytes.buffer);
    const u16 = at => view.getUint16(at, true), u32 = at => view.getUint32(at, true);
    let end = bytes.length - 22;
    while (u32(end) !== END) {
        end--;
    }
    for (let next = u32(end + 16); u32(next) !== END;) {
        const at = next, size = u32(at + 24), local = u32(at + 42);
        const start = local + 30 + u16(local + 26) + u16(local + 28);
        const data = bytes.subarray(start, start + u32(at + 20));
        let left = size;
        const inflate = () => pump(
            new Blob([GZIP_HEADER, data, long(u32(at + 16)), long(size)]).stream(),
            new DecompressionStream('gzip'), length => {
                if ((left -= length) < 0) {
                    throw new RangeError('longer than it says');
                }
            });
        yield {name: new TextDecoder().decode(bytes.subarray(at + 46, at + 46 + u16(at + 28))), size,
               read: async () => u16(at + 10) === 0 && data.length === size ? data : inflate()};
        next += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32);
    }
}
