//! A scratch repo, a catalog beside it, and the binary with an empty environment.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use assert_fs::TempDir;
use assert_fs::fixture::ChildPath;
use serde_json::Value;

/// What each path holds: a file's bytes, a link's target, or nothing for a folder.
pub(crate) type Tree = BTreeMap<PathBuf, Option<Vec<u8>>>;

pub(crate) struct World {
    pub(crate) root: PathBuf,
    pub(crate) repo: PathBuf,
    pub(crate) catalog: PathBuf,
    pub(crate) env: BTreeMap<String, String>,
    _dir: TempDir,
}

impl World {
    pub(crate) fn new() -> Self {
        let dir = TempDir::new().unwrap();
        let root = dir.path().canonicalize().unwrap();
        let [repo, catalog, home] = ["repo", "catalog", "home"].map(|name| root.join(name));
        [&repo, &catalog, &home].into_iter().for_each(|dir| fs::create_dir(dir).unwrap());
        let env = [
            ("PATH", std::env::var("PATH").unwrap()),
            ("HOME", home.display().to_string()),
            ("GIT_CEILING_DIRECTORIES", root.display().to_string()),
        ];
        Self {
            root,
            repo,
            catalog,
            env: env.map(|(name, value)| (name.to_owned(), value)).into(),
            _dir: dir,
        }
    }

    /// Writes a file in the repo.
    pub(crate) fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.repo.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// A git repo with one commit of `files`, at `all/<name>` beside this one.
    pub(crate) fn checkout(&self, name: &str, files: &[(&str, &str)]) -> &Self {
        self.write(&format!("../all/{name}/README.md"), "# Ours\n");
        for (path, text) in files {
            self.write(&format!("../all/{name}/{path}"), text);
        }
        for line in ["init -q -b main", "add .", "commit -qm Start"] {
            self.git(&format!("-C ../all/{name} {line}"));
        }
        self
    }

    #[track_caller]
    pub(crate) fn read(&self, path: &str) -> String {
        fs::read_to_string(self.repo.join(path)).unwrap()
    }

    /// A path in the repo, to assert on.
    pub(crate) fn file(&self, path: &str) -> ChildPath {
        ChildPath::new(self.repo.join(path))
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.repo.join(path).exists()
    }

    pub(crate) fn tree(&self) -> Tree {
        tree(&self.repo)
    }

    /// Writes `<subkind>/<name>[@<version>]` into the catalog, and gives the file's path. `text`
    /// is further front matter, then sections; the required ones that it lacks say `- none`.
    pub(crate) fn adapter(&self, id: &str, text: &str) -> String {
        let (id, version) = id.split_once('@').unwrap_or((id, "1.0.0"));
        let (subkind, name) = id.split_once('/').unwrap();
        let (front, body) = text.split_at(text.find("## ").unwrap_or(text.len()));
        let mut file = format!(
            "---\nkind: adapter\nsubkind: {subkind}\nname: {name}\nversion: {version}\n{front}"
        );
        for (key, value) in [("min_shipctl", "0.3.0"), ("compatible_presets", "all")] {
            if !front.contains(key) {
                file += &format!("{key}: {value}\n");
            }
        }
        file += &format!("---\n\n{body}\n");
        for section in ["Detect", "Bootstrap", "Verify", "Secrets", "Variables"] {
            if !body.contains(&format!("## {section}")) {
                file += &format!("\n## {section}\n\n- none\n");
            }
        }
        let path = self.catalog.join(format!("{name}.md"));
        fs::write(&path, file).unwrap();
        path.display().to_string()
    }

    /// `program`, set to run in the repo with this world's environment only.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.repo).env_clear().envs(&self.env).stdin(Stdio::null());
        command
    }

    /// Runs shipctl with the arguments in `line`, split as a shell would.
    pub(crate) fn run(&self, line: &str) -> Run {
        let arguments = shlex::split(line).unwrap();
        Run::new(
            line,
            self.command(env!("CARGO_BIN_EXE_shipctl")).args(arguments).output().unwrap(),
        )
    }

    #[track_caller]
    pub(crate) fn git(&self, line: &str) -> Run {
        let identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
        Run::new(
            line,
            self.command("git").args(identity).args(shlex::split(line).unwrap()).output().unwrap(),
        )
        .ok()
    }
}

pub(crate) fn project_file(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
}

pub(crate) fn tree(root: &Path) -> Tree {
    let entries = walkdir::WalkDir::new(root).min_depth(1).into_iter().map(Result::unwrap);
    let content = |path: &Path| match fs::read_link(path) {
        Ok(target) => Some(target.into_os_string().into_encoded_bytes()),
        Err(_) => fs::read(path).ok(),
    };
    entries
        .map(|entry| (entry.path().strip_prefix(root).unwrap().to_owned(), content(entry.path())))
        .collect()
}

#[derive(Debug)]
pub(crate) struct Run {
    line: String,
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    pub(crate) fn new(line: &str, output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { line: line.to_owned(), code: output.status.code(), out, err }
    }

    #[track_caller]
    pub(crate) fn ok(self) -> Self {
        self.exits(0)
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "`{}`\n{}{}", self.line, self.out, self.err);
        self
    }

    /// Asserts that stdout or stderr holds `text`.
    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(
            self.out.contains(text) || self.err.contains(text),
            "no {text:?} from `{}`\n{}{}",
            self.line,
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub(crate) fn never_says(self, text: &str) -> Self {
        let Self { line, out, err, .. } = &self;
        assert!(!out.contains(text) && !err.contains(text), "{text:?} from `{line}`\n{out}{err}");
        self
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
