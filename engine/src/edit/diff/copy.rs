//! A copy of a user's file with the words that a diff would hide replaced, and its syntax kept.

use std::collections::HashMap;

use bstr::ByteSlice;

use super::mask::Mask;
use crate::syntax::text;

/// Around a word these are syntax, such as an anchor, a variable, a comment or an escaped quote.
const LEADING: &str = "&*!$#/<(-\\|>.";
const TRAILING: &str = "\\)>;/*|-.@<";
/// These divide a word into parts that are replaced one by one, as in a path or a tag.
const SEPARATORS: &str = "/@<>";
const LITERALS: [&str; 3] = ["true", "false", "null"];

/// Gives each hidden word a number, so that what was equal stays equal and keys stay distinct.
#[derive(Debug, Default)]
pub struct Placeholders {
    numbers: HashMap<Vec<u8>, usize>,
    /// In lower case, longest first.
    public: Vec<String>,
}

impl Placeholders {
    /// `public` are texts that are no secret. Of a hidden word that holds one, that part is kept.
    pub fn keeping<'a>(public: impl IntoIterator<Item = &'a str>) -> Self {
        let words = public.into_iter().flat_map(Mask::split);
        let words =
            words.flat_map(|it| it.split(|c| SEPARATORS.contains(c))).map(str::to_lowercase);
        let mut public: Vec<_> = words.filter(|word| word.len() > 3).collect();
        public.sort_by_key(|word| std::cmp::Reverse(word.len()));
        Self { public, ..Self::default() }
    }

    pub fn mask(&mut self, path: &str, file: &[u8]) -> Vec<u8> {
        let (bom, file) = text::split_bom(file);
        let lines: Vec<&[u8]> = file.lines().collect();
        let mask = Mask::new(path, b"", &lines, std::iter::empty());
        let mut copy = bom.to_vec();
        for (index, line) in file.lines_with_terminator().enumerate() {
            let mut taken = 0;
            for (word, _) in mask.words(index).filter(|(_, is_hidden)| *is_hidden) {
                copy.extend(&line[taken..word.start]);
                taken = word.end;
                match is_reference(&line[..word.start], &line[word.clone()]) {
                    true => copy.extend(&line[word]),
                    false => {
                        let parts =
                            line[word].split_inclusive(|it| SEPARATORS.contains(char::from(*it)));
                        copy.extend(parts.flat_map(|part| self.replace(part)));
                    }
                }
            }
            copy.extend(&line[taken..]);
        }
        copy
    }

    fn replace(&mut self, word: &[u8]) -> Vec<u8> {
        let rest = word.trim_start_with(|c| LEADING.contains(c));
        let core = rest.trim_end_with(|c| TRAILING.contains(c));
        let text = core.to_str_lossy();
        if core.len() <= 1 && !core.iter().any(u8::is_ascii_alphanumeric)
            || LITERALS.contains(&&*text)
        {
            return word.to_vec();
        }
        let next = self.numbers.len() + 1;
        let number = *self.numbers.entry(core.to_vec()).or_insert(next);
        let lower = core.to_ascii_lowercase();
        let public = self.public.iter().find_map(|it| Some((lower.find(it)?, it.len())));
        let placeholder = match public {
            Some((_, length)) if length == core.len() => return word.to_vec(),
            Some((at, length)) => format!("{}-masked{number}", core[at..at + length].as_bstr()),
            None if core[0].is_ascii_digit() && text.parse::<f64>().is_ok() => number.to_string(),
            None => format!("masked{number}"),
        };
        // A backslash before the placeholder would start an escape that does not exist.
        let lead = word[..word.len() - rest.len()].trim_end_with(|c| c == '\\');
        [lead, placeholder.as_bytes(), &rest[core.len()..]].concat()
    }
}

/// Whether the word only names a value, as in `${{ secrets.TOKEN }}`.
fn is_reference(before: &[u8], word: &[u8]) -> bool {
    let is_name = |it: &u8| it.is_ascii_alphabetic() || b"._-".contains(it);
    before.trim_ascii_end().ends_with(b"${{") && word.contains(&b'.') && word.iter().all(is_name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn masked(path: &str, file: &str) -> String {
        let copy = Placeholders::keeping(["tracker.example"]).mask(path, file.as_bytes());
        String::from_utf8(copy).unwrap()
    }

    #[test]
    fn secrets_go_and_the_syntax_stays() {
        assert_eq!(
            masked("a.yml", "env:\r\n  A: s3cr3t9\r\n  B: |\r\n    s3cr3t9\r\nrun: [make]\r\n"),
            "env:\r\n  A: masked1\r\n  B: |\r\n    masked1\r\nrun: [make]\r\n"
        );
        assert_eq!(
            masked("a.json", r#"{"token": "a\"b", "pin": 4711, "on": true}"#),
            r#"{"token": "masked1\"masked2", "masked3": 4, "masked5": true}"#
        );
    }

    #[test]
    fn tags_and_references_stay_whole() {
        assert_eq!(masked("a.xml", "<token>x9y8z7</token>"), "<masked1>masked2</masked1>");
        let reference = "env:\n  A: ${{ secrets.TOKEN }}\n";
        assert_eq!(masked("a.yml", reference), reference);
    }

    #[test]
    fn a_password_of_ordinary_words_goes_where_it_is_labelled() {
        for file in
            ["ENV DB_PASS sunshine\n", "| user | password |\n|---|---|\n| bob | sunshine |\n"]
        {
            assert!(!masked("README.md", file).contains("sunshine"), "{file}");
        }
    }

    #[test]
    fn a_dotted_key_keeps_its_dots() {
        assert_eq!(masked("a.toml", "[env.'cfg(a9b8c7)'.x9y8z7]\n"), "[env.'masked1)'.masked2]\n");
    }

    #[test]
    fn what_a_signal_looks_for_is_kept_and_the_rest_of_its_word_is_not() {
        assert_eq!(
            masked("README.md", "See https://tracker.example/acme/x9Q2w7\n"),
            "See https://tracker.example/masked2/masked3\n"
        );
    }
}
