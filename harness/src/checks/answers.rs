//! The values that make an adapter take a given branch.

use std::collections::BTreeSet;

use shipctl_engine::internal::adapter::{Adapter, Route, VariableSource};
use shipctl_engine::internal::diagnostic::List;
use shipctl_engine::internal::repo::lockfile::Vars;

/// Several lines, as a slot's text has.
const SLOT_TEXT: &str = "First line of provided text.\nSecond line of provided text.";

/// Values that take `route`, or `None` if the declarations allow none that do.
pub(super) fn values_for(adapter: &Adapter, route: &Route<'_>, presets: &[&str]) -> Option<Vars> {
    let route = with_prerequisites(adapter, route);
    let names: BTreeSet<&str> =
        route.iter().map(|(condition, _)| condition.name.as_str()).collect();
    let value_for = |name: &str| {
        let variable = adapter.body.variable(name)?;
        let steps = || route.iter().filter(|(condition, _)| condition.name == name);
        let named = steps().filter_map(|(condition, _)| condition.wants.named_value());
        let declared = variable.example.iter().chain(&variable.default).chain(&variable.one_of);
        let others: &[&str] = match variable.source {
            VariableSource::Preset => presets,
            VariableSource::Slot => &[SLOT_TEXT, ""],
            _ => &["true", "false", "1", "0", ""],
        };
        let value = (named.chain(declared.map(String::as_str)).chain(others.iter().copied()))
            .filter(|value| variable.check(value).is_ok())
            .find(|value| steps().all(|(condition, side)| condition.holds_for(value) == *side))?;
        Some((name.to_owned(), value.to_owned()))
    };
    names.into_iter().map(value_for).collect()
}

/// The answers as a message names them.
pub(super) fn shown(answers: &Vars) -> List {
    answers.iter().map(|(name, value)| format!("{name}={value:?}")).collect()
}

/// A variable is empty unless its own `(if: …)` holds, so a step that needs a value needs that too.
fn with_prerequisites<'a>(adapter: &'a Adapter, route: &Route<'a>) -> Route<'a> {
    let (mut route, mut next) = (route.clone(), 0);
    while let Some((condition, side)) = route.get(next).copied() {
        let own = adapter.body.variable(&condition.name).and_then(|it| it.condition.as_ref());
        let needed =
            own.filter(|own| condition.holds_for("") != side && !route.contains(&(own, true)));
        route.extend(needed.map(|own| (own, true)));
        next += 1;
    }
    route
}
