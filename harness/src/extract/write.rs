//! A fixture as a folder that git and a crate package can carry.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use serde::Serialize;
use shipctl_engine::Result;

use crate::world::fixture::{self, Fixture, MANIFEST, REPO};
use crate::world::tree::Node;

/// As real files these would act on the repo or the crate that holds the fixture.
const KEPT_IN_MANIFEST: [&str; 4] = [".gitignore", ".gitattributes", ".gitmodules", "Cargo.toml"];

shipctl_engine::problems! {
    enum OutProblem {
        Taken { out: String } => Usage "fixture-exists",
            "`{out}` is there already",
            "give `--out` a new folder, such as `fixture-repos/NAME`, or delete that one";
        Unwritable { out: String, error: io::Error } => Io "write-failed",
            "cannot write the fixture `{out}`: {error}",
            "give `--out` a place that you may write to";
    }
}

#[derive(Default, Serialize)]
struct Manifest<'a> {
    description: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<&'a str>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    files: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    symlinks: BTreeMap<&'a str, &'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    executable: Vec<&'a str>,
}

pub(super) fn fixture(fixture: &Fixture, out: &Path) -> Result<()> {
    let shown = out.display().to_string();
    out.file_name().map_or(Ok(()), |name| fixture::check_name(&name.to_string_lossy()))?;
    if out.exists() && !fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(OutProblem::Taken { out: shown }.into());
    }
    write(fixture, out).map_err(|error| OutProblem::Unwritable { out: shown, error }.into())
}

fn write(fixture: &Fixture, out: &Path) -> io::Result<()> {
    let mut manifest = Manifest {
        description: "What adapters and profiles read in a real repo, with secrets masked.",
        language: fixture.language.as_deref(),
        ..Manifest::default()
    };
    let put = |path: &Path, bytes: &[u8]| {
        fs::create_dir_all(path.parent().unwrap_or(out)).and_then(|()| fs::write(path, bytes))
    };
    for (path, node) in &fixture.tree.0 {
        match node {
            Node::File(file) => {
                manifest.executable.extend(file.is_executable().then_some(path.as_str()));
                if KEPT_IN_MANIFEST.iter().any(|name| Path::new(path).ends_with(name)) {
                    manifest
                        .files
                        .insert(path.clone(), String::from_utf8_lossy(&file.bytes).into());
                } else {
                    put(&out.join(REPO).join(path), &file.bytes)?;
                }
            }
            Node::Link(target) => drop(manifest.symlinks.insert(path, target)),
            // Git keeps no empty folder.
            Node::Dir if fixture.tree.is_empty_folder(path) => {
                manifest.files.insert(format!("{path}/.keep"), String::new());
            }
            Node::Dir | Node::Special => {}
        }
    }
    put(&out.join(MANIFEST), serde_yaml::to_string(&manifest).map_err(io::Error::other)?.as_bytes())
}
