//! Bootstrap, re-run, upgrade and removal as one operation: compare what the stack wants with the
//! lock and the disk. Planning only reads, and every refusal happens here.

mod advice;
mod bases;
mod block_data;
mod blocks;
mod draft;
mod folders;
mod heading;
mod merges;
mod model;
mod ownership;
mod patch;
mod problem;
mod put;
mod secrets_list;
mod trace;
mod unowned;
mod wanted;
mod whole;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use self::advice::post_steps_of;
pub(crate) use self::bases::{lacks_bases, with_bases};
use self::draft::Drafts;
pub use self::model::{Change, NeededSecret, Operation, Plan};
pub use self::problem::PlanProblem;
use self::put::{FileOptions, Put};
pub use self::trace::{Contribution, Target, Trace};
use self::wanted::Want;
use crate::adapter::{Adapter, Id, Mode, Subkind};
use crate::diagnostic::{Diagnostic, Error, List, Result};
use crate::host::index;
use crate::path::{CACHE, CONFIG, LOCK, RepoPath, SHIP};
use crate::profile::Profiles;
use crate::repo::lockfile::{Lock, LockedAdapter, Stored, Vars, Yanks};
use crate::repo::{Content, Reader, RepoProblem, Seen};
use crate::stack::values::Values;
use crate::stack::{Context, formatter};
use crate::syntax::{hash, text};

/// The mode of a new file, before the umask.
const NEW_FILE: u32 = 0o666;

#[derive(Debug, Clone, Default)]
pub struct PlanOptions {
    pub force: Force,
    /// Files of the user's to leave as they are.
    pub keep: Vec<RepoPath>,
    pub remove: Remove,
    /// List the stack's secret names in `.env.example`, if one is required. A list that is there is kept up anyway.
    pub list_secrets: bool,
    /// A patch that the file's layout rules out becomes a post step.
    pub may_decline: bool,
    /// Files to search for blocks that nobody owns, besides those in the lock. `None` for no search.
    pub search: Option<Vec<RepoPath>>,
    /// A lock that only lacks what helps later runs is left as it is.
    pub only_drift: bool,
    pub config: ConfigChange,
    /// For an uninstall, which takes our part of the cache along.
    pub cache: Option<CacheOwner>,
    /// Answers to keep for adapters that this plan does not apply.
    pub pending_answers: BTreeMap<Id, Vars>,
    /// For the lock to keep. `None` leaves it those that it has.
    pub yanks: Option<Yanks>,
}

/// What becomes of `.ship/config.yml`.
#[derive(Debug, Clone, Default)]
pub enum ConfigChange {
    #[default]
    Keep,
    Write(Vec<u8>),
    Delete,
}

/// Whose files the cache's folder holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CacheOwner {
    OnlyUs,
    OthersToo,
}

/// What of the user's may be replaced.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Force {
    #[default]
    No,
    /// For the harness, whose snapshots hold a conflict in a merge as a refusal.
    Files,
    All,
}

/// The options, with each path as the plan knows it.
struct UserSays<'a> {
    options: &'a PlanOptions,
    keep: Vec<RepoPath>,
    profiles: &'a Profiles,
}

impl UserSays<'_> {
    fn about(&self, path: &RepoPath) -> FileOptions<'_> {
        let PlanOptions { force, may_decline, .. } = *self.options;
        FileOptions { force, keep: self.keep.contains(path), may_decline, profiles: self.profiles }
    }
}

/// Which applied adapters to take out.
#[derive(Debug, Clone, Default)]
pub enum Remove {
    #[default]
    Nothing,
    These(Vec<Id>),
    /// All that are not in the stack.
    Others,
}

pub fn plan(context: &Context<'_>, options: &PlanOptions) -> Result<Plan> {
    let first = plan_once(context, options)?;
    if first.trace.replaced.is_empty() {
        return Ok(first);
    }
    // Nothing may be decided by a file that this very run replaces, or the next run would differ.
    let second = plan_once(&Context { replaced: &first.trace.replaced, ..*context }, options);
    Ok(second.ok().filter(|second| second.trace.replaced == first.trace.replaced).unwrap_or(first))
}

