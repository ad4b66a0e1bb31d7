//! How large a step it is from one version of an adapter to the next, judged by what each does.

mod footprint;

use std::collections::BTreeSet;
use std::fmt;

use semver::Version;
use serde::Serialize;
use shipctl_engine::internal::adapter::{
    Adapter, Fill, LANGUAGES, Secret, Supported, Variable, VersionRange,
};
use shipctl_engine::internal::registry;

use self::footprint::{checks, signals, targets};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Bump {
    None,
    Patch,
    Minor,
    Major,
    New,
}

impl Bump {
    /// The least version that may follow `base`.
    pub(crate) fn after(self, base: &Version) -> Version {
        match self {
            Self::None | Self::New => base.clone(),
            Self::Patch => Version::new(base.major, base.minor, base.patch.saturating_add(1)),
            Self::Minor => Version::new(base.major, base.minor.saturating_add(1), 0),
            Self::Major => Version::new(base.major.saturating_add(1), 0, 0),
        }
    }
}

impl fmt::Display for Bump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Patch => "patch",
            Self::Minor => "minor",
            Self::Major => "major",
            Self::New => "new",
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Reason {
    pub(crate) bump: Bump,
    pub(crate) text: String,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.bump, self.text)
    }
}

/// What changed from `old` to `new`, the gravest first. `presets` is what `all` stands for.
pub(crate) fn reasons(old: &Adapter, new: &Adapter, presets: &[&str]) -> Vec<Reason> {
    let mut change = Differences { old, new, reasons: Vec::new() };
    change.outputs();
    change.support(presets);
    change.requirements();
    change.variables();
    change.secrets();
    change.additions("signal", signals);
    change.additions("check", checks);
    change.rest();
    change.reasons.sort_by_key(|reason| std::cmp::Reverse(reason.bump));
    change.reasons.dedup();
    change.reasons
}

struct Differences<'a> {
    old: &'a Adapter,
    new: &'a Adapter,
    reasons: Vec<Reason>,
}

