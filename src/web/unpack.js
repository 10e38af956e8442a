// Unpacks the wasm that a bundle carries. Browsers decode only gzip by themselves, and raw LZMA
// (three bits of literal context, none of position) is a seventh smaller.

/**
 * The binary range decoder. Each kind of bit has its own adaptive odds, in a table of the caller's.
 * @param {string} packed One byte to a character.
 * @param {number} next Where the stream begins.
 */
function rangeDecoder(packed, next) {
  let [range, code] = [2 ** 32 - 1, 0];
  for (const end = next + 5; next < end; ) code = code * 256 + packed.charCodeAt(next++);

  /** @type {(bound: number) => number} */
  const choose = (bound) => {
    const bit = code < bound ? 0 : 1;
    code -= bit * bound;
    range = bit ? range - bound : bound;
    return bit;
  };
  const refill = () => {
    if (range >= 2 ** 24) return;
    range *= 256;
    code = code * 256 + packed.charCodeAt(next++);
  };
  /** @type {(odds: Uint16Array, index: number) => number} */
  const bit = (odds, index) => {
    refill();
    const value = choose((range >>> 11) * odds[index]);
    odds[index] += value ? -(odds[index] >> 5) : (2048 - odds[index]) >> 5;
    return value;
  };
  const evenBit = () => {
    refill();
    const half = range >>> 1;
    const value = choose(half);
    range = half;
    return value;
  };
  /** @type {(odds: Uint16Array, base: number, count: number, lowFirst?: boolean) => number} */
  const tree = (odds, base, count, lowFirst) => {
    let [node, reversed] = [1, 0];
    for (let place = 0; place < count; place++) {
      node = node * 2 + bit(odds, base + node);
      reversed |= (node & 1) << place;
    }
    return lowFirst ? reversed : node - (1 << count);
  };
  return { bit, evenBit, tree };
}

/**
 * @param {string} base64 The length as four bytes, then the LZMA stream.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function unpack(base64) {
  const packed = atob(base64);
  const bytes = new Uint8Array([0, 1, 2, 3].reduce((sum, at) => sum * 256 + packed.charCodeAt(at), 0));
  const { bit, evenBit, tree } = rangeDecoder(packed, 4);
  const table = () => new Uint16Array(8 * 768).fill(1024);
  const [kinds, literals, slots, lowBits, newLengths, oldLengths] = Array.from({ length: 6 }, table);

  /** @type {(odds: Uint16Array) => number} */
  const readLength = (odds) => {
    if (!bit(odds, 0)) return 2 + tree(odds, 8, 3);
    return bit(odds, 1) ? 18 + tree(odds, 256, 8) : 10 + tree(odds, 16, 3);
  };
  /** @type {(length: number) => number} */
  const readDistance = (length) => {
    const slot = tree(slots, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    let [high, count] = [2 + (slot & 1), (slot >> 1) - 1];
    if (slot < 14) return (high << count) + tree(lowBits, slot * 32, count, true) + 1;
    for (; count > 4; count--) high = high * 2 + evenBit();
    return high * 16 + tree(lowBits, 0, 4, true) + 1;
  };

  // `state` sums up the last few kinds of item; from 7 on, the last was a match.
  let [at, state] = [0, 0];
  const distances = [1, 1, 1, 1];
  while (at < bytes.length) {
    if (!bit(kinds, state)) {
      const base = (at && bytes[at - 1] >> 5) * 768;
      // After a match, the byte that would have come next guides the odds until it is wrong.
      let [node, guide, guided] = [1, state < 7 ? 0 : bytes[at - distances[0]], state < 7 ? 0 : 256];
      while (node < 256) {
        const expected = (guide <<= 1) & guided;
        node = node * 2 + bit(literals, base + guided + expected + node);
        guided &= node & 1 ? expected : ~expected;
      }
      bytes[at++] = node;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (!bit(kinds, 12 + state)) {
      length = readLength(newLengths);
      distances.unshift(readDistance(length));
      distances.pop();
      state = state < 7 ? 7 : 10;
    } else {
      const age = bit(kinds, 24 + state) && 1 + (bit(kinds, 36 + state) && 1 + bit(kinds, 48 + state));
      if (age) distances.unshift(...distances.splice(age, 1));
      if (age || bit(kinds, 60 + state)) length = readLength(oldLengths);
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    }
    for (const end = at + length; at < end; at++) bytes[at] = bytes[at - distances[0]];
  }
  return bytes;
}
