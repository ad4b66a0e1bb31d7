//! From what was asked for to the adapters of one run, their values and their rendered text.

pub(crate) mod ci_configs;
mod configured;
mod context;
pub mod detect;
pub(crate) mod formatter;
pub(crate) mod language;
pub mod render;
pub mod resolve;
pub(crate) mod shell_guard;
pub(crate) mod values;

use std::collections::BTreeMap;
use std::sync::Arc;

use semver::Version;

pub use self::context::Context;
use crate::adapter::{Adapter, Channel, Id, Subkind, VersionRange};
use crate::diagnostic::Diagnostic;
use crate::profile::Profiles;
use crate::repo::config::Pins;

/// The adapters that a run asks for, before versions are chosen.
#[derive(Debug, Clone, Default)]
pub struct Selection {
    pub members: Vec<Id>,
    /// Checked against, and filled into `PRESET`. Its adapter is applied only if it is a member.
    pub preset: Option<String>,
    pub language: Option<String>,
    pub pins: Pins,
    pub channel: Channel,
    /// Take the lock's versions rather than the newest.
    pub locked: bool,
    /// Adapters that the repo also has, and that this run leaves as they are.
    pub beside: Vec<Id>,
}

impl Selection {
    pub fn add(&mut self, id: Id) {
        if id.subkind() == Subkind::Preset {
            self.preset = Some(id.name().to_owned());
        }
        if !self.members.contains(&id) {
            self.members.push(id);
        }
    }

    /// Makes this very version a member. Unlike [`add`](Self::add), it leaves `preset` as it is.
    pub(crate) fn push_pinned(&mut self, adapter: &Adapter) {
        self.members.push(adapter.id().clone());
        self.pin(adapter);
    }

    /// Allows no other version of this adapter.
    pub fn pin(&mut self, adapter: &Adapter) {
        self.pins.insert(adapter.id().to_string(), VersionRange::exactly(&adapter.front.version));
    }
}

/// The adapters of one run, with all that they require.
#[derive(Debug, Clone, Default)]
pub struct Stack {
    /// In the order in which they are applied.
    pub adapters: Vec<Arc<Adapter>>,
    pub preset: Option<String>,
    pub language: Option<String>,
    pub beside: Vec<Id>,
    /// For *resolved version of* variables, by `<kind>/<id>`.
    pub versions: BTreeMap<String, Version>,
    pub warnings: Vec<Diagnostic>,
    pub profiles: Arc<Profiles>,
}

impl Stack {
    pub fn get(&self, id: &Id) -> Option<&Arc<Adapter>> {
        self.adapters.iter().find(|adapter| adapter.id() == id)
    }
}
