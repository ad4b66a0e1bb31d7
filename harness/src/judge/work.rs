//! What there is to judge, and what is found.

use std::sync::Arc;

use shipctl_engine::Diagnostic;
use shipctl_engine::internal::profile::Profile;

use crate::verdict::Property;
use crate::world::tree::{Node, Tree, folders_above};

/// Of one check on one file. More would not be read, and placing each costs a pass over the file.
pub(super) const MOST_FAULTS: usize = 20;

/// A repo at one moment.
pub trait Files {
    /// `None` for anything but a regular file.
    fn read(&self, path: &str) -> Option<Arc<[u8]>>;

    /// Whether anything at all is there.
    fn has(&self, path: &str) -> bool;

    fn is_link(&self, path: &str) -> bool;

    fn is_executable(&self, path: &str) -> bool;

    /// The regular files that are known of.
    fn paths(&self) -> Vec<String>;

    /// Shows `matters` the regular files under `prefix`, which is empty or ends in `/`.
    fn search(&self, prefix: &str, matters: &mut dyn FnMut(&str) -> bool) {
        for path in self.paths().iter().filter(|path| path.starts_with(prefix)) {
            matters(path);
        }
    }
}

impl Files for Tree {
    fn read(&self, path: &str) -> Option<Arc<[u8]>> {
        Some(self.file(path)?.bytes.clone())
    }

    fn has(&self, path: &str) -> bool {
        self.0.contains_key(path) || folders_above(path).any(|folder| self.is_link(folder))
    }

    fn is_link(&self, path: &str) -> bool {
        matches!(self.0.get(path), Some(Node::Link(_)))
    }

    fn is_executable(&self, path: &str) -> bool {
        cfg!(not(unix)) || self.file(path).is_none_or(|file| file.is_executable())
    }

    fn paths(&self) -> Vec<String> {
        let files = self
            .0
            .iter()
            .filter(|(path, node)| node.as_file().is_some() && !path.starts_with("../"));
        files.map(|(path, _)| path.clone()).collect()
    }
}

/// What one adapter did to a repo.
pub struct Work<'a> {
    pub before: &'a dyn Files,
    pub after: &'a dyn Files,
    /// The adapter's.
    pub name: &'a str,
    pub description: &'a str,
    pub outputs: Vec<Output<'a>>,
    /// Every path that it writes under some condition, with the default answers.
    pub possible_paths: Vec<String>,
    /// What the whole stack wrote: each block's path and text.
    pub stack_texts: Vec<(&'a str, &'a str)>,
    pub post_steps: Vec<&'a str>,
    /// The secrets that the stack declares, and those that this adapter cannot do without.
    pub declared_secrets: Vec<&'a str>,
    pub required_secrets: Vec<&'a str>,
}

impl Work<'_> {
    /// As if one adapter had done both.
    pub(crate) fn join(mut self, other: Self) -> Self {
        for output in other.outputs {
            match self.outputs.iter_mut().find(|own| own.path == output.path) {
                Some(own) => own.blocks.extend(output.blocks),
                None => self.outputs.push(output),
            }
        }
        self.possible_paths.extend(other.possible_paths);
        self.post_steps.extend(other.post_steps);
        self.required_secrets.extend(other.required_secrets);
        self
    }
}

/// A file that the adapter wrote or patched.
pub struct Output<'a> {
    pub path: &'a str,
    /// The adapter's texts in it.
    pub blocks: Vec<&'a str>,
    /// None of the user's content is in it.
    pub is_new: bool,
    /// Git ignored its path before.
    pub is_ignored: bool,
}

#[derive(Debug, Clone)]
pub struct Fault {
    pub property: Property,
    /// It has no location yet.
    pub problem: Diagnostic,
    pub spot: Spot,
}

/// Where a fault shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Spot {
    /// A path, and a line counted from 1.
    File(String, Option<usize>),
    /// The bullet that declares this secret.
    Secret(String),
    /// The post step that has this text in it.
    PostStep(String),
}

impl Fault {
    pub(super) fn new(property: Property, problem: impl Into<Diagnostic>, spot: Spot) -> Self {
        Self { property, problem: problem.into(), spot }
    }

    pub(super) fn in_file(property: Property, problem: impl Into<Diagnostic>, path: &str) -> Self {
        Self::new(property, problem, Spot::File(path.to_owned(), None))
    }

    pub(super) fn warning_if(self, is_warning: bool) -> Self {
        if is_warning { Self { problem: self.problem.into_warning(), ..self } } else { self }
    }

    pub(super) fn warning(self) -> Self {
        self.warning_if(true)
    }
}

impl Work<'_> {
    /// Whether another file of the stack names `path`, or takes in its whole folder.
    pub(super) fn is_named_in_files(&self, path: &str) -> bool {
        let mut others = self.stack_texts.iter().filter(|(other, _)| *other != path);
        others.any(|(other, text)| {
            let (folder, _) = split(other);
            let relative = path.strip_prefix(folder).filter(|_| !folder.is_empty());
            names(text, path)
                || relative.is_some_and(|rest| names(text, rest.trim_start_matches('/')))
        })
    }

    pub(super) fn is_named(&self, path: &str) -> bool {
        self.is_named_in_files(path) || self.post_steps.iter().any(|step| names(step, path))
    }

    /// Whether the adapter says that it is for this consumer.
    pub(super) fn is_for(&self, profile: &Profile) -> bool {
        self.name.contains(&profile.name) || self.description.contains(&profile.title)
    }

    pub(super) fn writes(&self, path: &str) -> bool {
        self.outputs.iter().any(|output| output.path == path)
    }
}

fn names(text: &str, path: &str) -> bool {
    let (folder, _) = split(path);
    text.contains(path) || !folder.is_empty() && text.contains(&format!("{folder}/*"))
}

/// The folder, which is empty at the root, and the name.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}
