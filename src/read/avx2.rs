//! Tallies plain text 64 bytes at a time, as two vectors.
//!
//! No value is ever built. Each byte becomes its digit's remainder, and three
//! shift-and-add steps total each stone in the separator that follows it.

#![allow(unsafe_code)]

use std::{arch::x86_64::*, mem};

use crate::solution::Tally;

/// Marks a separator, and then any sum that has reached back to one.
const TOP: u8 = 0x80;

// These two are indexed by the low nibble of max(byte, '+'), which parts ' ' from '0'.
const PLAIN: __m256i = table(*b"0123456789\0 ,\0\0\0");
const REMAINDER: __m256i = table([0, 1, 2, 0, 1, 2, 0, 1, 2, 0, TOP, TOP, TOP, TOP, TOP, TOP]);
// These two by a sum of up to 7 remainders.
const IS_ONE: __m256i = table([0, TOP, 0, 0, TOP, 0, 0, TOP, 0, 0, TOP, 0, 0, TOP, 0, 0]);
const IS_TWO: __m256i = table([0, 0, TOP, 0, 0, TOP, 0, 0, TOP, 0, 0, TOP, 0, 0, TOP, 0]);

const fn table(entries: [u8; 16]) -> __m256i {
    // SAFETY: any 32 bytes are a valid vector.
    unsafe { mem::transmute([entries; 2]) }
}

pub fn scan_if_supported() -> Option<fn(&[u8], &mut Tally) -> usize> {
    let is_supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    // SAFETY: it is handed out only if the processor has both features.
    is_supported.then_some(|text, tally| unsafe { scan(text, tally) })
}

/// Takes whole blocks of commas, spaces and stones of up to 7 digits, the last up to a `]`.
///
/// # Safety
/// The processor must have AVX2 and POPCNT.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn scan(text: &[u8], tally: &mut Tally) -> usize {
    let (mut earlier, mut length) = ([table([TOP; 16]); 3], 0);
    for block in text.chunks_exact(64) {
        // SAFETY: the block is as long as two vectors, and the read takes any alignment.
        let [low, high] = block.as_ptr().cast::<[__m256i; 2]>().read_unaligned();
        let (low, high) = (mark(low, &mut earlier), mark(high, &mut earlier));
        let top_bits = |vector| u64::from(_mm256_movemask_epi8(vector) as u32);
        let mask = |kind: usize| top_bits(low[kind]) | top_bits(high[kind]) << 32;
        let mut add = |taken: u64| {
            let count = |kind| u64::from((mask(kind) & taken).count_ones());
            let (stones, ones, twos) = (count(2), count(3), count(4));
            *tally = [tally[0] + stones - ones - twos, tally[1] + ones, tally[2] + twos];
        };
        let (odd, too_long) = (!mask(0), !mask(1));
        let (stop, up_to_stop) = (odd.trailing_zeros() as usize, odd ^ odd.wrapping_sub(1));
        if odd != 0 && block[stop] == b']' && too_long & up_to_stop == 0 {
            add(up_to_stop);
            return length + stop;
        } else if odd != 0 || too_long != 0 {
            break;
        }
        add(u64::MAX);
        length += block.len();
    }
    // The last block taken may have ended inside a stone, which is not counted.
    length - text[..length].iter().rev().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Sets `TOP` in five vectors: where a byte is plain; follows at most 7 digits; ends a stone;
/// ends one with remainder 1; with remainder 2. `earlier` carries sums on to the next call.
///
/// # Safety
/// The processor must have AVX2.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn mark(bytes: __m256i, earlier: &mut [__m256i; 3]) -> [__m256i; 5] {
    // A shift stays within each half of a vector, so it needs the halves before them.
    let before = |step: usize, now| _mm256_permute2x128_si256::<0x21>(earlier[step], now);
    // Doubles the reach of each sum without TOP. A wrapping add compiles to a step more.
    let extend = |sums, behind| _mm256_blendv_epi8(_mm256_adds_epu8(sums, behind), sums, sums);

    let index = _mm256_max_epu8(bytes, table([b'+'; 16]));
    let is_plain = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(PLAIN, index), bytes);
    let own = _mm256_shuffle_epi8(REMAINDER, index);
    // sumN adds up to N bytes before this one, going no further back than a separator.
    let sum1 = _mm256_alignr_epi8::<15>(own, before(0, own));
    let sum2 = extend(sum1, _mm256_alignr_epi8::<14>(own, before(0, own)));
    let sum4 = extend(sum2, _mm256_alignr_epi8::<14>(sum2, before(1, sum2)));
    let sum8 = extend(sum4, _mm256_alignr_epi8::<12>(sum4, before(2, sum4)));
    *earlier = [own, sum2, sum4];

    let ends_stone = _mm256_andnot_si256(sum1, own);
    // Clears TOP where a stone ends. A shuffle gives 0 wherever it stays set.
    let totals = _mm256_xor_si256(sum8, ends_stone);
    let look_up = |table| _mm256_shuffle_epi8(table, totals);
    [is_plain, sum8, ends_stone, look_up(IS_ONE), look_up(IS_TWO)]
}
