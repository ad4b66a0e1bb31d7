//! The cases of the adapters under test, each run at most once however many tests ask for it.

pub mod authored;
mod record;
mod subjects;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::catalog::Catalog;
use shipctl_engine::internal::host::Host;
use shipctl_engine::internal::repo::lockfile::Vars;
use shipctl_engine::internal::stack::detect::Detection;
use shipctl_engine::{Error, Result};

use self::authored::AuthoredCase;
pub(crate) use self::record::{CaseRecord, OutputRecord};
pub use self::subjects::{Subjects, fixtures_beside};
use crate::case::{self, Case, Observation, lies_in};
use crate::verdict::{Property, Verdict};
use crate::world::fixture::Fixture;
use crate::world::spares::Spares;

/// What every case of a run has in common.
#[derive(Clone)]
pub(crate) struct CaseSettings {
    pub(crate) vars: Vars,
    pub(crate) force: bool,
    pub(crate) live: Option<Arc<dyn Host>>,
    pub(crate) keep_failed: bool,
    /// Passing cases keep their details too.
    pub(crate) details: bool,
}

/// A row for each adapter, and a column for each fixture under each preset.
pub(crate) struct Matrix {
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) fixtures: Vec<Fixture>,
    pub(crate) presets: Vec<String>,
    pub(crate) rows: Vec<Row>,
    pub(crate) settings: CaseSettings,
    pub(crate) spares: Spares,
}

pub(crate) struct Row {
    pub(crate) adapter: Arc<Adapter>,
    /// What its `.test.yml` holds.
    pub(crate) authored: Result<Vec<AuthoredCase>>,
    /// By fixture, then by preset, and then one for each authored case.
    cells: Vec<OnceLock<Box<Cell>>>,
    /// Most cases of an adapter have equal records, and share one.
    records: Mutex<Vec<Arc<CaseRecord>>>,
}

/// A case that has run.
pub(crate) struct Cell {
    pub(crate) verdict: Verdict,
    pub(crate) detection: Detection,
    pub(crate) record: Arc<CaseRecord>,
}

impl Row {
    pub(crate) fn authored_cases(&self) -> &[AuthoredCase] {
        self.authored.as_deref().unwrap_or_default()
    }

    fn share(&self, record: CaseRecord) -> Arc<CaseRecord> {
        let mut records = self.records.lock().unwrap_or_else(PoisonError::into_inner);
        let known = records.iter().find(|known| ***known == record).cloned();
        known.unwrap_or_else(|| records.push_mut(Arc::new(record)).clone())
    }
}

impl Matrix {
    pub(crate) fn new(
        adapters: Vec<Arc<Adapter>>,
        catalog: Catalog,
        fixtures: Vec<Fixture>,
        settings: CaseSettings,
    ) -> Self {
        let presets: Vec<String> = catalog.presets().into_iter().map(str::to_owned).collect();
        let row = |adapter: Arc<Adapter>| {
            let authored = authored::load(&adapter, &catalog, &fixtures);
            let cases = fixtures.len() * presets.len() + authored.as_ref().map_or(0, Vec::len);
            let cells = (0..cases).map(|_| OnceLock::new()).collect();
            Row { adapter, authored, cells, records: Mutex::default() }
        };
        let rows = adapters.into_iter().map(row).collect();
        Self {
            catalog: Arc::new(catalog),
            fixtures,
            presets,
            rows,
            settings,
            spares: Spares::default(),
        }
    }

    pub(crate) fn columns(&self) -> std::ops::Range<usize> {
        0..self.fixtures.len() * self.presets.len()
    }

    /// The fixture and the preset of a column.
    pub(crate) fn place(&self, column: usize) -> (&Fixture, &str) {
        (&self.fixtures[column / self.presets.len()], &self.presets[column % self.presets.len()])
    }

    pub(crate) fn case_name(&self, row: &Row, column: usize) -> String {
        let (fixture, preset) = self.place(column);
        format!("{}::{}::{preset}", row.adapter.id().short(), fixture.name)
    }

