//! Hides what could be a secret in the lines of a user's file.
//!
//! A word is shown only if it looks like an ordinary one and nothing before it, on its line or in
//! the key or heading above, speaks of credentials. A URL is hidden, and so is the argument of a
//! flag such as `-p`. In a file of settings such as `.env.example`, no value is shown at all.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use bstr::ByteSlice;
use regex::bytes::Regex;

use super::known::{KNOWN, Known};
use crate::edit::marker::CommentStyle;

const HIDDEN: &[u8] = b"***";
const LONGEST_PLAIN_WORD: usize = 48;
/// `py311-e2e` is a name, but `a1-b2-c3` may be a code.
const MOST_PARTS_WITH_DIGITS: usize = 2;
/// How far before a flag its program is looked for. This keeps a huge line cheap.
const LONGEST_COMMAND: usize = 200;

#[expect(clippy::expect_used, reason = "the patterns are constants, and the tests use each")]
fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

static WORD: LazyLock<Regex> = LazyLock::new(|| regex(r#"(?-u)[^\s"'`,:=\[\]{}]+"#));

/// Words, short numbers and versions, joined as in names and paths.
static PLAIN: LazyLock<Regex> = LazyLock::new(|| {
    let Known { acronyms, ports, exact_names, numbered_names, other_names, .. } = &*KNOWN;
    let acronym = format!("({acronyms})");
    let hump = "([A-Z][a-z]{2,14}|By|If|In|No|Of|On|To)";
    let word = format!(
        r"(\p{{Lu}}?[\p{{Ll}}\p{{Lo}}]{{1,14}}|{acronym}){hump}*({acronym}s?)? | [A-Z]{{1,12}}
        | {acronym}s"
    );
    // Four digits may be a PIN, so only years, round numbers and well-known ports pass.
    let number = format!(
        "v?[0-9]{{1,3}} | [0-9]{{1,3}}(ms|[dhmsx]|[GKM]i?B?) | 20[0-9]{{2}} | [1-9][0-9]00 | {ports}"
    );
    // `sha256` has the same shape as `abc123`, so all but the shortest names are listed.
    let with_digits = format!(
        "[A-Za-z][0-9]{{1,2}} | [a-z][0-9]{{1,2}}[a-z] | {exact_names}
        | (?i-u: ({numbered_names})[0-9]{{1,2}} | {other_names})"
    );
    let part = format!("({word}|{number}|{with_digits})");
    // Elsewhere `@` and `+` are signs of an address or a password.
    let suffix = r"@(v[0-9]{1,3}|[0-9]{1,3}\.[0-9]{1,3}|latest|main|master|nightly|stable|version)
        | \.[0-9]{1,3}\+[0-9]{1,3}";
    let (joiner, signs) = (r"[-_./*\\()<>–—]+", r"[\p{P}\p{S}]*");
    regex(&format!("(?x) ^ {signs} ({part} ({joiner}{part}|{suffix})* {signs})? $"))
});

/// A word that speaks of credentials, or `ordinary` text that merely contains such a word.
static CUE: LazyLock<Regex> = LazyLock::new(|| {
    let ordinary_words = &KNOWN.ordinary_words;
    regex(&format!(
        r#"(?xi-u) (?<ordinary> {ordinary_words}
            | private"?:\s*(?:true|false)\b | (?-i: \$\{{?PWD\b | \$\(pwd\) ) )
        | pass(?:w|phr|code) | pwd | secret | token | keys?(?:\b|_) | auth(?:[^o]|oriz|$)
        | cred(?:s|ential) | bearer | private | cookie | salt | login | webhook
        | (?:\b|_)(?:pw|pin|pat|dsn|otp)\b | _pass\b
        | (?:pass|session|value|env|environment|variables|headers)["']?\s*[:=\]{{]"#,
    ))
});

static URL: LazyLock<Regex> = LazyLock::new(|| regex(r"(?-u)://\S*"));

/// A flag that may take a user or a password, with the space or quote before it. Joined flags such
/// as `-su` count only before `name:`, since most are harmless, as in `pacman -Syu`.
static FLAG: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"(?xi-u) (?: ^ | [\s"'] )
        (?: ( --?(?:user|pass)[\w-]* | --[\w-]+-(?:user|pass)\b | -[pu] )
          | ( -[a-z]{1,6}u ) [\s"',]+ [^\s:]*: )"#,
    )
});

/// One argument of a shell command. A quote that is not closed runs to the end of the line.
static ARGUMENT: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"(?x-u) ^ (?: `[^`]*` )?
        (?: "(?:\\.|[^"\\])*"? | '[^']*'? | \$\([^)]*\)? | \$\{\{[^}]*\}? | \\. | [^\s"'\\] )*"#,
    )
});

