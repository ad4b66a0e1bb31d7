//! Line endings and byte order marks.

use std::borrow::Cow;

use bstr::ByteSlice;

pub const BOM: &[u8] = b"\xef\xbb\xbf";

/// The BOM, which may be empty, and the rest.
pub fn split_bom(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(if bytes.starts_with(BOM) { BOM.len() } else { 0 })
}

/// The line ending that most of the file's lines have; LF if it has none.
pub(crate) fn line_ending(bytes: &[u8]) -> &'static str {
    let crlf = bytes.find_iter("\r\n").count();
    if crlf * 2 > bytes.find_iter("\n").count() { "\r\n" } else { "\n" }
}

/// The text with no BOM and with LF endings: what two ways of saving it have in common.
pub fn normalize(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (_, text) = split_bom(bytes);
    if text.contains(&b'\r') { text.replace("\r\n", "\n").into() } else { text.into() }
}

/// LF text saved the way `model` is: with its BOM and its line endings.
pub fn saved_like(text: &[u8], model: &[u8]) -> Vec<u8> {
    [split_bom(model).0, &text.replace("\n", line_ending(model))].concat()
}

/// Whether ASCII lines can be added to it, which is not so for binary files and UTF-16.
pub fn is_text(bytes: &[u8]) -> bool {
    !(bytes.contains(&0) || bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_text_follows_the_model() {
        assert_eq!(saved_like(b"a\nb\n", b"\xef\xbb\xbfx\r\ny\r\nz\n"), b"\xef\xbb\xbfa\r\nb\r\n");
        assert_eq!(saved_like(b"a\n", b"x"), b"a\n");
        assert_eq!(&*normalize(b"\xef\xbb\xbfa\r\n"), b"a\n");
    }

    #[test]
    fn utf16_and_binary_are_not_text_but_latin1_is() {
        assert!(!is_text(b"\xff\xfe-N") && !is_text(b"a\0") && is_text(b"caf\xe9"));
    }
}
