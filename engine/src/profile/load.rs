//! From a file's bytes to a profile, or to a located error.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;

use super::{FileKind, Profile, ProfileFile, Selector, Shape, Type};
use crate::diagnostic::limits::{self, PROFILE_BYTES};
use crate::diagnostic::source::{Location, Source};
use crate::diagnostic::{Diagnostic, Error, Problem, Result, suggest};
use crate::path::RepoPath;
use crate::syntax::{self, YamlPlaces};

/// Named shapes that stand for one another with no key or item between them.
const LONGEST_CHAIN: usize = 6;

crate::problems! {
    enum ProfileProblem {
        Malformed { reason: String } => Invalid "profile-invalid",
            "this profile cannot be read: {reason}",
            "correct it; `shipctl adapter schema profile` lists the keys";
        UnknownShape { name: String, guess: String } => Invalid "profile-invalid",
            "there is no shape called `{name}`",
            "{guess}a name is a type, such as `text`, or a key of `shapes`";
        Circle { name: String } => Invalid "profile-invalid",
            "the shape `{name}` stands for itself, or for a chain of more than {LONGEST_CHAIN} others",
            "a shape may refer to itself only under `keys`, `values` or `items`";
        UnknownKey { key: String, meant: String } => Invalid "profile-invalid",
            "a selector names `{key}`, which is no key of this profile's shapes, so it would select nothing",
            "write `{meant}`, or add the key to the shape";
        SamplePath { path: String } => Invalid "profile-invalid",
            "`{path}` is not a path inside a repo",
            "give it from the repo's root, with `/` between names and no `..`";
        NoCommand { name: String } => Invalid "profile-invalid",
            "the validator `{name}` has no command",
            "give the program and its arguments as a list";
    }
}

/// Whether the file is meant to be a profile. Folders called `profiles` hold many other things.
pub(super) fn is_profile(file: &str, bytes: &[u8]) -> bool {
    // Without the NULs, one that was saved as UTF-16 is recognised, and so gets its error.
    let text = String::from_utf8_lossy(bytes).replace(['\0', '\u{fffd}', '\u{feff}'], "");
    let value_of = |key: &str| text.split(['\n', '\r']).find_map(|line| line.strip_prefix(key));
    let kind = value_of("kind:").and_then(|value| value.split('#').next()).unwrap_or_default();
    let says_so = kind.trim().trim_matches(['"', '\'']) == "profile";
    // One whose `kind` is missing or mistyped gets an error, and is not passed over.
    let looks_so = value_of("title:").and(value_of("files:")).is_some() && text.contains("paths:");
    syntax::Format::of(file) == Some(syntax::Format::Yaml) && (says_so || looks_so)
}

impl Profile {
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self> {
        let start = || Source::new(file, "").at(0..0);
        limits::check_size("this profile", bytes.len(), PROFILE_BYTES)
            .map_err(|it| it.at(start()))?;
        let text = str::from_utf8(bytes).map_err(|_| {
            ProfileProblem::Malformed { reason: "it is not UTF-8".to_owned() }.at(start())
        })?;
        let source = Source::new(file, text);
        let raw = syntax::from_yaml(source.text()).map_err(|error| {
            let place = source.at_line(error.line.unwrap_or(1));
            ProfileProblem::Malformed { reason: error.message }.at(place)
        })?;
        let profile = Self::new(source, raw);
        profile.check().map(|()| profile)
    }

    /// For the built-in ones, which a test has checked. It takes a quarter of the time.
    pub(super) fn parse_trusted(file: &str, bytes: &[u8]) -> Result<Self> {
        let source = Source::new(file, &String::from_utf8_lossy(bytes));
        match super::regex::unchecked(|| serde_yaml::from_str(source.text())) {
            Ok(raw) => Ok(Self::new(source, raw)),
            Err(_) => Self::parse(file, bytes),
        }
    }