/// The start of a command in which a [`FLAG`] that comes next takes no credential.
static HARMLESS_COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    let Known { launchers, without_password, wrappers, .. } = &*KNOWN;
    // Only options and paths may follow, since `--` or a word of prose can lead to another command.
    let options = r"(?: \s+ --?\w\S* (?:\s+ [^\s\#-]\S*)? | \s+ [\w-]*[./]\S* )*";
    regex(&format!(
        r"(?x-u) ^ \s* (?: [-*$>\#] \s+ )* (?: (?: {launchers} ) \s+ )*
        (?: (?: {without_password} ) {options} | {wrappers} ) \s* $",
    ))
});

/// The name that a line gives a value to.
static KEY: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"(?-u)^[\s\-\#{\["']*(?:export\s+)?([A-Za-z_][\w.-]*)["']?\s*(:(?:\s|$|["\[{])|=[^=]|\]$)"#,
    )
});

static SETTINGS_FILE: LazyLock<Regex> = LazyLock::new(|| {
    let extensions = &KNOWN.settings_extensions;
    regex(&format!(r"(?xi-u)(^|[/._-])env|secret|credential|passw|(rc|\.({extensions}))$"))
});

static RULES_FILE: LazyLock<Regex> =
    LazyLock::new(|| regex(&format!("(?x)(^|/)(?:{})$", KNOWN.prose_files)));

pub(super) struct Mask<'a> {
    style: CommentStyle,
    lines: &'a [&'a [u8]],
    /// For each line, whether it stands under a key or heading that speaks of credentials.
    is_guarded: Vec<bool>,
    /// A merge may lay the user's values out anew, and a diff may show a line as moved.
    removed_words: HashSet<&'a [u8]>,
    removed_lines: HashMap<&'a [u8], usize>,
}

