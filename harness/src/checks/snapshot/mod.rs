//! An adapter's accepted outcomes, in a file beside it that insta reads too.

mod places;
mod render;
mod texts;

use std::path::{Path, PathBuf};
use std::{fs, io};

use shipctl_engine::Result;
use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::catalog::builtin;
use shipctl_engine::internal::diagnostic::source::Source;
use shipctl_engine::internal::diagnostic::{List, Problem};
use shipctl_engine::internal::edit::diff;
use shipctl_engine::internal::repo::atomic;
use walkdir::{DirEntry, WalkDir};

use self::render::{SnapshotScope, TITLE, render};
use super::applies;
use crate::cases::{CaseSettings, Matrix, Row};
use crate::verdict::{Finding, Property, Verdict};
use crate::world::tree::is_hidden;

/// insta wants a header, and does not mind what its `source` is. This one is in released snapshots.
const HEADER: &str = "---\nsource: harness/src/trials.rs\n---\n";

shipctl_engine::problems! {
    enum SnapshotProblem {
        Missing { path: String, adapter: String } => Invalid "snapshot-missing",
            "there is no snapshot `{path}`",
            "write it with `shipctl adapter test {adapter} --bless` or `cargo insta review`, and read it";
        Differs { path: String, adapter: String } => Invalid "snapshot-differs",
            "the outcomes differ from those accepted in `{path}`",
            "if the diff is what you meant, accept it with `shipctl adapter test {adapter} --bless` or `cargo insta review`";
        Stale { path: String } => Invalid "snapshot-stale",
            "the snapshot `{path}` has no adapter beside it",
            "delete it, or move it to where its adapter went";
        Io { path: String, error: io::Error } => Invalid "snapshot-unusable",
            "cannot use the snapshot `{path}`: {error}",
            "check its permissions, and those of its folder";
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum SnapshotMode {
    /// A missing snapshot is only a note, and a stale one a warning.
    #[default]
    Compare,
    Require,
    Bless,
    Off,
}

/// An adapter's snapshot file, and how it compares with what the adapter does now.
pub(crate) struct Comparison {
    pub(crate) path: PathBuf,
    /// The file's text below its header.
    accepted: Option<String>,
    /// What the file should hold.
    pub(crate) current: String,
    /// The part of that which the file can be compared with, if that is not all of it.
    compared: Option<String>,
    /// The fixtures and presets that only this run has, and those that only the file has.
    new: List,
    absent: List,
}

/// `None` for an adapter that is not a file on disk.
pub(crate) fn path_of(adapter: &Adapter) -> Option<PathBuf> {
    let file = Path::new(adapter.source.name());
    (!builtin::holds(adapter) && file.is_file()).then(|| file.with_extension("snap"))
}

/// Refused if a case could not be run, so that no snapshot is judged or written without it.
pub(crate) fn compare(
    matrix: &Matrix,
    row: &Row,
    path: PathBuf,
    mode: SnapshotMode,
) -> Result<Comparison> {
    matrix.require_all_ran(row)?;
    let accepted = read(&path).map_err(|error| unusable(&path, error))?;
    let whole = SnapshotScope::of(matrix);
    // Other people's fixtures and presets grow with each release, which must not fail an author.
    let is_strict = matrix.fixtures.iter().all(|fixture| fixture.is_own(&row.adapter));
    let listed = accepted.as_deref().and_then(SnapshotScope::listed_in);
    let listed = listed.filter(|_| !is_strict && mode != SnapshotMode::Bless);
    let [new, absent] =
        listed.as_ref().map(|it| [whole.besides(it), it.besides(&whole)]).unwrap_or_default();
    let part =
        listed.filter(|_| !new.0.is_empty()).map(|it| render(matrix, row, &whole.within(&it)));
    let (current, compared) = match part {
        Some(part) if accepted.as_ref() == Some(&part) => (part, None),
        part => (render(matrix, row, &whole), part),
    };
    Ok(Comparison { path, accepted, current, compared, new, absent })
}

/// The `snapshot` test.
pub(crate) fn check(
    matrix: &Matrix,
    row: &Row,
    mode: SnapshotMode,
    verdict: &mut Verdict,
) -> Result<()> {
    let CaseSettings { vars, force, live, .. } = &matrix.settings;
    match path_of(&row.adapter) {
        None => verdict.skip("a built-in adapter has no snapshot"),
        Some(_) if mode == SnapshotMode::Off => verdict.skip("snapshots are off"),
        Some(_) if !vars.is_empty() || *force || live.is_some() => {
            verdict.skip("snapshots hold the outcomes without `--var`, `--force` and `--live`");
        }
        Some(path) if mode == SnapshotMode::Compare && !path.exists() => {
            verdict.notes.push(format!("no snapshot yet: `--bless` writes `{}`", path.display()));
            verdict.skip("there is no snapshot yet");
        }
        Some(path) => {
            if mode == SnapshotMode::Bless {
                // An adapter that applies nowhere is broken, and has no output to accept.
                applies::check(matrix, row, verdict)?;
                if !verdict.failures.is_empty() {
                    return Ok(());
                }
            }
            let found = compare(matrix, row, path.clone(), mode)?;
            found.settle(row, mode, verdict).map_err(|error| unusable(&path, error))?;
        }
    }
    Ok(())
}

fn unusable(path: &Path, error: io::Error) -> SnapshotProblem {
    SnapshotProblem::Io { path: path.display().to_string(), error }
}

impl Comparison {
    fn settle(self, row: &Row, mode: SnapshotMode, verdict: &mut Verdict) -> io::Result<()> {
        let Self { new, absent, .. } = &self;
        if mode == SnapshotMode::Compare && !absent.0.is_empty() {
            verdict.skip(format!(
                "the snapshot covers fixtures or presets that are not loaded: {absent}"
            ));
            return Ok(());
        }
        if !new.0.is_empty() {
            verdict.notes.push(format!(
                "the snapshot does not list these yet, and `--bless` adds them: {new}"
            ));
        }
        if self.accepted.as_ref() == Some(&self.current) {
            return Ok(());
        }
        let path = self.path.display().to_string();
        if mode == SnapshotMode::Bless {
            write(&self.path, &self.current)?;
            verdict.notes.push(format!("wrote `{path}`"));
            return Ok(());
        }
        let file = row.adapter.source.name();
        let adapter = shlex::try_quote(file).unwrap_or(file.into()).into_owned();
        let place = row.adapter.at_key("name");
        verdict.failures.push(match self.accepted {
            None => Finding::new(
                Property::Snapshot,
                SnapshotProblem::Missing { path, adapter }.at(place),
            ),
            Some(accepted) => {
                let now = self.compared.unwrap_or(self.current);
                let diff = diff::unmasked(&path, Some(accepted.as_bytes()), Some(now.as_bytes()));
                Finding::new(
                    Property::Snapshot,
                    SnapshotProblem::Differs { path, adapter }.at(place),
                )
                .with_diff(diff)
            }
        });
        Ok(())
    }
}

/// A snapshot's text, with the differences that insta ignores taken out.
fn read(path: &Path) -> io::Result<Option<String>> {
    let text = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => String::from_utf8_lossy(&bytes?).replace("\r\n", "\n"),
    };
    let below_header = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    Ok(Some(format!("{}\n", below_header.map_or(&*text, |(_, body)| body).trim())))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    atomic::write(path, format!("{HEADER}{text}").as_bytes())?;
    match fs::remove_file(path.with_extension("snap.new")) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// Our snapshots under the catalogs' directories whose adapters are gone.
pub(crate) fn stale(dirs: &[PathBuf]) -> Vec<PathBuf> {
    let is_visible = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.file_name());
    let entries = dirs
        .iter()
        .flat_map(|dir| WalkDir::new(dir).sort_by_file_name().into_iter().filter_entry(is_visible));
    let files =
        entries.flatten().filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path);
    files
        .filter(|path| {
            path.extension().is_some_and(|it| it == "snap") && !path.with_extension("md").exists()
        })
        .filter(|path| matches!(read(path), Ok(Some(text)) if text.starts_with(TITLE)))
        .collect()
}

pub(crate) fn report_stale(path: &Path, mode: SnapshotMode, verdict: &mut Verdict) {
    let path = path.display().to_string();
    let place = Source::new(&path, "").at(0..0);
    let problem = SnapshotProblem::Stale { path }.at(place);
    match mode {
        SnapshotMode::Require => verdict.failures.push(Finding::new(Property::Snapshot, problem)),
        _ => verdict.warnings.push(Finding::warning(Property::Snapshot, problem)),
    }
}
