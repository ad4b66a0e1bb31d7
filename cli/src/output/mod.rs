//! Writing to stdout and stderr.

pub(crate) mod checks;
pub(crate) mod json;
pub(crate) mod plan;
pub(crate) mod proposal;
pub(crate) mod report;
pub(crate) mod status;
pub(crate) mod text;

use std::io::{self, Write};

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use shipctl_engine::internal::catalog::Catalog;
use shipctl_engine::internal::diagnostic::printable;
use shipctl_engine::{Diagnostic, Error, Result};

use self::json::FailureJson;

shipctl_engine::problems! {
    enum StdoutProblem {
        Unwritable { error: io::Error } => Io "stdout-unwritable",
            "cannot write to standard output: {error}",
            "make room where it goes, or send it elsewhere";
    }
}

/// Styles are dropped unless stdout is a terminal.
pub(crate) fn print(text: impl AsRef<str>) -> Result<()> {
    let out = stdout();
    // Stripped as it is written, each piece between two styles would be a write of its own.
    if out.as_ref().is_ok_and(|it| AutoStream::choice(it) == ColorChoice::Never) {
        return write_stdout(out, &strip_str(text.as_ref()).to_string());
    }
    write_stdout(out.map(AutoStream::auto), text.as_ref())
}

pub(crate) fn print_json(document: &impl Serialize) -> Result<()> {
    let json = serde_json::to_string_pretty(document)
        .map_err(|error| StdoutProblem::Unwritable { error: error.into() })?;
    write_stdout(stdout(), &(json + "\n"))
}

/// `io::Stdout` reports success when the stream is not open for writing, and a file does not.
#[cfg(unix)]
fn stdout() -> io::Result<std::fs::File> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(Into::into)
}

#[cfg(not(unix))]
fn stdout() -> io::Result<io::Stdout> {
    Ok(io::stdout())
}

fn write_stdout(stdout: io::Result<impl Write>, text: &str) -> Result<()> {
    match stdout.and_then(|mut out| out.write_all(text.as_bytes()).and_then(|()| out.flush())) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(|error| StdoutProblem::Unwritable { error }.into()),
    }
}

/// A remark on stderr, where it cannot spoil JSON.
pub(crate) fn note(text: impl AsRef<str>) {
    let _ = writeln!(anstream::stderr().lock(), "{}", printable(text.as_ref()));
}

pub(crate) fn warn<'a>(problems: impl IntoIterator<Item = &'a Diagnostic>) {
    for problem in problems {
        let _ = anstream::stderr().lock().write_all(problem.render(true).as_bytes());
    }
}

/// The first problem of each file that does not load.
pub(crate) fn warn_of_broken(catalog: &Catalog) {
    warn(catalog.broken().iter().map(|broken| broken.error.first()));
}

/// As the command's JSON document or, where that is not wanted or cannot be written, on stderr.
pub(crate) fn error(error: &Error, as_json: bool) {
    if !as_json || print_json(&FailureJson::from(error)).is_err() {
        warn(error.diagnostics());
    }
}
