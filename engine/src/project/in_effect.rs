//! What `doctor` checks of its own accord: that what was written is current, and can have an effect.

use super::{Project, Request};
use crate::adapter::{Adapter, Id, Subkind};
use crate::edit::block;
use crate::edit::marker::CommentStyle;
use crate::path::{CONFIG, LOCK, RepoPath};
use crate::repo::lockfile::FileRecord;
use crate::stack::Context;
use crate::verify::{self, CheckResult};

impl Project {
    pub(super) fn check_in_effect(&self, context: &Context<'_>) -> Vec<CheckResult> {
        let mut results = verify::blocking_steps(context);
        results.extend(ignored_state(context));
        results.extend(self.unreached(context));
        for (id, locked) in &context.lock.adapters {
            let newer = self.newer(id, &locked.version);
            results
                .extend(newer.map(|it| CheckResult::warning(id, "newer version", it.to_string())));
        }
        for (path, record) in &context.lock.files {
            let owners = context.stack.adapters.iter();
            for adapter in owners.filter(|it| record.owners().any(|owner| owner == it.id())) {
                let fault =
                    ignored(context, path).or_else(|| cut_off(context, adapter, path, record));
                results.extend(fault.map(|it| CheckResult::warning(adapter.id(), "is read", it)));
            }
        }
        results
    }

    /// Files that an adapter would now write and never has, as when a new file hides the patched one.
    fn unreached(&self, context: &Context<'_>) -> Vec<CheckResult> {
        let changes = self.plan(&Request::check()).map(|plan| plan.changes).unwrap_or_default();
        let mut results = Vec::new();
        for change in changes.iter().filter(|change| change.after.is_some()) {
            let record = context.lock.files.get(&change.path);
            let is_new = |id: &&Id| {
                context.lock.adapters.contains_key(id)
                    && record.is_none_or(|record| record.owners().all(|owner| owner != *id))
            };
            let detail = format!("it now belongs in {}; run `shipctl bootstrap`", change.path);
            let warning = |id| CheckResult::warning(id, "is read", detail.clone());
            results.extend(change.owners.iter().filter(is_new).map(warning));
        }
        results
    }
}

/// The CI job works from a clone, so these are reported under the CI's adapter.
fn ignored_state(context: &Context<'_>) -> Vec<CheckResult> {
    let adapters = &context.stack.adapters;
    let owner = adapters.iter().find(|it| it.subkind() == Subkind::Ci).or(adapters.first());
    let faults =
        [CONFIG, LOCK].into_iter().filter_map(|it| ignored(context, &RepoPath::trusted(it)));
    faults.filter_map(|it| Some(CheckResult::warning(owner?.id(), "is committed", it))).collect()
}

fn ignored(context: &Context<'_>, path: &RepoPath) -> Option<String> {
    let is_there = || context.reader.read(path).is_ok_and(|file| file.is_some());
    (context.reader.is_ignored(path) && is_there()).then(|| {
        format!("git ignores {path}, so a clone does not have it; run `git add --force {path}`")
    })
}

/// A block that ends past what its consumer reads, by the profile of the adapter's own name.
fn cut_off(
    context: &Context<'_>,
    adapter: &Adapter,
    path: &RepoPath,
    record: &FileRecord,
) -> Option<String> {
    let kinds = context.stack.profiles.kinds_at(path.as_str());
    let kind = kinds.iter().find(|kind| adapter.answers_to(&kind.profile.name))?;
    let (most, file) = (kind.most_bytes?, context.reader.read(path).ok()??);
    let blocks = block::scan(CommentStyle::of(path.as_str())?, &file.bytes).ok()?;
    let is_own =
        |marker| record.patches.get(marker).is_some_and(|it| it.owners.contains(adapter.id()));
    let cut = blocks.iter().find(|block| block.inner.end > most && is_own(&block.marker))?;
    let (title, marker) = (&kind.profile.title, &cut.marker);
    Some(format!("{title} reads only the first {most} bytes of {path}; move the block {marker} up"))
}
