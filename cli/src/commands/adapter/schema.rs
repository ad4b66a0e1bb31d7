//! `shipctl adapter schema`.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use shipctl_engine::Result;
use shipctl_engine::internal::adapter::parse::front_matter_schema;
use shipctl_engine::internal::profile;
use shipctl_harness::cases::authored;
use shipctl_harness::gate::GateJson;
use shipctl_harness::report::ReportJson;
use shipctl_harness::world::fixture;

use crate::commands::Exit;
use crate::output::{self, json};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    file: SchemaName,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum SchemaName {
    /// An adapter's front matter
    FrontMatter,
    /// fixture.yml
    Fixture,
    /// <name>.test.yml
    Test,
    /// A profile
    Profile,
    /// The JSON of any command that fails
    FailureOutput,
    /// The JSON of init, bootstrap, uninstall, adapter bootstrap and adapter remove
    BootstrapOutput,
    /// The JSON of doctor and adapter verify
    DoctorOutput,
    /// The JSON of status
    StatusOutput,
    /// The JSON of sync
    SyncOutput,
    /// The JSON of adapter detect
    DetectOutput,
    /// The JSON of adapter fixture
    FixtureOutput,
    /// The JSON of adapter lint
    LintOutput,
    /// The JSON of adapter list
    ListOutput,
    /// The JSON of adapter matrix
    MatrixOutput,
    /// The JSON of adapter new
    NewOutput,
    /// The JSON of adapter test
    TestOutput,
    /// The JSON of adapter test --list
    TestListOutput,
    /// The JSON of adapter gate
    GateOutput,
    /// The JSON of adapter publish
    PublishOutput,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    output::print_json(&match args.file {
        SchemaName::FrontMatter => front_matter_schema(),
        SchemaName::Fixture => fixture::schema(),
        SchemaName::Test => authored::schema(),
        SchemaName::Profile => profile::schema(),
        SchemaName::FailureOutput => of_output::<json::FailureJson>(),
        SchemaName::BootstrapOutput => of_output::<json::PlanJson>(),
        SchemaName::DoctorOutput => of_output::<json::VerificationJson>(),
        SchemaName::StatusOutput => of_output::<json::StatusJson>(),
        SchemaName::FixtureOutput => of_output::<json::FixtureJson>(),
        SchemaName::SyncOutput => of_output::<json::SyncJson>(),
        SchemaName::DetectOutput => of_output::<json::DetectJson>(),
        SchemaName::LintOutput => of_output::<json::LintJson>(),
        SchemaName::ListOutput => of_output::<json::ListJson>(),
        SchemaName::MatrixOutput => of_output::<json::MatrixJson>(),
        SchemaName::NewOutput => of_output::<json::NewJson>(),
        SchemaName::TestOutput => of_output::<ReportJson>(),
        SchemaName::TestListOutput => of_output::<json::TestListJson>(),
        SchemaName::GateOutput => of_output::<GateJson>(),
        SchemaName::PublishOutput => of_output::<json::PublishJson>(),
    })?;
    Ok(Exit::Success)
}

/// A field that is always printed is required, even where it may be null.
fn of_output<T: JsonSchema>() -> Schema {
    SchemaSettings::default().for_serialize().into_generator().into_root_schema_for::<T>()
}
