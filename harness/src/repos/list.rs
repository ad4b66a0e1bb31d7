//! Which repos a folder or a file names.

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use shipctl_engine::Result;
use shipctl_engine::internal::diagnostic::limits::{self, FILE_BYTES};
use shipctl_engine::internal::path::CONFIG;

use crate::verdict::ListedRepo;
use crate::world::tree::is_hidden;

/// How many folders may lie between the named one and a checkout, as in `host/owner/group/name`.
const MOST_LEVELS: usize = 3;

shipctl_engine::problems! {
    enum ListProblem {
        Unreadable { path: String, error: io::Error } => Usage "repos-unreadable",
            "cannot read the repos in `{path}`: {error}",
            "give a folder of checkouts, or a UTF-8 file with the path of one on each line";
        Empty { path: String } => Usage "repos-empty",
            "`{path}` names no repo",
            "give a folder of checkouts, or a file with the path of one on each line";
    }
}

impl ListedRepo {
    pub(crate) const TEST_PREFIX: &str = "repo::";

    pub fn new(path: PathBuf) -> Self {
        let named = path
            .file_name()
            .map(Into::into)
            .or_else(|| Some(path.canonicalize().ok()?.file_name()?.to_owned()));
        Self { name: named.unwrap_or("repo".into()).to_string_lossy().into_owned(), path }
    }

    pub(crate) fn test_name(&self) -> String {
        format!("{}{}", Self::TEST_PREFIX, self.name)
    }

    /// The checkouts in a folder, by path, or those that a file lists, in its order. Each comes once.
    pub fn all_in(source: &Path) -> Result<Vec<Self>> {
        let path = source.display().to_string();
        let mut paths = if source.is_dir() {
            let inside = in_folder(source, MOST_LEVELS).map_err(|it| unreadable(source, it))?;
            if is_root(source) && !inside.iter().any(|it| is_root(it)) {
                vec![source.to_owned()]
            } else {
                inside
            }
        } else {
            in_file(source)?
        };
        let mut seen = HashSet::new();
        paths.retain(|it| seen.insert(it.canonicalize().unwrap_or_else(|_| it.clone())));
        if paths.is_empty() {
            return Err(ListProblem::Empty { path }.into());
        }

        let mut repos: Vec<Self> = paths.into_iter().map(Self::new).collect();
        let mut uses: HashMap<String, usize> = HashMap::new();
        repos.iter().for_each(|repo| *uses.entry(repo.name.clone()).or_default() += 1);
        for repo in repos.iter_mut().filter(|repo| uses[&repo.name] > 1) {
            repo.name = repo.path.strip_prefix(source).unwrap_or(&repo.path).display().to_string();
        }
        Ok(repos)
    }
}

fn unreadable(source: &Path, error: io::Error) -> ListProblem {
    ListProblem::Unreadable { path: source.display().to_string(), error }
}

fn is_root(dir: &Path) -> bool {
    dir.join(".git").exists() || dir.join(CONFIG).exists()
}

/// What is not hidden in a folder, sorted.
fn entries(dir: &Path) -> io::Result<Vec<PathBuf>> {
    let mut all = fs::read_dir(dir)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    all.retain(|it| it.file_name().is_some_and(|name| !is_hidden(name)));
    all.sort();
    Ok(all)
}

/// A link that leads nowhere is kept, to be reported.
fn in_folder(dir: &Path, levels: usize) -> io::Result<Vec<PathBuf>> {
    let folders = entries(dir)?.into_iter().filter(|it| it.is_dir() || !it.exists());
    Ok(folders.flat_map(|it| in_group(&it, levels).unwrap_or_else(|| vec![it])).collect())
}

/// The repos in a folder that only groups checkouts, as by their owner.
fn in_group(dir: &Path, levels: usize) -> Option<Vec<PathBuf>> {
    let levels = levels.checked_sub(1).filter(|_| !is_root(dir))?;
    let has_only_folders = entries(dir).ok()?.iter().all(|it| !it.is_file());
    let inside = has_only_folders.then(|| in_folder(dir, levels).ok())??;
    inside.iter().any(|it| is_root(it)).then_some(inside)
}

/// Paths start at the file's folder. Those in a pipe start at the current one.
fn in_file(file: &Path) -> Result<Vec<PathBuf>> {
    let mut text = String::new();
    let opened = fs::File::open(file).map(|it| it.take(FILE_BYTES as u64 + 1));
    opened.and_then(|mut it| it.read_to_string(&mut text)).map_err(|it| unreadable(file, it))?;
    limits::check_size(format_args!("`{}`", file.display()), text.len(), FILE_BYTES)?;
    let start = file.parent().filter(|_| file.is_file()).unwrap_or(Path::new(""));
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
    let paths = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(paths.map(|line| start.join(line.trim_matches('"'))).collect())
}
