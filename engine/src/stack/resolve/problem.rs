//! Why a stack cannot be put together.

use semver::Version;

use crate::VERSION;
use crate::adapter::{Id, Subkind};
use crate::diagnostic::List;

crate::problems! {
    pub enum ResolveProblem {
        Preset { label: String, subkind: Subkind, preset: String, supported: List, others: List, older: List }
            => Incompatible "preset-incompatible",
            "{label} is not compatible with preset '{preset}'.\n\
             compatible presets: {supported}.\n\
             pick a different preset or pin an older {subkind} adapter that lists {preset}.",
            "{subkind} adapters that support {preset}: {others}\nother versions that do: {older}";
        Language { label: String, language: String, supported: List } => Incompatible "language-incompatible",
            "{label} is not compatible with language '{language}'.\ncompatible languages: {supported}.",
            "pick another adapter, or correct `stack.language`";
        ShipctlTooOld { label: String, needed: Version } => ShipctlTooOld "shipctl-too-old",
            "{label} needs shipctl {needed} or later, and this is {VERSION}",
            "upgrade shipctl, or pin an older version of the adapter";
        Missing { id: Id, wanted_by: String } => NotFound "requires-missing",
            "`{id}` is not in the catalog{wanted_by}",
            "run `shipctl sync`, or correct the id; `shipctl adapter list` shows what there is";
        Unsatisfiable { id: Id, ranges: List, available: List } => Unsatisfiable "range-unsatisfiable",
            "no version of `{id}` satisfies {ranges}; the catalog has {available}",
            "run `shipctl sync` for more versions, or widen the range";
        Yanked { label: String, id: Id, others: List } => Unsatisfiable "adapter-yanked",
            "{label} was yanked",
            "run `shipctl sync` and then `shipctl bootstrap` for a newer version, or pin `{id}` under `artifacts.pins`; other versions at hand: {others}";
        EdgeOnly { label: String } => NotFound "adapter-on-edge",
            "{label} is only on the edge channel",
            "set `api.channel: edge` in `.ship/config.yml`";
        Downgrade { id: Id, locked: Version, found: Version } => Unsatisfiable "downgrade",
            "this repo has `{id}` {locked}, and the catalog offers only {found}",
            "run `shipctl sync` or upgrade shipctl; to go back, pin `{id}: \"{found}\"` under `artifacts.pins`";
        NotAtHand { id: Id, locked: Version } => NotFound "locked-version-missing",
            "this repo has `{id}` {locked}, which is not at hand",
            "run `shipctl sync` to fetch it, or `shipctl bootstrap` to move to the catalog's version; if it came from a file, give that to `shipctl adapter verify`";
        Rewritten { label: String } => HashMismatch "republished",
            "the cached {label} is not the text that this repo was set up with, whose hash is in the lock",
            "run `shipctl sync --refresh`";
        Cycle { path: String } => Invalid "requires-cycle",
            "these adapters require one another: {path}",
            "take one of those `requires` out";
        Unsettled { ids: List } => Unsatisfiable "range-unsatisfiable",
            "the versions of these adapters rule one another out in a circle: {ids}",
            "pin one of them under `artifacts.pins`";
        Contradiction { label: String, required: Id, chosen: Id } => Incompatible "requires-contradiction",
            "{label} requires `{required}`, but this stack has `{chosen}`",
            "choose `{required}`, or leave that adapter out";
        Deprecated { label: String, advice: String } => Deprecated "adapter-deprecated",
            "{label} is deprecated",
            "{advice}";
    }
}
