//! Bytes that are mostly UTF-8, taken as characters.

use std::{iter, str};

const MAX_QUOTED_CHARACTERS: usize = 40;

/// The bytes of each character. A byte that is not valid UTF-8 counts as one.
pub fn characters(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || {
        let width = text.first()?.leading_ones() as usize;
        let is_wide = width > 1 && text.get(..width).is_some_and(|c| str::from_utf8(c).is_ok());
        let character;
        (character, text) = text.split_at(if is_wide { width } else { 1 });
        Some(character)
    })
}

/// The start of `text`, in quotes and in printable ASCII, so it cannot drive a terminal.
pub fn quote(text: &[u8]) -> String {
    let mut rest = characters(text);
    let shown: String = rest.by_ref().take(MAX_QUOTED_CHARACTERS).map(escape).collect();
    format!("'{shown}'{}", if rest.next().is_some() { "..." } else { "" })
}

fn escape(character: &[u8]) -> String {
    match (character, str::from_utf8(character)) {
        ([b' '..=b'~'], Ok(printable)) => printable.into(),
        ([_, _, ..], Ok(wide)) => wide.escape_unicode().to_string(),
        _ => character.escape_ascii().to_string(),
    }
}
