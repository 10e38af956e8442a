//! Compression in the zlib format (RFC 1950), as one deflate block with fixed codes (RFC 1951).
//! A board repeats itself at distances that are known beforehand, so there is little to search for.

/// Deflate with a 32 KB window, and the header's check bits.
const HEADER: [u8; 2] = [0x78, 0x01];
const LAST_BLOCK_WITH_FIXED_CODES: usize = 0b011;
const END_OF_BLOCK: usize = 256;
const WINDOW: usize = 32_768;
const SHORTEST_COPY: usize = 3;
const LONGEST_COPY: usize = 258;
const HASH_BITS: u32 = 14;

/// `hints` are distances at which `bytes` are likely to repeat, the cheapest first.
pub fn compress(bytes: &[u8], hints: [usize; 3]) -> Vec<u8> {
    let mut out = Bits { bytes: HEADER.to_vec(), pending: 0, count: 0 };
    out.number(LAST_BLOCK_WITH_FIXED_CODES, 3);
    let (mut at, mut last_seen) = (0, vec![0; 1 << HASH_BITS]);
    while at < bytes.len() {
        let seen = std::mem::replace(&mut last_seen[hash(&bytes[at..])], at);
        let (mut length, mut distance) = (0, 0);
        for back in hints.into_iter().chain([at - seen]) {
            if length < LONGEST_COPY && (1..=at.min(WINDOW)).contains(&back) {
                let common = common_length(&bytes[at - back..], &bytes[at..]);
                if common > length {
                    (length, distance) = (common, back);
                }
            }
        }
        if length >= SHORTEST_COPY {
            out.copy(length, distance);
            at += length;
        } else {
            out.symbol(bytes[at].into());
            at += 1;
        }
    }
    out.symbol(END_OF_BLOCK);
    // Padding pushes out the last part of a byte.
    out.number(0, 7);
    out.bytes.extend(adler32(bytes).to_be_bytes());
    out.bytes
}

fn hash(ahead: &[u8]) -> usize {
    let word = ahead.first_chunk().map_or(0, |&word| u32::from_le_bytes(word));
    (word.wrapping_mul(0x9e37_79b1) >> (u32::BITS - HASH_BITS)) as usize
}

fn common_length(earlier: &[u8], ahead: &[u8]) -> usize {
    let (most, mut length) = (ahead.len().min(LONGEST_COPY), 0);
    while length < most && earlier[length] == ahead[length] {
        length += 1;
    }
    length
}

fn adler32(bytes: &[u8]) -> u32 {
    const MODULUS: u32 = 65_521;
    const MOST_WITHOUT_OVERFLOW: usize = 5552;
    let (mut sum, mut sum_of_sums) = (1, 0);
    for block in bytes.chunks(MOST_WITHOUT_OVERFLOW) {
        for &byte in block {
            sum += u32::from(byte);
            sum_of_sums += sum;
        }
        (sum, sum_of_sums) = (sum % MODULUS, sum_of_sums % MODULUS);
    }
    sum_of_sums << 16 | sum
}

struct Bits {
    bytes: Vec<u8>,
    /// The `count` bits that do not yet make a byte.
    pending: usize,
    count: u32,
}

impl Bits {
    /// Numbers are written from their lowest bit.
    fn number(&mut self, value: usize, width: u32) {
        self.pending |= (value & ((1 << width) - 1)) << self.count;
        self.count += width;
        while self.count >= 8 {
            self.bytes.push(self.pending as u8);
            (self.pending, self.count) = (self.pending >> 8, self.count - 8);
        }
    }

    /// Huffman codes are written from their highest bit.
    fn code(&mut self, code: usize, width: u32) {
        self.number(code.reverse_bits() >> (usize::BITS - width), width);
    }

    /// A byte, the end of the block, or a range of lengths.
    fn symbol(&mut self, symbol: usize) {
        match symbol {
            ..144 => self.code(0b0011_0000 + symbol, 8),
            144..256 => self.code(0b1_1001_0000 + symbol - 144, 9),
            256..280 => self.code(symbol - 256, 7),
            _ => self.code(0b1100_0000 + symbol - 280, 8),
        }
    }

    /// Each of the two is written as a range, and then its place in that range.
    fn copy(&mut self, length: usize, distance: usize) {
        let excess = length - SHORTEST_COPY;
        let (range, width) = if length == LONGEST_COPY { (28, 0) } else { range_of(excess, 2) };
        self.symbol(END_OF_BLOCK + 1 + range);
        self.number(excess, width);
        let (range, width) = range_of(distance - 1, 1);
        self.code(range, 5);
        self.number(distance - 1, width);
    }
}

/// The range that holds `value`, and the bits needed within it, where the ranges double in size
/// after every `1 << precision` of them.
fn range_of(value: usize, precision: u32) -> (usize, u32) {
    let width = value.max(1).ilog2().saturating_sub(precision);
    (((width as usize) << precision) + (value >> width), width)
}