    pub(super) fn name_of(file: &str) -> Cow<'_, str> {
        Path::new(file).file_stem().unwrap_or_default().to_string_lossy()
    }

    fn new(source: Source, raw: ProfileFile) -> Self {
        let name = Self::name_of(source.name());
        let ProfileFile { title, general, remotes, ci, formatter, files, shapes, .. } = raw;
        let (name, is_general) = (name.into_owned(), general);
        Self { name, source, title, is_general, remotes, ci, formatter, files, shapes }
    }

    fn all_shapes(&self) -> impl Iterator<Item = &Shape> {
        self.files.iter().filter_map(|kind| kind.shape.as_ref()).chain(self.shapes.values())
    }

    fn check(&self) -> Result<()> {
        let mut problems = Vec::new();
        for name in self.all_shapes().flat_map(|shape| shape.names(true)) {
            if !self.shapes.contains_key(name) {
                let known = Type::names()
                    .map(|it| -> &str { it })
                    .chain(self.shapes.keys().map(String::as_str));
                let guess = suggest::did_you_mean(name, known);
                let problem = ProfileProblem::UnknownShape { name: name.to_owned(), guess };
                problems.push(problem.at(self.at_word(name)));
            }
        }
        if let Some(name) = self.shapes.keys().find(|name| self.starts_long_chain(name)) {
            let place = YamlPlaces::new(&self.source).get("shapes").get(name).key();
            problems.push(ProfileProblem::Circle { name: name.clone() }.at(place));
        }
        problems.extend(self.mistyped_selectors());
        for kind in &self.files {
            let paths = kind.samples.iter().flat_map(|it| it.with.keys().chain(&it.at));
            for path in paths.filter(|path| RepoPath::new(path).is_err()) {
                problems
                    .push(ProfileProblem::SamplePath { path: path.clone() }.at(self.at_word(path)));
            }
            for name in kind.validators.iter().filter(|it| it.command.is_empty()).map(|it| &it.name)
            {
                problems
                    .push(ProfileProblem::NoCommand { name: name.clone() }.at(self.at_word(name)));
            }
        }
        problems.dedup();
        Error::check(problems)
    }

    /// Such a selector would switch a check off in silence. A shape need not list every key, so only a
    /// near miss counts, and a path that has dots for slashes.
    fn mistyped_selectors(&self) -> Vec<Diagnostic> {
        let known: BTreeSet<&str> = self.all_shapes().flat_map(Shape::keys).collect();
        let keys = self.files.iter().flat_map(FileKind::selectors).flat_map(Selector::keys);
        let mistyped = keys
            .filter(|key| !known.contains(key) && !key.starts_with(['!', '{']))
            .filter_map(|key| {
                let meant = match key.split_once('.') {
                    Some((first, _)) => known.contains(first).then(|| key.replace('.', "/"))?,
                    None => suggest::near_miss(key, known.iter().copied())?.to_owned(),
                };
                Some(ProfileProblem::UnknownKey { key: key.to_owned(), meant }.at(self.at_key(key)))
            });
        mistyped.collect()
    }

    fn starts_long_chain(&self, name: &str) -> bool {
        let mut names = vec![name];
        for _ in 0..=LONGEST_CHAIN {
            let shapes = names.iter().filter_map(|name| self.shapes.get(*name));
            names = shapes.flat_map(|shape: &Shape| shape.names(false)).collect();
            names.sort_unstable();
            names.dedup();
        }
        !names.is_empty()
    }

    /// Where `key` first stands in a selector of several keys, or else as a word.
    fn at_key(&self, key: &str) -> Location {
        let text = self.source.text();
        let is_in_path = |start: &usize| {
            let (before, after) = (&text[..*start], &text[start + key.len()..]);
            (before.ends_with('/') || after.starts_with('/'))
                && !before.ends_with(char::is_alphanumeric)
                && !after.starts_with(char::is_alphanumeric)
        };
        let start = text.match_indices(key).map(|(start, _)| start).find(is_in_path);
        start.map_or_else(|| self.at_word(key), |start| self.source.at(start..start + key.len()))
    }

    /// Where `word` first stands as a value, or else anywhere.
    fn at_word(&self, word: &str) -> Location {
        let text = self.source.text();
        let is_value = |start: &usize| {
            let (before, after) = (text[..*start].trim_end(), &text[start + word.len()..]);
            before.ends_with([':', '[', ',', '-']) && after.starts_with(['\n', ',', ']', '}'])
        };
        let mut starts = text.match_indices(word).map(|(start, _)| start);
        let start = starts.clone().find(is_value).or(starts.next()).unwrap_or(0);
        self.source.at(start..start + word.len())
    }
}