fn plan_once(context: &Context<'_>, options: &PlanOptions) -> Result<Plan> {
    let values = context.values();
    Error::check(values.iter().flat_map(Values::problems).collect())?;
    let removed = removed(context, &options.remove)?;
    let mut plan = Plan { warnings: context.stack.warnings.clone(), ..Plan::default() };
    plan.warnings.extend(values.iter().flat_map(|values| values.warnings.clone()));
    advice::collect(context, &values, &mut plan)?;

    let mut drafts = Drafts::new(context.reader, context.lock);
    let wants = wanted::collect(context, &values, &mut drafts, &mut plan)?;
    let in_play: BTreeSet<&Id> =
        values.iter().map(|values| values.adapter.id()).chain(&removed).collect();
    let keep = options.keep.iter().filter_map(|path| drafts.resolve(path).ok()).collect();
    let user = UserSays { options, keep, profiles: &context.stack.profiles };
    ownership::remove_unwanted(&mut drafts, &wants, &in_play, &user, &mut plan)?;
    ownership::check(&drafts, &wants, &in_play)?;
    carry_out(&wants, &user, &mut drafts, &mut plan)?;

    let adapters = locked_adapters(context, &values, &removed);
    let needs_list = options.list_secrets && plan.secrets.iter().any(|secret| !secret.optional);
    secrets_list::update(&mut drafts, &adapters, needs_list, &user)?;
    if let Some(others) = &options.search {
        unowned::settle(&mut drafts, context.reader, others, &user, &mut plan)?;
    }
    let yanks = options.yanks.as_ref().unwrap_or(&context.lock.yanked);
    let mut lock = Lock {
        yanked: yanks.only(|id| adapters.contains_key(id)),
        preset: context.stack.preset.clone().or_else(|| context.lock.preset.clone()),
        adapters,
        files: drafts.finish(&mut plan)?,
        directories: context.lock.directories.clone(),
        pending_answers: pending_answers(context.lock, options, &in_play),
        stored: Stored::Same,
    };
    plan.changes.extend(match &options.config {
        ConfigChange::Keep => None,
        ConfigChange::Write(bytes) => own_change(context.reader, CONFIG, Some(bytes.clone()))?,
        ConfigChange::Delete => {
            lock.directories.insert(RepoPath::trusted(SHIP));
            own_change(context.reader, CONFIG, None)?
        }
    });
    plan.clears_cache = options.cache.is_some();
    let cleared = (options.cache == Some(CacheOwner::OnlyUs)).then_some(CACHE);
    folders::settle(context.reader, &mut lock, cleared, &mut plan)?;
    plan.changes.extend(lock_change(context, &lock, options)?);
    mark_ignored(context.reader, &mut plan);
    plan.warnings.extend(below_top_level(context.reader, &lock));
    plan.warnings.extend(context.lock.warning().filter(|_| options.only_drift));
    Ok(Plan { read: hashes_of_read(context.reader), ..plan })
}

/// An answer waits until its adapter is applied, removed, or no longer in the stack.
fn pending_answers(
    lock: &Lock,
    options: &PlanOptions,
    in_play: &BTreeSet<&Id>,
) -> BTreeMap<Id, Vars> {
    let mut pending = lock.pending_answers.clone();
    pending.retain(|id, _| match &options.remove {
        Remove::Others => false,
        Remove::Nothing | Remove::These(_) => !in_play.contains(id),
    });
    for (id, answers) in &options.pending_answers {
        pending.entry(id.clone()).or_default().extend(answers.clone());
    }
    pending
}

fn lock_change(
    context: &Context<'_>,
    lock: &Lock,
    options: &PlanOptions,
) -> Result<Option<Change>> {
    if lock.is_empty() {
        return own_change(context.reader, LOCK, None);
    }
    let is_no_drift = || {
        context.lock.stored != Stored::Conflicted && lock.essentials() == context.lock.essentials()
    };
    if lock == context.lock || options.only_drift && is_no_drift() {
        return Ok(None);
    }
    let old = context.reader.read(&RepoPath::trusted(LOCK))?;
    let old = old.as_ref().map_or(&[][..], |old| &old.bytes);
    let style = formatter::json_style(context.reader, &context.stack.profiles).indented_like(old);
    let bytes = text::saved_like(&lock.to_bytes(style)?, old);
    own_change(context.reader, LOCK, Some(bytes))
}

fn mark_ignored(reader: &Reader, plan: &mut Plan) {
    let mut changes = std::mem::take(&mut plan.changes);
    for change in changes.iter_mut().filter(|change| change.after.is_some()) {
        change.is_ignored = reader.is_ignored(&change.path);
        if change.is_ignored {
            plan.warn(change.owners.first(), PlanProblem::Ignored { path: change.path.clone() });
        }
    }
    plan.changes = changes;
}

/// A CI looks for its config from git's top level, and not from a folder below that.
pub(crate) fn below_top_level(reader: &Reader, lock: &Lock) -> Option<Diagnostic> {
    let outside = lock.files.iter().filter(|(path, _)| !path.is_in_ships_folder());
    let id =
        outside.flat_map(|(_, record)| record.owners()).find(|id| id.subkind() == Subkind::Ci)?;
    let folder = reader.checkout().ask(index::folder_below_top)?;
    Some(Diagnostic::from(PlanProblem::BelowTop { folder, id: id.clone() }).into_warning())
}

fn hashes_of_read(reader: &Reader) -> Vec<(RepoPath, String)> {
    let read = reader.seen().into_iter().filter_map(|(path, seen)| match seen {
        Seen::File(Some(content)) if !reader.checkout().is_hidden(path.as_str()) => {
            Some((path, hash::sha256(&content.bytes)))
        }
        _ => None,
    });
    read.collect()
}

