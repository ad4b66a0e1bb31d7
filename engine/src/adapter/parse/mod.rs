//! From markdown to an [`Adapter`].

mod body;
mod bullet;
mod excerpt;
mod fence;
mod front;
mod outline;
mod reporter;
mod template;

use std::sync::OnceLock;

pub use self::bullet::{CHECK_FORMS, SIGNAL_FORMS};
pub use self::excerpt::Excerpt;
pub(crate) use self::front::is_adapter;
pub use self::front::schema as front_matter_schema;
pub use self::reporter::Reporter;
use super::{Adapter, Body, Provenance};
use crate::diagnostic::limits::{self, ADAPTER_BYTES};
use crate::diagnostic::source::Source;
use crate::diagnostic::{Diagnostic, Error, Problem, Result};

crate::problems! {
    enum AdapterProblem {
        NotUtf8 => Invalid "not-utf8",
            "this file is not UTF-8",
            "save it as UTF-8";
    }
}

impl Adapter {
    /// Parses the file that messages will call `name`. An error holds all of its problems.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let source = Self::source(name, bytes)?;
        let mut reporter = Reporter::new(&source);
        let (front, start) = front::parse(&source, &mut reporter);
        let sections = start.map(|start| outline::parse(source.text(), start, &mut reporter));
        let body = Body::parse(&sections.unwrap_or_default(), &mut reporter);
        match front.filter(|_| reporter.fatal.is_empty()) {
            Some(front) => Ok(Self {
                source,
                provenance: Provenance::default(),
                front,
                body,
                lint_problems: reporter.into_all(),
                front_places: OnceLock::new(),
            }),
            None => {
                Err(Error::all(reporter.into_all())
                    .unwrap_or_else(|| front::not_an_adapter().into()))
            }
        }
    }

    fn source(name: &str, bytes: &[u8]) -> Result<Source> {
        let whole_file = |problem: Diagnostic| problem.or_at(Source::new(name, "").at(0..0));
        limits::check_size(format_args!("`{name}`"), bytes.len(), ADAPTER_BYTES)
            .map_err(|problem| whole_file(problem.into()))?;
        match std::str::from_utf8(bytes) {
            Ok(text) => Ok(Source::new(name, text)),
            Err(error) => {
                let source = Source::new(name, &String::from_utf8_lossy(bytes));
                let newlines = bytes[..error.valid_up_to()].iter().filter(|byte| **byte == b'\n');
                Err(AdapterProblem::NotUtf8.at(source.at_line(newlines.count() + 1)).into())
            }
        }
    }
}