impl<'a> Mask<'a> {
    /// `above` is the part of the old file before `lines`; `removed` are indexes into `lines`.
    pub(super) fn new(
        path: &str,
        above: &[u8],
        lines: &'a [&'a [u8]],
        removed: impl Iterator<Item = usize>,
    ) -> Self {
        let style = CommentStyle::of(path).unwrap_or(CommentStyle::Slashes);
        let is_settings = SETTINGS_FILE.is_match(path.as_bytes());
        let is_prose = style.is_markdown() || RULES_FILE.is_match(path.as_bytes());
        let mut scope = SecretScope { is_prose, open: None };
        // No scope opens before the first cue or flag.
        let cues = [&CUE, &FLAG].into_iter().filter_map(|cue| cue.find(above));
        let first = cues.map(|cue| cue.start()).min().unwrap_or(above.len());
        for line in above[above[..first].rfind_byte(b'\n').unwrap_or(0)..].lines() {
            scope.guards(line);
        }
        let is_guarded = lines.iter().map(|line| is_settings || scope.guards(line)).collect();
        let (removed_words, removed_lines) = Default::default();
        let mut mask = Self { style, lines, is_guarded, removed_words, removed_lines };
        for index in removed {
            let line = lines[index];
            mask.removed_lines.insert(line, index);
            if !style.is_markdown() {
                let hidden = mask.words(index).filter(|(_, is_hidden)| *is_hidden);
                let hidden: Vec<_> = hidden.map(|(word, _)| &line[word]).collect();
                mask.removed_words.extend(hidden);
            }
        }
        mask
    }

    /// The words of a text.
    pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
        WORD.find_iter(text.as_bytes()).filter_map(|word| text.get(word.range()))
    }

    pub(super) fn old_line(&self, index: usize) -> Vec<u8> {
        hide(self.lines[index], self.words(index))
    }

    pub(super) fn new_line(&self, line: &[u8]) -> Vec<u8> {
        if let Some(index) = self.removed_lines.get(line) {
            return self.old_line(*index);
        }
        let words = WORD.find_iter(line);
        hide(line, words.map(|word| (word.range(), self.removed_words.contains(word.as_bytes()))))
    }

    /// The words of an old line, and whether each is hidden.
    pub(super) fn words(&self, index: usize) -> impl Iterator<Item = (Range<usize>, bool)> {
        let line = self.lines[index];
        let is_marker = self.style.read_line(line).is_some();
        let key_end = KEY.captures(line).and_then(|key| key.get(1)).map_or(0, |key| key.end());
        let hidden_from = if self.is_guarded[index] { Some(0) } else { first_cue(line) };
        let urls: Vec<_> = URL.find_iter(line).map(|url| url.range()).collect();
        let arguments = FlagArguments::of(line).spans;
        WORD.find_iter(line).map(move |word| {
            let follows_cue =
                word.end() > key_end && hidden_from.is_some_and(|from| word.end() > from);
            let is_secret = follows_cue
                || overlaps(&urls, word.range())
                || overlaps(&arguments, word.range())
                || !is_plain(word.as_bytes());
            let is_bullet = word.len() == 1 && line[..word.start()].trim_ascii().is_empty();
            (word.range(), is_secret && !is_marker && !is_bullet)
        })
    }
}

fn is_plain(word: &[u8]) -> bool {
    let is_letter_and_digit =
        |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    word.len() <= LONGEST_PLAIN_WORD
        && word.windows(2).filter(is_letter_and_digit).count() <= MOST_PARTS_WITH_DIGITS
        && PLAIN.is_match(word)
}

/// Where the line first speaks of credentials.
fn first_cue(line: &[u8]) -> Option<usize> {
    let cue = CUE.captures_iter(line).find(|cue| cue.name("ordinary").is_none())?;
    Some(cue.get(0)?.start())
}

/// Whether `word` overlaps any of `spans`, which are in order.
fn overlaps(spans: &[Range<usize>], word: Range<usize>) -> bool {
    let next = spans.partition_point(|span| span.end <= word.start);
    spans.get(next).is_some_and(|span| span.start < word.end)
}

/// The arguments on one line that may be a user or a password.
#[derive(Default)]
struct FlagArguments {
    spans: Vec<Range<usize>>,
    /// An argument starts or goes on in the lines below.
    is_unfinished: bool,
}

impl FlagArguments {
    fn of(line: &[u8]) -> Self {
        let mut found = Self::default();
        for flag in FLAG.captures_iter(line).filter_map(|flag| flag.get(1).or(flag.get(2))) {
            let is_in_argument = found.spans.last().is_some_and(|last| flag.end() < last.end);
            if !is_in_argument && !is_harmless_after(&line[..flag.start()]) {
                found.add(line, flag.range());
            }
        }
        found
    }