/// Whole files first, then each file's patches.
fn carry_out(
    wants: &[Want<'_>],
    user: &UserSays,
    drafts: &mut Drafts<'_>,
    plan: &mut Plan,
) -> Result<()> {
    let mut problems: BTreeMap<&RepoPath, Diagnostic> = BTreeMap::new();
    let mut patches: Vec<(&RepoPath, Vec<Put>)> = Vec::new();
    for want in wants {
        let Some(patch) = &want.patch else {
            let write = |draft: &mut _, plan: &mut _| {
                whole::write(draft, want, user.about(&want.path), plan).map(Some)
            };
            match drafts.edit(&want.path, plan, write) {
                Ok(contribution) => plan.trace.contributions.extend(contribution),
                Err(problem) => drop(problems.insert(&want.path, problem.or_at(want.location()))),
            }
            continue;
        };
        match patches.iter_mut().rfind(|(path, _)| **path == want.path) {
            Some((_, puts)) => puts.push(Put { want, patch }),
            None => patches.push((&want.path, vec![Put { want, patch }])),
        }
    }
    let mut contributions = Vec::new();
    // Only the first refusal on a file is reported, since later ones follow from it.
    patches.retain(|(path, _)| !problems.contains_key(path));
    for (path, puts) in &patches {
        match drafts
            .edit(path, plan, |draft, plan| patch::apply(draft, puts, user.about(path), plan))
        {
            Ok(made) => contributions.extend(puts.iter().zip(made)),
            Err(problem) => drop(problems.insert(path, problem.or_at(puts[0].want.location()))),
        }
    }
    contributions.sort_by_key(|(put, _)| (put.patch.mode != Mode::Merge, put.want.order));
    plan.trace
        .contributions
        .extend(contributions.into_iter().map(|(_, contribution)| contribution));
    Error::check(problems.into_values().collect())
}

fn removed(context: &Context<'_>, remove: &Remove) -> Result<BTreeSet<Id>> {
    let applied = &context.lock.adapters;
    let removed: BTreeSet<Id> = match remove {
        Remove::Nothing => BTreeSet::new(),
        Remove::These(ids) => ids.iter().cloned().collect(),
        Remove::Others => {
            let recorded = applied
                .keys()
                .chain(context.lock.files.values().flat_map(|record| record.owners()));
            return Ok(recorded.filter(|id| context.stack.get(id).is_none()).cloned().collect());
        }
    };
    let mut problems = Vec::new();
    for id in &removed {
        let staying = applied.iter().filter(|(other, _)| !removed.contains(other));
        let dependants = staying.filter(|(_, locked)| locked.requires.contains(id));
        let by: List = dependants.map(|(other, _)| format!("`{other}`")).collect();
        if !applied.contains_key(id) {
            problems.push(PlanProblem::NotApplied { id: id.clone() }.into());
        } else if !by.0.is_empty() {
            problems.push(PlanProblem::StillRequired { id: id.clone(), by }.into());
        }
    }
    Error::check(problems)?;
    Ok(removed)
}

fn locked_adapters(
    context: &Context<'_>,
    values: &[Values<'_>],
    removed: &BTreeSet<Id>,
) -> BTreeMap<Id, LockedAdapter> {
    let mut adapters = context.lock.adapters.clone();
    adapters.retain(|id, _| !removed.contains(id));
    for values in values {
        let adapter = values.adapter;
        let secrets =
            adapter.body.secrets.iter().filter(|secret| values.allow(secret.condition.as_ref()));
        let locked = LockedAdapter {
            version: adapter.front.version.clone(),
            content_sha256: hash_to_lock(adapter, context.lock),
            requires: adapter.front.requires.iter().map(|need| need.id.clone()).collect(),
            answers: values.answers.clone(),
            secrets: secrets.map(|secret| secret.name.clone()).collect(),
        };
        adapters.insert(adapter.id().clone(), locked);
    }
    adapters
}

/// A clone that has not synced may use the built-in copy of a version, and must not lose its hash.
fn hash_to_lock(adapter: &Adapter, lock: &Lock) -> Option<String> {
    let locked = lock.adapters.get(adapter.id());
    let same = locked.filter(|it| it.version == adapter.front.version && !adapter.is_own());
    adapter.synced_hash().or(same.and_then(|it| it.content_sha256.as_ref())).cloned()
}

/// The change to one of Ship's own files, if `bytes` is not what it holds.
fn own_change(reader: &Reader, path: &str, bytes: Option<Vec<u8>>) -> Result<Option<Change>> {
    let resolved = reader.resolve(&RepoPath::trusted(path))?;
    let before = reader.content(&resolved)?.map(|content| (*content).clone());
    let after = bytes.map(|bytes| Content {
        bytes,
        mode: before.as_ref().map_or(NEW_FILE, |before| before.mode),
    });
    match Change::between(resolved.path, before, after) {
        Some(change) if reader.checkout().is_hidden(change.path.as_str()) => {
            Err(RepoProblem::Sparse { path: path.to_owned() }.into())
        }
        change => Ok(change),
    }
}