impl Differences<'_> {
    fn note(&mut self, bump: Bump, text: impl Into<String>) {
        self.reasons.push(Reason { bump, text: text.into() });
    }

    /// For things that adopters rely on: losing one is major, and gaining one is minor.
    fn offers(&mut self, verb: &str, old: &BTreeSet<String>, new: &BTreeSet<String>) {
        for gone in old.difference(new) {
            self.note(Bump::Major, format!("no longer {verb} {gone}"));
        }
        for added in new.difference(old) {
            self.note(Bump::Minor, format!("now {verb} {added}"));
        }
    }

    fn outputs(&mut self) {
        let [old, new] = [self.old, self.new].map(targets);
        for (path, was) in &old {
            let Some(is) = new.get(path) else {
                self.note(Bump::Major, format!("no longer {} `{path}`", was.verb()));
                continue;
            };
            if was.is_whole && !is.is_whole {
                self.note(Bump::Major, format!("no longer writes `{path}`, and only patches it"));
            } else if is.is_whole && !was.is_whole {
                self.note(Bump::Minor, format!("now writes `{path}`"));
            }
            if let (None, Some(condition)) = (&was.only_if, &is.only_if) {
                self.note(Bump::Major, format!("{} `{path}` only if `{condition}`", is.verb()));
            }
            self.offers(&format!("patches `{path}` with"), &was.markers, &is.markers);
        }
        for (path, is) in new.iter().filter(|(path, _)| !old.contains_key(*path)) {
            self.note(Bump::Minor, format!("now {} `{path}`", is.verb()));
        }
        let [old, new] =
            [self.old, self.new].map(|it| quoted(it.body.provides.iter().map(|it| &it.slot)));
        self.offers("provides", &old, &new);
    }

    fn support(&mut self, presets: &[&str]) {
        let fronts = [&self.old.front, &self.new.front];
        let names = |supported: &Supported, all: &[&str]| match supported {
            Supported::All => quoted(all),
            Supported::Only(names) => quoted(names),
        };
        // `all` also covers whatever the other side names.
        let listed = fronts.iter().flat_map(|front| front.presets.listed()).map(String::as_str);
        let presets: Vec<&str> = listed.chain(presets.iter().copied()).collect();
        let [old, new] = fronts.map(|front| names(&front.presets, &presets));
        self.offers("supports the preset", &old, &new);
        let [old, new] = fronts.map(|front| names(&front.languages, &LANGUAGES));
        self.offers("supports the language", &old, &new);
        let [old, new] = fronts.map(|front| quoted(&front.aliases));
        self.offers("answers to", &old, &new);
    }

    fn requirements(&mut self) {
        let (old, new) = (&self.old.front, &self.new.front);
        if new.min_shipctl > old.min_shipctl {
            self.note(
                Bump::Major,
                format!("needs shipctl {}, up from {}", new.min_shipctl, old.min_shipctl),
            );
        }
        for is in &new.requires {
            let mut before = old.requires.iter().filter(|was| was.id == is.id);
            match before.clone().next() {
                None => self.note(Bump::Major, format!("now requires {}", is.id)),
                Some(was) if before.all(|was| is_tightened(&was.range, &is.range)) => {
                    self.note(
                        Bump::Major,
                        format!("requires {} `{}`, where `{}` did", is.id, is.range, was.range),
                    );
                }
                Some(_) => {}
            }
        }
    }

    fn variables(&mut self) {
        let (old, new) = (&self.old.body, &self.new.body);
        for gone in old.variables.iter().filter(|was| new.variable(&was.name).is_none()) {
            self.note(Bump::Major, format!("no longer has the variable `{}`", gone.name));
        }
        for is in &new.variables {
            let (name, was) = (&is.name, old.variable(&is.name));
            match was {
                _ if is_asked_for(is) && !was.is_some_and(is_asked_for) => {
                    self.note(Bump::Major, format!("now needs a value for `{name}`"));
                }
                None => self.note(Bump::Minor, format!("has a new optional variable `{name}`")),
                Some(_) => {}
            }
            if let Some(text) = was.and_then(|was| narrowing(was, is)) {
                self.note(Bump::Major, format!("`{name}` {text}"));
            }
        }
    }

    fn secrets(&mut self) {
        for is in &self.new.body.secrets {
            let was = self.old.body.secrets.iter().find(|was| was.name == is.name);
            let is_wider =
                |was: &Secret| was.optional || was.condition.is_some() && is.condition.is_none();
            if !is.optional && was.is_none_or(is_wider) {
                self.note(Bump::Major, format!("now needs the secret `{}`", is.name));
            } else if was.is_none() {
                self.note(Bump::Minor, format!("has a new optional secret `{}`", is.name));
            }
        }
    }

    /// Bullets count by what they look at, so that rewording one adds nothing.
    fn additions(&mut self, noun: &str, subjects: fn(&Adapter) -> Vec<String>) {
        let mut old = subjects(self.old);
        for subject in subjects(self.new) {
            match old.iter().position(|was| *was == subject) {
                Some(at) => drop(old.swap_remove(at)),
                None => self.note(Bump::Minor, format!("has a new {noun}: {subject}")),
            }
        }
    }

    fn rest(&mut self) {
        let (old, new) = (&self.old.front.standing, &self.new.front.standing);
        if new.deprecated && !old.deprecated {
            self.note(Bump::Patch, "is now deprecated");
        }
        let [was, is] =
            [self.old, self.new].map(|adapter| registry::substance(adapter, &["yanked"]));
        if was != is && self.reasons.is_empty() {
            self.note(Bump::Patch, "its text changed");
        }
        // Yanking is about the version as it stands, so it cannot call for another.
        if old.yanked != new.yanked {
            self.note(Bump::None, if new.yanked { "is now yanked" } else { "is no longer yanked" });
        }
    }
}

fn quoted(names: impl IntoIterator<Item = impl fmt::Display>) -> BTreeSet<String> {
    names.into_iter().map(|name| format!("`{name}`")).collect()
}

fn is_asked_for(variable: &Variable) -> bool {
    variable.fill == Fill::Required && variable.default.is_none() && !variable.is_derived()
}

/// How a value that was allowed may now be refused. Two patterns cannot be compared, so any new
/// one counts, unless the old values are few enough to try.
fn narrowing(was: &Variable, is: &Variable) -> Option<String> {
    if !was.one_of.is_empty() {
        let is_listed = |value: &String| is.one_of.is_empty() || is.one_of.contains(value);
        let matches =
            |value: &str| is.pattern.as_ref().is_none_or(|(_, regex)| regex.is_match(value));
        let lost = was.one_of.iter().find(|value| !is_listed(value) || !matches(value))?;
        return Some(format!("can no longer be `{lost}`"));
    }
    if !is.one_of.is_empty() {
        return Some(format!("must now be one of: {}", is.one_of.join(", ")));
    }
    let (pattern, _) = is.pattern.as_ref()?;
    was.pattern
        .as_ref()
        .is_none_or(|(old, _)| old != pattern)
        .then(|| format!("must now match `{pattern}`"))
}

/// Whether a version fits `old` and not `new`. If so, the least such lies on an edge of either.
fn is_tightened(old: &VersionRange, new: &VersionRange) -> bool {
    let bounds = [old, new].into_iter().flat_map(|range| &range.bounds().comparators);
    let named =
        bounds.map(|it| Version::new(it.major, it.minor.unwrap_or(0), it.patch.unwrap_or(0)));
    let edges = named.flat_map(|it| {
        [Bump::None, Bump::Patch, Bump::Minor, Bump::Major].map(|bump| bump.after(&it))
    });
    edges
        .chain([Version::new(0, 0, 0)])
        .any(|version| old.matches(&version) && !new.matches(&version))
}
