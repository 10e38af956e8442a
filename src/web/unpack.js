// Unpacks the wasm that a bundle carries. Browsers decode only gzip by themselves, and raw LZMA
// (three bits of literal context, none of position) is a seventh smaller.

/**
 * The binary range decoder. Each kind of bit has its own adaptive odds, in a table of the caller's.
 * @param {string} packed One byte to a character.
 * @param {number} next Where the stream begins.
 */
function rangeDecoder(packed, next) {
  // The range and the code. In variables, numbers this large would each be an allocation.
  const state = Uint32Array.of(2 ** 32 - 1, 0);
  for (const end = next + 5; next < end; ) state[1] = (state[1] << 8) | packed.charCodeAt(next++);

  const refill = () => {
    state[0] <<= 8;
    state[1] = (state[1] << 8) | packed.charCodeAt(next++);
  };
  /** @type {(odds: Uint16Array, index: number) => number} */
  const bit = (odds, index) => {
    if (state[0] >>> 24 === 0) refill();
    const chance = odds[index];
    const bound = Math.imul(state[0] >>> 11, chance) >>> 0;
    if (state[1] < bound) {
      state[0] = bound;
      odds[index] = chance + ((2048 - chance) >> 5);
      return 0;
    }
    state[0] -= bound;
    state[1] -= bound;
    odds[index] = chance - (chance >> 5);
    return 1;
  };
  const evenBit = () => {
    if (state[0] >>> 24 === 0) refill();
    if (state[1] < (state[0] >>>= 1)) return 0;
    state[1] -= state[0];
    return 1;
  };
  /** @type {(odds: Uint16Array, base: number, count: number, lowFirst?: boolean) => number} */
  const tree = (odds, base, count, lowFirst) => {
    let node = 1;
    let reversed = 0;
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
    let high = 2 + (slot & 1);
    let count = (slot >> 1) - 1;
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
      let guide = state < 7 ? 0 : bytes[at - distances[0]];
      let guided = state < 7 ? 0 : 256;
      let node = 1;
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
