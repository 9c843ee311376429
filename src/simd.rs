//! The vector path: tallies a plain list 32 bytes at a time, or declines it.
//!
//! No value is ever built. Each byte becomes its digit's remainder, and three
//! shift-and-add steps total each number in its last digit.

#![allow(unsafe_code)]

use crate::solution::Tally;

/// If `text` starts with a plain line, its tally and its length with the line end.
/// Plain is `[`, then commas, spaces and numbers of up to 7 digits, then `]` and LF or CRLF.
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn plain_line(text: &[u8]) -> Option<(Tally, usize)> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: the processor has both features.
        let (tally, stop) = unsafe { avx2::scan(text.strip_prefix(b"[")?) }?;
        return match text[1 + stop..] {
            [b']', b'\n', ..] => Some((tally, stop + 3)),
            [b']', b'\r', b'\n', ..] => Some((tally, stop + 4)),
            _ => None,
        };
    }
    None
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::{arch::x86_64::*, mem};

    use super::Tally;

    const WIDTH: usize = 32;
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

    /// Finds the first byte that is not a digit, comma or space. Returns the tally before
    /// it, which holds if that byte is `]`, and its index. Declines a number of 8 digits.
    ///
    /// # Safety
    /// The processor must have AVX2 and POPCNT.
    #[target_feature(enable = "avx2,popcnt")]
    pub unsafe fn scan(text: &[u8]) -> Option<(Tally, usize)> {
        let top_bits = |vector| _mm256_movemask_epi8(vector) as u32;
        let plus = _mm256_set1_epi8(b'+' as i8);
        let look_up = |table, bytes| _mm256_shuffle_epi8(table, _mm256_max_epu8(bytes, plus));

        let (mut numbers, mut ones, mut twos) = (0, 0, 0);
        let mut earlier = [_mm256_set1_epi8(TOP as i8); 3];
        let mut rest = text;
        loop {
            let mut padded;
            let window = if rest.len() > WIDTH {
                rest
            } else {
                padded = [0; WIDTH + 1]; // The zeros behind the text stop the scan.
                padded[..rest.len()].copy_from_slice(rest);
                &padded
            };
            // SAFETY: `window` is longer than a vector, and loadu takes any alignment.
            let bytes = _mm256_loadu_si256(window.as_ptr().cast());
            let following = _mm256_loadu_si256(window[1..].as_ptr().cast());

            let stops = !top_bits(_mm256_cmpeq_epi8(look_up(PLAIN, bytes), bytes));
            let before_stop = !stops & stops.wrapping_sub(1);

            // sumN adds up to N bytes that end here, going no further back than a separator.
            let sum1 = look_up(REMAINDER, bytes);
            let sum2 = extend::<15>(sum1, earlier[0]);
            let sum4 = extend::<14>(sum2, earlier[1]);
            let sum8 = extend::<12>(sum4, earlier[2]);
            earlier = [sum1, sum2, sum4];
            if !top_bits(sum8) & before_stop != 0 {
                return None;
            }

            let is_last_digit = _mm256_andnot_si256(sum1, look_up(REMAINDER, following));
            // Clears TOP in last digits alone. A shuffle gives 0 wherever it stays set.
            let totals = _mm256_xor_si256(sum8, is_last_digit);
            let count = |marks| u64::from((top_bits(marks) & before_stop).count_ones());
            numbers += count(is_last_digit);
            ones += count(_mm256_shuffle_epi8(IS_ONE, totals));
            twos += count(_mm256_shuffle_epi8(IS_TWO, totals));

            if stops != 0 {
                let stop = text.len() - rest.len() + stops.trailing_zeros() as usize;
                return Some(([numbers - ones - twos, ones, twos], stop));
            }
            rest = &rest[WIDTH..];
        }
    }

    /// Adds to each sum without `TOP` the one `16 - ALIGN` bytes back, doubling its reach.
    ///
    /// # Safety
    /// The processor must have AVX2.
    #[target_feature(enable = "avx2")]
    unsafe fn extend<const ALIGN: i32>(sums: __m256i, earlier: __m256i) -> __m256i {
        let half_back = _mm256_permute2x128_si256::<0x21>(earlier, sums);
        let behind = _mm256_alignr_epi8::<ALIGN>(sums, half_back);
        _mm256_blendv_epi8(_mm256_add_epi8(sums, behind), sums, sums)
    }
}
