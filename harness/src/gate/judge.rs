//! Whether each adapter may ship under the version that it states.

use std::collections::BTreeSet;
use std::sync::Arc;

use semver::Version;
use shipctl_engine::internal::adapter::{Adapter, Id};
use shipctl_engine::internal::catalog::Catalog;
use shipctl_engine::internal::catalog::relations::dangling;
use shipctl_engine::internal::diagnostic::{Diagnostic, Problem};
use shipctl_engine::internal::registry;

use crate::bump::{self, Bump, Reason};

shipctl_engine::problems! {
    enum GateProblem {
        TooSmall { id: Id, base: Version, next: Version, reason: Reason } => Invalid "bump-too-small",
            "{id} needs at least version {next} after {base} ({reason})",
            "run the gate again with `--fix`, which writes `version: {next}`";
        Backwards { id: Id, base: Version, next: Version } => Invalid "version-goes-back",
            "the version of {id} goes back from {base}",
            "write `version: {next}`; to withdraw {base}, keep its file and set `yanked: true`";
        Rewritten { id: Id, version: Version } => Invalid "earlier-version-changed",
            "{id} {version} is an earlier version, and those never change",
            "undo the edit; a fix for that line of versions is a new file with a version of its own";
        Deleted { id: Id } => Invalid "deleted-undeprecated",
            "{id} is gone, but was never deprecated",
            "restore it with `deprecated: true` and `replaced_by`, publish that, and delete it later";
    }
}

/// The gate's finding on one adapter file, or on an adapter that is gone.
#[derive(Debug, Clone)]
pub(super) struct Judged {
    pub(super) id: Id,
    pub(super) old: Option<Arc<Adapter>>,
    pub(super) new: Option<Arc<Adapter>>,
    pub(super) bump: Bump,
    /// The stated version if that is high enough, and else the least that is.
    pub(super) next_version: Option<Version>,
    pub(super) reasons: Vec<Reason>,
    pub(super) problems: Vec<Diagnostic>,
    /// The edit is one that no version makes right.
    is_rewrite: bool,
}

impl Judged {
    pub(super) fn is_changed(&self) -> bool {
        let [old, new] =
            [&self.old, &self.new].map(|side| side.as_ref().map(|adapter| adapter.source.text()));
        old != new
    }

    /// The adapter and the version that `--fix` stamps it with, if it needs that.
    pub(super) fn to_stamp(&self) -> Option<(&Adapter, &Version)> {
        let new = self.new.as_deref().filter(|_| !self.is_rewrite)?;
        let is_due = self.is_changed() || registry::check_stamp(new).is_err();
        Some((new, self.next_version.as_ref().filter(|_| is_due)?))
    }
}

/// Every adapter of `head` and every one that it has lost, by id. `whole` is `head` with whatever
/// else its adopters have.
pub(super) fn judge(base: &Catalog, head: &Catalog, whole: &Catalog) -> Vec<Judged> {
    let presets = whole.presets();
    let mut all = Vec::new();
    for newest in head.newest() {
        for adapter in head.versions(newest.id()) {
            let mut judged = compare(base, adapter, Arc::ptr_eq(adapter, newest), &presets);
            // A bump is stamped along with the hash, so one finding is enough.
            if judged.problems.is_empty() {
                judged.problems.extend(registry::check_stamp(adapter).err().into_iter().flatten());
            }
            judged.problems.extend(dangling(adapter, whole));
            all.push(judged);
        }
    }
    // A file that does not parse is not gone. It fails lint, and only its name can be told.
    let broken: BTreeSet<_> = head.broken().iter().map(|broken| own_name(&broken.file)).collect();
    let is_gone = |old: &&Arc<Adapter>| {
        head.versions(old.id()).is_empty() && !broken.contains(&own_name(old.source.name()))
    };
    all.extend(base.newest().filter(is_gone).map(deleted));
    all.sort_by(|a, b| a.id.cmp(&b.id));
    all
}

/// The file's name, or its folder's where the name says nothing.
fn own_name(file: &str) -> Option<&str> {
    file.rsplit(['/', '\\']).find(|name| *name != "ARTIFACT.md")
}

fn compare(base: &Catalog, new: &Arc<Adapter>, is_newest: bool, presets: &[&str]) -> Judged {
    let (id, stated) = (new.id().clone(), &new.front.version);
    let old = base.versions(&id).iter().find(|old| is_newest || old.front.version <= *stated);
    let reasons = old.map(|old| bump::reasons(old, new, presets)).unwrap_or_default();
    let bump =
        if old.is_some() { reasons.first().map_or(Bump::None, |it| it.bump) } else { Bump::New };
    let from = old.map_or(stated, |old| &old.front.version);
    let next = bump.after(from).max(stated.clone());
    let problem = reasons.first().filter(|_| next > *stated).map(|reason| {
        match is_newest || stated != from {
            true => GateProblem::TooSmall {
                id: id.clone(),
                base: from.clone(),
                next: next.clone(),
                reason: reason.clone(),
            },
            false => GateProblem::Rewritten { id: id.clone(), version: stated.clone() },
        }
    });
    let backwards = (stated < from).then(|| GateProblem::Backwards {
        id: id.clone(),
        base: from.clone(),
        next: next.clone(),
    });
    let problem = backwards.or(problem);
    // With the newest file deleted, an earlier one stands in its place and must stay what it is.
    let is_released = base.versions(&id).iter().skip(1).any(|old| old.front.version == *stated);
    Judged {
        is_rewrite: is_released && problem.is_some(),
        problems: problem.map(|problem| problem.at(new.at_key("version"))).into_iter().collect(),
        old: old.cloned(),
        new: Some(new.clone()),
        next_version: Some(next),
        id,
        bump,
        reasons,
    }
}

fn deleted(old: &Arc<Adapter>) -> Judged {
    let id = old.id().clone();
    let was_announced = old.front.standing.deprecated || old.front.standing.yanked;
    Judged {
        problems: (!was_announced)
            .then(|| GateProblem::Deleted { id: id.clone() }.into())
            .into_iter()
            .collect(),
        id,
        old: Some(old.clone()),
        new: None,
        bump: Bump::Major,
        next_version: None,
        reasons: vec![Reason { bump: Bump::Major, text: "is deleted".to_owned() }],
        is_rewrite: false,
    }
}
