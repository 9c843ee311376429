//! Tallies plain text 64 bytes at a time, as two vectors.
//!
//! No value is ever built: a number and the sum of its digits have the same remainder.
//! Each byte becomes its digit's remainder, and a separator becomes `TOP`, shown here as `*`.
//! Then `sumN` holds, for each byte, the total of up to N bytes before it. A sum that has
//! reached a separator carries its `*`, and grows no more:
//!
//! ```text
//! text    ,   5   2   8   ,   4   3   ,
//! own     *   2   2   2   *   1   0   *
//! sum1        *   2   2   2   *   1   0    own, moved one byte on
//! sum2        *   2*  4   4   *   1*  1    sum1, plus own from two bytes back
//! sum4        *   2*  4*  6*  *   1*  1*   sum2, plus sum2 from two bytes back
//! sum8        *   2*  4*  6*  *   1*  1*   sum4, plus sum4 from four bytes back
//! ends a stone            ^           ^    own has a *, and sum1 has none
//! ```
//!
//! So 528 totals 6, which has remainder 0, and 43 totals 1. The top bits of each finding make
//! a mask, and the bits of a mask are counted in one step. A `sum8` without its `*` follows
//! eight digits or more, and that stone is left to the parser.

#![allow(unsafe_code)]

use std::{arch::x86_64::*, mem};

use crate::solution::Tally;

/// Marks a separator, and then any sum that has reached back to one.
const TOP: u8 = 0x80;
const SEPARATORS: __m256i = table([TOP; 16]);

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

/// Each holds for the bytes in which it has `TOP` set.
struct Findings {
    is_plain: __m256i,
    follows_at_most_7_digits: __m256i,
    ends_stone: __m256i,
    ends_one: __m256i,
    ends_two: __m256i,
}

/// The sums of the 32 bytes before, for the stones that cross from one vector to the next.
struct Earlier {
    own: __m256i,
    sum2: __m256i,
    sum4: __m256i,
}

/// Takes whole blocks of commas, spaces and stones of up to 7 digits, the last up to a `]`.
///
/// # Safety
/// The processor must have AVX2 and POPCNT.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn scan(text: &[u8], tally: &mut Tally) -> usize {
    let mut earlier = Earlier { own: SEPARATORS, sum2: SEPARATORS, sum4: SEPARATORS };
    let mut length = 0;
    for block in text.chunks_exact(64) {
        // SAFETY: the block is as long as two vectors, and the read takes any alignment.
        let [low, high] = block.as_ptr().cast::<[__m256i; 2]>().read_unaligned();
        let low = examine(low, &mut earlier);
        let high = examine(high, &mut earlier);
        let mut add_stones = |taken: u64| {
            let count = |low, high| u64::from((mask(low, high) & taken).count_ones());
            let stones = count(low.ends_stone, high.ends_stone);
            let ones = count(low.ends_one, high.ends_one);
            let twos = count(low.ends_two, high.ends_two);
            *tally = [tally[0] + stones - ones - twos, tally[1] + ones, tally[2] + twos];
        };

        let not_plain = !mask(low.is_plain, high.is_plain);
        let too_long = !mask(low.follows_at_most_7_digits, high.follows_at_most_7_digits);
        let stop = not_plain.trailing_zeros() as usize;
        let up_to_stop = not_plain ^ not_plain.wrapping_sub(1);
        if not_plain != 0 && block[stop] == b']' && too_long & up_to_stop == 0 {
            add_stones(up_to_stop);
            return length + stop;
        } else if not_plain != 0 || too_long != 0 {
            break;
        }
        add_stones(u64::MAX);
        length += block.len();
    }
    // The last block taken may have ended inside a stone, which is not counted.
    let unfinished = text[..length].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    length - unfinished
}

/// # Safety
/// The processor must have AVX2.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn examine(bytes: __m256i, earlier: &mut Earlier) -> Findings {
    // A shift stays within each half of a vector, so it needs the halves before them.
    let halves_before = |previous, now| _mm256_permute2x128_si256::<0x21>(previous, now);
    // Doubles the reach of each sum without TOP. A wrapping add compiles to a step more.
    let extend = |sums, behind| _mm256_blendv_epi8(_mm256_adds_epu8(sums, behind), sums, sums);

    let index = _mm256_max_epu8(bytes, table([b'+'; 16]));
    let is_plain = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(PLAIN, index), bytes);
    let own = _mm256_shuffle_epi8(REMAINDER, index);

    // `alignr::<16 - N>` gives each byte the one that stands N before it.
    let sum1 = _mm256_alignr_epi8::<15>(own, halves_before(earlier.own, own));
    let sum2 = extend(sum1, _mm256_alignr_epi8::<14>(own, halves_before(earlier.own, own)));
    let sum4 = extend(sum2, _mm256_alignr_epi8::<14>(sum2, halves_before(earlier.sum2, sum2)));
    let sum8 = extend(sum4, _mm256_alignr_epi8::<12>(sum4, halves_before(earlier.sum4, sum4)));
    *earlier = Earlier { own, sum2, sum4 };

    let ends_stone = _mm256_andnot_si256(sum1, own);
    // Clears TOP where a stone ends. A shuffle gives 0 wherever it stays set.
    let totals = _mm256_xor_si256(sum8, ends_stone);
    Findings {
        is_plain,
        follows_at_most_7_digits: sum8,
        ends_stone,
        ends_one: _mm256_shuffle_epi8(IS_ONE, totals),
        ends_two: _mm256_shuffle_epi8(IS_TWO, totals),
    }
}

/// The top bits of a block's 64 bytes, the first byte's lowest.
///
/// # Safety
/// The processor must have AVX2.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn mask(low: __m256i, high: __m256i) -> u64 {
    let top_bits = |vector| u64::from(_mm256_movemask_epi8(vector) as u32);
    top_bits(low) | top_bits(high) << 32
}
