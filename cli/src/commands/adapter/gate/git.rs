//! Running git in the catalog's repo.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

pub(super) struct Git<'a> {
    pub(super) dir: &'a Path,
    pub(super) index: Option<&'a Path>,
}

impl Git<'_> {
    /// What it prints, or why it failed.
    pub(super) fn run(&self, args: &[&str]) -> Result<String, String> {
        let mut git = Command::new("git");
        // A hook passes these on, relative to a directory that need not be ours.
        git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
        git.envs(self.index.map(|index| ("GIT_INDEX_FILE", index)));
        git.arg("--literal-pathspecs");
        git.args(["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false"]);
        let output = git.args(args).current_dir(self.dir).stdin(Stdio::null()).output();
        let output = output.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => "git is not installed".to_owned(),
            _ => error.to_string(),
        })?;
        let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }
}
