//! What blocks and merges are both given: the patch that is wanted, and what the user allows.

use super::Force;
use super::wanted::Want;
use crate::adapter::Patch;
use crate::diagnostic::Diagnostic;
use crate::edit::marker::Marker;
use crate::profile::Profiles;

/// What the user has said about one file.
#[derive(Clone, Copy)]
pub(super) struct FileOptions<'a> {
    pub force: Force,
    pub keep: bool,
    /// A layout that cannot be edited gets a post step, and does not stop the run.
    pub may_decline: bool,
    pub profiles: &'a Profiles,
}

impl FileOptions<'_> {
    /// `--keep` wins over `--force`.
    pub(super) fn effective_force(self) -> Force {
        if self.keep { Force::No } else { self.force }
    }
}

/// A patch that is wanted.
#[derive(Clone, Copy)]
pub(super) struct Put<'a> {
    pub want: &'a Want<'a>,
    pub patch: &'a Patch,
}

impl<'a> Put<'a> {
    pub(super) fn body(&self) -> &'a str {
        &self.want.rendered.text
    }
}

/// A refusal, and the marker that it is about.
pub(super) type Refused = (Marker, Diagnostic);
