//! From a git ref to the catalog as it was there.

use std::path::{Path, PathBuf};

use shipctl_engine::internal::diagnostic::Result;
use shipctl_harness::gate::CatalogSide;

use super::git::Git;
use super::past::{self, Past};

shipctl_engine::problems! {
    enum GitProblem {
        NoRepo { base: String, reason: String } => NotFound "base-unknown",
            "the base `{base}` is not a directory, and git cannot look it up: {reason}",
            "give `--base` a directory, or keep the catalog in a git repo";
        Unknown { base: String, clone: &'static str, command: String } => NotFound "base-unknown",
            "the base `{base}` is neither a directory nor a ref that this {clone} has",
            "if it is spelled right, fetch it: `{command}`";
        NoRemote { base: String } => NotFound "base-unknown",
            "the base `{base}` is neither a directory nor a ref, and this repo has no remote",
            "name a branch of your own, such as `--base main`, or the folder of your registry";
        Shallow { base: String } => NotFound "base-shallow",
            "this clone is shallow, and does not reach back to where `{base}` and HEAD part",
            "run `git fetch --unshallow`; in CI, set `fetch-depth: 0` (GitHub) or `GIT_DEPTH: 0` (GitLab)";
        Checkout { base: String, reason: String } => Io "base-unreadable",
            "cannot check out the base `{base}`: {reason}",
            "`git fsck` shows whether the clone is whole, and `git submodule update --init` fetches a submodule";
    }
}

/// `head` as it was where `base` and HEAD part, so that what others have merged since is not taken
/// for a change. The repo, its index included, is only read.
pub(super) fn export(head: &CatalogSide, base: &str, scratch: &Path) -> Result<CatalogSide> {
    let owned = || base.to_owned();
    let top =
        top_of(&head.catalog).map_err(|reason| GitProblem::NoRepo { base: owned(), reason })?;
    let git = Git { dir: &top, index: None };
    let is_shallow =
        git.run(&["rev-parse", "--is-shallow-repository"]).is_ok_and(|answer| answer == "true");
    let tip = git
        .run(&["rev-parse", "--verify", "--end-of-options", &format!("{base}^{{commit}}")])
        .map_err(|_| {
            let remotes = git.run(&["remote"]).unwrap_or_default();
            if remotes.is_empty() {
                return GitProblem::NoRemote { base: owned() };
            }
            let command = fetch_command(base, &remotes, is_shallow);
            GitProblem::Unknown {
                base: owned(),
                clone: if is_shallow { "shallow clone" } else { "clone" },
                command,
            }
        })?;
    let commit = match git.run(&["merge-base", &tip, "HEAD"]) {
        Err(_) if is_shallow => return Err(GitProblem::Shallow { base: owned() }.into()),
        found => found.unwrap_or(tip),
    };

    let mut past = Past::new(&top, commit, scratch);
    let mut check_out = |folder: &Path| match path_in(&top, folder) {
        Some(path) => past.check_out(&path),
        // Git has no past for a folder outside the repo.
        None => Ok(past.nowhere()),
    };
    let mut side = || {
        let catalog = check_out(&head.catalog)?;
        past::drop_links_out_of(scratch, &catalog);
        let fixtures = head.fixtures.iter().map(|folder| check_out(folder));
        let fixtures = fixtures.collect::<Result<_, String>>()?;
        Ok(CatalogSide { catalog, fixtures, profiles: check_out(&head.profiles)? })
    };
    side().map_err(|reason| GitProblem::Checkout { base: owned(), reason }.into())
}

/// The repo in which the base is a ref: the catalog's or, if that is a submodule, the user's.
fn top_of(catalog: &Path) -> Result<PathBuf, String> {
    let ask =
        |dir: &Path, what| Git { dir, index: None }.run(&["rev-parse", what]).map(PathBuf::from);
    let own = ask(catalog, "--show-toplevel")?;
    let current = ask(Path::new("."), "--show-toplevel").ok();
    let mut outward = std::iter::successors(Some(own.clone()), |top| {
        ask(top, "--show-superproject-working-tree").ok().filter(|it| it.is_dir())
    });
    Ok(outward.find(|top| Some(top) == current.as_ref()).unwrap_or(own))
}

/// The path from `top`. A last name that is a symlink stays, since it may once have led elsewhere.
fn path_in(top: &Path, folder: &Path) -> Option<PathBuf> {
    let (top, folder) = (top.canonicalize().ok()?, std::path::absolute(folder).ok()?);
    let of_parent = || Some(folder.parent()?.canonicalize().ok()?.join(folder.file_name()?));
    let mut spellings = [of_parent(), folder.canonicalize().ok()].into_iter().flatten();
    spellings.find_map(|it| Some(it.strip_prefix(&top).ok()?.to_owned()))
}

fn fetch_command(base: &str, remotes: &str, is_shallow: bool) -> String {
    let name = base.split(['~', '^']).next().unwrap_or(base);
    let tracked =
        name.split_once('/').filter(|(remote, _)| remotes.lines().any(|known| known == *remote));
    let (remote, wanted) = match tracked {
        Some((remote, branch)) => (remote, format!("{branch}:refs/remotes/{name}")),
        None if name == "HEAD" || name.chars().all(|c| c.is_ascii_hexdigit()) => {
            ("origin", name.to_owned())
        }
        None => ("origin", format!("{name}:{name}")),
    };
    let words = ["git", "fetch"]
        .into_iter()
        .chain(is_shallow.then_some("--unshallow"))
        .chain([remote, &wanted]);
    shlex::try_join(words).unwrap_or_else(|_| "git fetch".to_owned())
}
