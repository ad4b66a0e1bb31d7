//! The documents that `--json` prints. Fields may be added, and none is ever renamed.
//!
//! The harness has those of `adapter test` and `adapter gate`.

use schemars::JsonSchema;
use semver::Version;
use serde::Serialize;
use shipctl_engine::internal::adapter::{Channel, Standing};
use shipctl_engine::internal::diagnostic::ProblemJson;
use shipctl_engine::internal::project::Job;
use shipctl_engine::internal::registry::Publication;
use shipctl_engine::internal::registry::sync::{SyncedAdapter, SyncedProfile};
use shipctl_engine::{CheckStatus, Error, Id, Operation};

/// What any command prints if it cannot do its work.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl failure")]
pub(crate) struct FailureJson {
    /// Always false.
    pub(crate) ok: bool,
    pub(crate) error: ErrorJson,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Error")]
pub(crate) struct ErrorJson {
    /// The code of the first error, or `usage` if the command line is wrong.
    pub(crate) code: &'static str,
    pub(crate) message: String,
    /// Absent for `usage`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) problems: Vec<ProblemJson>,
}

impl FailureJson {
    pub(crate) fn usage(message: String) -> Self {
        Self { ok: false, error: ErrorJson { code: "usage", message, problems: Vec::new() } }
    }
}

impl From<&Error> for FailureJson {
    fn from(error: &Error) -> Self {
        let (code, problems) =
            (error.first().code.as_str(), ProblemJson::list(error.diagnostics()));
        Self { ok: false, error: ErrorJson { code, message: error.to_string(), problems } }
    }
}

/// What `init`, `bootstrap`, `uninstall`, `adapter bootstrap` and `adapter remove` print.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl bootstrap")]
pub(crate) struct PlanJson {
    /// False if `--check` finds drift.
    pub(crate) ok: bool,
    /// Absolute paths. Empty under `--dry-run` and `--check`.
    pub(crate) files_written: Vec<String>,
    pub(crate) secrets_required: Vec<String>,
    pub(crate) post_steps: Vec<String>,
    /// Every change but that to the lock.
    pub(crate) changes: Vec<ChangeJson>,
    /// Only from `init`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stack: Option<StackJson>,
    /// Only from `init`: the parts of `stack` that the evidence does not settle, such as `preset`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) assumed: Option<Vec<&'static str>>,
    pub(crate) warnings: Vec<ProblemJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Stack")]
pub(crate) struct StackJson {
    pub(crate) preset: Option<String>,
    pub(crate) ci: Option<String>,
    pub(crate) tracker: Option<String>,
    pub(crate) agents: Vec<String>,
    pub(crate) addendums: Vec<String>,
    pub(crate) language: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Change")]
pub(crate) struct ChangeJson {
    /// From the root of the repo.
    pub(crate) path: String,
    pub(crate) operation: Operation,
    pub(crate) owners: Vec<Id>,
    pub(crate) sha256_before: Option<String>,
    pub(crate) sha256_after: Option<String>,
    /// The YAML key that an appended block belongs to.
    pub(crate) lands_under: Option<String>,
    /// Under `--dry-run` and `--check`.
    pub(crate) diff: Option<String>,
}

/// What `doctor` and `adapter verify` print.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl doctor")]
pub(crate) struct VerificationJson {
    /// False if a check fails.
    pub(crate) ok: bool,
    pub(crate) checks: Vec<CheckJson>,
    pub(crate) adapters: Vec<VerifiedJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Check")]
pub(crate) struct CheckJson {
    pub(crate) name: String,
    pub(crate) status: CheckStatus,
    pub(crate) detail: String,
    pub(crate) adapter: Id,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Adapter")]
pub(crate) struct VerifiedJson {
    pub(crate) id: Id,
    pub(crate) version: Version,
    pub(crate) evidence: Vec<String>,
}

/// What `status` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl status")]
pub(crate) struct StatusJson {
    /// False if any repo's is.
    pub(crate) ok: bool,
    pub(crate) repos: Vec<RepoStatusJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Repo")]
pub(crate) struct RepoStatusJson {
    pub(crate) path: String,
    /// False if it has drift or `problems`.
    pub(crate) ok: bool,
    /// Whether it has a stack in its config, or an adapter in its lock.
    pub(crate) adopted: bool,
    /// Those in the lock.
    pub(crate) adapters: Vec<AppliedJson>,
    /// As `bootstrap --check` has it. With `problems`, false means that it is not known.
    pub(crate) drift: bool,
    /// The files that have drifted.
    pub(crate) drifted: Vec<String>,
    pub(crate) job: Job,
    /// The blocking post steps that are still open.
    pub(crate) to_do: Vec<String>,
    /// Why the repo could not be read, or drift not be looked for.
    pub(crate) problems: Vec<ProblemJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Adapter")]
pub(crate) struct AppliedJson {
    pub(crate) id: Id,
    pub(crate) version: Version,
    /// The highest version on the repo's channel, also past a pin. It is `version` if none is higher.
    pub(crate) latest: Version,
    /// Whether `version` has been yanked.
    pub(crate) yanked: bool,
}

/// What `adapter fixture` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl adapter fixture")]
pub(crate) struct FixtureJson {
    pub(crate) ok: bool,
    /// As it was given to `--out`.
    pub(crate) out: String,
    /// The fixture's files and symlinks, from the root of its repo.
    pub(crate) files: Vec<String>,
    /// Those in which something was replaced.
    pub(crate) masked: Vec<String>,
    pub(crate) warnings: Vec<ProblemJson>,
}

/// What `sync` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl sync")]
pub(crate) struct SyncJson {
    pub(crate) ok: bool,
    /// Null if none is configured; `contact`, `dropped` and `warnings` are then absent.
    pub(crate) registry: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) contact: Option<ContactJson>,
    pub(crate) adapters: Vec<SyncedAdapter>,
    pub(crate) profiles: Vec<SyncedProfile>,
    /// Folders of the cache that were corrupt, or that the registry does not list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) dropped: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) warnings: Option<Vec<ProblemJson>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename = "Contact", rename_all = "lowercase")]
pub(crate) enum ContactJson {
    /// The registry answered.
    Asked,
    /// It was not asked, because it answered within `api.ttl_hours`.
    Recent,
    /// It could not be reached, and the cache served.
    Offline,
}

/// What `adapter detect` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl adapter detect")]
pub(crate) struct DetectJson {
    pub(crate) ok: bool,
    pub(crate) adapters: Vec<DetectionJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Detection")]
pub(crate) struct DetectionJson {
    pub(crate) id: Id,
    pub(crate) present: bool,
    /// From 0 to 1.
    pub(crate) confidence: f64,
    pub(crate) evidence: Vec<String>,
    /// Signs that are left out, because an adapter wrote them.
    pub(crate) not_counted: Vec<String>,
    /// Of signals that look into a file which cannot be read.
    pub(crate) warnings: Vec<ProblemJson>,
}

/// What `adapter lint` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl adapter lint")]
pub(crate) struct LintJson {
    pub(crate) ok: bool,
    pub(crate) problems: Vec<ProblemJson>,
}

/// What `adapter list` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl adapter list")]
pub(crate) struct ListJson {
    pub(crate) ok: bool,
    pub(crate) adapters: Vec<ListedJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Adapter")]
pub(crate) struct ListedJson {
    pub(crate) id: Id,
    /// The newest, which the fields below describe.
    pub(crate) version: Version,
    pub(crate) versions: Vec<Version>,
    pub(crate) description: String,
    pub(crate) deprecated: bool,
    pub(crate) yanked: bool,
    /// It is in the repo's `.ship/adapters/`.
    pub(crate) own: bool,
}

/// What `adapter matrix` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl adapter matrix")]
pub(crate) struct MatrixJson {
    pub(crate) ok: bool,
    pub(crate) presets: Vec<String>,
    pub(crate) adapters: Vec<SupportJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Adapter")]
pub(crate) struct SupportJson {
    pub(crate) id: Id,
    pub(crate) version: Version,
    /// Those that it supports.
    pub(crate) presets: Vec<String>,
}

/// What `adapter new` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl adapter new")]
pub(crate) struct NewJson {
    pub(crate) ok: bool,
    pub(crate) id: Id,
    pub(crate) file: String,
}

/// What `adapter publish` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl adapter publish")]
pub(crate) struct PublishJson {
    pub(crate) ok: bool,
    pub(crate) adapters: Vec<PublishedJson>,
    pub(crate) profiles: Vec<PublishedProfileJson>,
    pub(crate) warnings: Vec<ProblemJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Profile")]
pub(crate) struct PublishedProfileJson {
    pub(crate) name: String,
    pub(crate) step: Publication,
    pub(crate) channel: Channel,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Adapter")]
pub(crate) struct PublishedJson {
    pub(crate) id: Id,
    pub(crate) version: Version,
    pub(crate) step: Publication,
    pub(crate) standing: Standing,
}

/// What `adapter test --list` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl adapter test --list")]
pub(crate) struct TestListJson {
    pub(crate) ok: bool,
    pub(crate) cases: Vec<TestNameJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Test")]
pub(crate) struct TestNameJson {
    pub(crate) name: String,
}