    fn add(&mut self, line: &[u8], flag: Range<usize>) {
        let name = &line[flag.clone()];
        // In `-passion` the password may be `assion`, and in `-passin x` it is `x`.
        if name.len() > 2 && !name.starts_with(b"--") {
            self.spans.push(flag.clone());
        }
        let mut rest = &line[flag.end..];
        // In `["-p", "x"]` the flag has quotes of its own.
        if let Some(quote @ (b'"' | b'\'')) = line[..flag.start].last() {
            rest = rest.strip_prefix(&[*quote]).unwrap_or(rest);
        }
        let rest = rest.trim_start_with(|c| c.is_ascii_whitespace() || ",:=".contains(c));
        let start = line.len() - rest.len();
        let length = ARGUMENT.find(rest).map_or(0, |argument| argument.len());
        let has_open_quote =
            matches!(rest, [quote @ (b'"' | b'\''), after @ ..] if !after.contains(quote));
        let is_continued = rest[length..].starts_with(b"\\");
        let is_missing = rest.is_empty() || rest.starts_with(b"# ");
        self.is_unfinished |= has_open_quote || is_continued || is_missing;
        self.spans.push(start..start + length);
    }
}

/// Whether a flag that follows `before` belongs to a program in which it means something else.
fn is_harmless_after(before: &[u8]) -> bool {
    let near = &before[before.len().saturating_sub(LONGEST_COMMAND)..];
    let after_sign = near.rfind_byteset(b";&|()`\"'").map(|sign| sign + 1);
    let after_key = near.rfind(": ").map(|colon| colon + 1);
    let (lead, command) = near.split_at(after_sign.max(after_key).unwrap_or(0));
    let starts_command = match lead.last() {
        None => near.len() == before.len(),
        Some(b')') => false,
        // A quote with a space after it closes an argument of some earlier program.
        Some(b'`' | b'"' | b'\'') => !command.first().is_some_and(u8::is_ascii_whitespace),
        Some(_) => true,
    };
    starts_command && HARMLESS_COMMAND.is_match(command)
}

/// Puts one placeholder for each run of hidden words, so that not even their shape shows.
fn hide(line: &[u8], words: impl Iterator<Item = (Range<usize>, bool)>) -> Vec<u8> {
    let (mut shown, mut taken, mut is_in_run) = (Vec::new(), 0, false);
    for (word, is_hidden) in words {
        if is_hidden {
            if !is_in_run {
                shown.extend([&line[taken..word.start], HIDDEN].concat());
            }
            taken = word.end;
        }
        is_in_run = is_hidden;
    }
    shown.extend(&line[taken..]);
    shown
}

/// Follows which lines belong to one that speaks of credentials.
struct SecretScope {
    is_prose: bool,
    /// That line's indentation, and whether it is a list item with keys of its own.
    open: Option<(usize, bool)>,
}

impl SecretScope {
    fn guards(&mut self, line: &[u8]) -> bool {
        let text = line.trim_ascii();
        let indent = line.len() - line.trim_ascii_start().len();
        let (has_hash, is_item) = (text.starts_with(b"#"), text.starts_with(b"- "));
        self.open.take_if(|(open, is_entry)| match self.is_prose {
            true => has_hash,
            false if text.is_empty() || has_hash || indent > *open => false,
            false => indent < *open || if is_item { *is_entry } else { starts_topic(text) },
        });
        let is_guarded = self.open.is_some();
        // A sentence or a comment speaks for the lines below only if it ends in a colon or goes on.
        // So does the head of a table.
        let leads_on = matches!(text.trim_end_with(|c| c == '*').last(), Some(b':' | b'\\' | b'|'));
        let is_remark = self.is_prose != has_hash && !leads_on;
        let speaks_for_next = || first_cue(line).is_some() || FlagArguments::of(line).is_unfinished;
        if !is_guarded && !is_remark && speaks_for_next() {
            self.open = Some((indent, is_item && starts_topic(text)));
        }
        is_guarded
    }
}

/// Whether the line is a `[section]` or a `key:`.
fn starts_topic(text: &[u8]) -> bool {
    let separator = KEY.captures(text).and_then(|key| key.get(2));
    separator.is_some_and(|separator| !separator.as_bytes().starts_with(b"="))
}
