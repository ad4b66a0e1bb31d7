//! Parts of the format that an earlier shipctl does not know.

use semver::Version;

use crate::adapter::parse::Reporter;
use crate::adapter::{
    Adapter, Body, Check, CheckKind, FileFact, Patch, SignalKind, VariableSource, Wants,
};

const SINCE: Version = Version::new(0, 4, 0);

crate::problems! {
    enum TooLow {
        Feature { feature: &'static str } => Invalid "min-shipctl-too-low",
            "{feature} came with shipctl {SINCE}, and this adapter admits earlier ones",
            "write `min_shipctl: \"{SINCE}\"`";
    }
}

pub(super) fn check(adapter: &Adapter, reporter: &mut Reporter) {
    let allow = (!adapter.front.allow.is_empty()).then_some("`allow`");
    let attribute =
        || adapter.body.outputs.iter().filter_map(|output| output.patch()).find_map(new_attribute);
    let form =
        || adapter.body.checks.iter().any(is_new_form).then_some("a form of check that it uses");
    if adapter.front.min_shipctl < SINCE
        && let Some(feature) =
            allow.or_else(attribute).or_else(form).or_else(|| new_bullet(&adapter.body))
    {
        reporter.warn(TooLow::Feature { feature }, adapter.at_key("min_shipctl").span());
    }
}

fn new_attribute(Patch { rules, heading, .. }: &Patch) -> Option<&'static str> {
    let used = [
        ("`heading`", heading.is_some()),
        ("`key`", !rules.key.is_empty()),
        ("`whole`", !rules.whole.is_empty()),
        ("`position`", rules.at_start),
        ("`exists` on a merge", rules.keeps_existing),
    ];
    used.into_iter().find_map(|(name, is_used)| is_used.then_some(name))
}

fn new_bullet(body: &Body) -> Option<&'static str> {
    let signals = || body.all_signals();
    let has_wildcard = |key: &str| key.split('.').any(|name| name == "*");
    let used = [
        ("`is a symlink`", signals().any(|it| matches!(it.kind, SignalKind::Symlink(_)))),
        ("`matches`", signals().any(|it| matches!(it.kind, SignalKind::Matches { .. }))),
        (
            "`*` in a key",
            signals()
                .any(|it| matches!(&it.kind, SignalKind::HasKey { key, .. } if has_wildcard(key))),
        ),
        (
            "`~` in a condition",
            body.conditions().iter().any(|it| matches!(it.wants, Wants::Part(_))),
        ),
        ("`holds`", body.variables.iter().any(|it| !it.true_when.is_empty())),
        ("`FORGE`", body.variables.iter().any(|it| matches!(it.source, VariableSource::Forge))),
        ("`(blocking)`", body.post_steps.iter().any(|it| it.is_blocking)),
        ("`optional`", body.provides.iter().any(|it| it.is_optional)),
    ];
    used.into_iter().find_map(|(name, is_used)| is_used.then_some(name))
}

fn is_new_form(check: &Check) -> bool {
    match &check.kind {
        CheckKind::File { facts, .. } => facts.iter().any(|fact| {
            matches!(
                fact,
                FileFact::Symlink
                    | FileFact::HasKey(_)
                    | FileFact::Matches(_)
                    | FileFact::Lists { .. }
                    | FileFact::Not(_)
            )
        }),
        kind => matches!(kind, CheckKind::Program { .. } | CheckKind::Env { is_wanted: false, .. }),
    }
}