    /// A case as the settings want it.
    pub(crate) fn case<'m>(
        &'m self,
        subjects: &[Arc<Adapter>],
        fixture: &'m Fixture,
        preset: Option<&str>,
    ) -> Case<'m> {
        let CaseSettings { vars, force, live, keep_failed, .. } = self.settings.clone();
        Case {
            vars,
            force,
            live,
            keep_failed,
            spares: self.fixtures.element_offset(fixture).map(|_| &self.spares),
            ..Case::new(&self.catalog, subjects, fixture, preset)
        }
    }

    fn authored_case<'m>(&'m self, row: &Row, authored: &'m AuthoredCase) -> Case<'m> {
        let subjects = std::slice::from_ref(&row.adapter);
        let mut case = self.case(subjects, &authored.fixture, authored.preset.as_deref());
        case.selection.members.extend(authored.with.iter().cloned());
        case.vars.extend(authored.variables().clone());
        case
    }

    /// Runs the case, the first time that it is asked for.
    pub(crate) fn cell<'m>(&self, row: &'m Row, column: usize) -> &'m Cell {
        row.cells[column].get_or_init(|| {
            let (fixture, preset) = self.place(column);
            let mut seen = self.run_with_consumers(&row.adapter, fixture, preset);
            seen.notes.extend(seen.stack.warnings.iter().map(|warning| warning.message.clone()));
            let mut cell = self.keep(row, seen, self.case_name(row, column));
            cell.verdict.cell = Some((fixture.name.clone(), preset.to_owned()));
            cell
        })
    }

    pub(crate) fn authored_cell<'m>(&self, row: &'m Row, index: usize) -> &'m Cell {
        row.cells[self.columns().end + index].get_or_init(|| {
            let authored = &row.authored_cases()[index];
            let case = self.authored_case(row, authored);
            let mut seen = case.run();
            authored.judge(&mut seen);
            if seen.failures.is_empty() {
                seen.failures = authored.take_steps(&case, &row.adapter);
            }
            self.keep(row, seen, authored.name(&row.adapter))
        })
    }

    fn keep(&self, row: &Row, seen: Observation, name: String) -> Box<Cell> {
        let record = row.share(CaseRecord::new(&row.adapter, &seen));
        let detection = seen.detections.first().cloned().unwrap_or_default();
        Box::new(Cell {
            verdict: seen.into_verdict(name, self.settings.details),
            detection,
            record,
        })
    }

    /// A consumer is only there to take the adapter's slot text. Where the repo stops the consumer,
    /// the case runs without it, so that the outcome is the adapter's own.
    fn run_with_consumers(
        &self,
        adapter: &Arc<Adapter>,
        fixture: &Fixture,
        preset: &str,
    ) -> Observation {
        let alone = self.case(std::slice::from_ref(adapter), fixture, Some(preset));
        let consumers = case::consumers(alone.catalog, adapter, &alone.selection);
        let mut joined = alone.clone();
        joined.selection.members.extend(consumers.iter().map(|consumer| consumer.id().clone()));
        let seen = joined.run();
        let is_consumers = |problem| consumers.iter().any(|consumer| lies_in(problem, consumer));
        if seen.failures.is_empty() && seen.refusal.iter().any(is_consumers) {
            alone.run()
        } else {
            seen
        }
    }

    /// Every column of the row, whatever is selected. Each runs when the iterator reaches it.
    pub(crate) fn cells<'m>(
        &'m self,
        row: &'m Row,
    ) -> impl Iterator<Item = (&'m Fixture, &'m str, &'m Cell)> {
        self.columns().map(move |column| {
            let (fixture, preset) = self.place(column);
            (fixture, preset, self.cell(row, column))
        })
    }

    /// The columns, then the authored cases.
    pub(crate) fn all_cells<'m>(&'m self, row: &'m Row) -> impl Iterator<Item = &'m Cell> {
        let authored = (0..row.authored_cases().len()).map(|index| self.authored_cell(row, index));
        self.cells(row).map(|(.., cell)| cell).chain(authored)
    }

    /// Refuses if a case could not be run, since then nothing follows from the row's results.
    pub(crate) fn require_all_ran(&self, row: &Row) -> Result<()> {
        let mut failures = self.all_cells(row).flat_map(|cell| &cell.verdict.failures);
        let not_run = failures.find(|failure| failure.property == Property::Sandbox);
        not_run.map_or(Ok(()), |failure| Err(Error::from(failure.diagnostic.clone())))
    }

    /// Of the cases that applied, the first with each `key`.
    pub(crate) fn distinct_cases<'m, K: Ord>(
        &'m self,
        row: &'m Row,
        key: impl Fn(&Case<'m>, &'m CaseRecord) -> K,
    ) -> Vec<Case<'m>> {
        let subjects = std::slice::from_ref(&row.adapter);
        let derived =
            self.cells(row).map(|(fixture, preset, _)| self.case(subjects, fixture, Some(preset)));
        let authored = row.authored_cases().iter().map(|it| self.authored_case(row, it));
        let (mut keys, mut distinct) = (BTreeSet::new(), Vec::new());
        for (case, Cell { record, .. }) in derived.chain(authored).zip(self.all_cells(row)) {
            if record.applied && keys.insert(key(&case, record)) {
                distinct.push(case);
            }
        }
        distinct
    }
}
