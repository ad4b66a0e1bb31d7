//! Whether an applied adapter has a newer version, and what it takes to get that.

use std::fmt;

use semver::Version;

use super::Project;
use crate::adapter::{Channel, Id, VersionRange};
use crate::path::CONFIG;

/// The highest version that is not yanked and is on the repo's channel, whatever the pins say.
#[derive(Debug, Clone)]
pub struct Newer {
    pub version: Version,
    /// What has to happen before `shipctl bootstrap` takes it.
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone)]
pub enum Step {
    ChangePin(VersionRange),
    Sync,
}

impl Project {
    /// A sentence for each applied adapter that a pin or the cache keeps from its newest version.
    #[doc(hidden)]
    pub fn held_back(&self) -> Vec<String> {
        let applied = self.lock().into_iter().flat_map(|lock| &lock.adapters);
        let sentences = applied.filter_map(|(id, locked)| {
            let newer = self.newer(id, &locked.version).filter(|it| !it.steps.is_empty())?;
            Some(newer.sentence(id, &locked.version))
        });
        sentences.collect()
    }

    pub(super) fn newer(&self, id: &Id, applied: &Version) -> Option<Newer> {
        let (catalog, config) = (self.catalog().ok()?, self.config().ok()?);
        let channel = config.map_or(Channel::default(), |it| it.api.channel);
        // The repo's own adapter hides all others of its id.
        let is_own = catalog.versions(id).first().is_some_and(|it| it.is_own());
        let at_hand = catalog.versions(id).iter().filter(|it| it.is_own() == is_own);
        let at_hand = at_hand.map(|it| &it.front).filter(|it| !it.standing.yanked);
        let listed = catalog.listed.iter().filter(|it| it.0 == *id && !is_own);
        let all = at_hand
            .map(|it| (&it.version, it.standing.channel))
            .chain(listed.map(|(_, version, channel)| (version, *channel)));
        let version = all.filter(|it| it.1 <= channel && it.0 > applied).map(|it| it.0).max()?;

        let pin = config.and_then(|it| it.pins.get(&id.to_string()));
        let pin = pin.filter(|pin| !pin.matches(version)).cloned().map(Step::ChangePin);
        let sync = catalog.exact(id, version).is_none().then_some(Step::Sync);
        Some(Newer { version: version.clone(), steps: pin.into_iter().chain(sync).collect() })
    }
}

impl Newer {
    pub fn sentence(&self, id: &Id, applied: &Version) -> String {
        format!("{} is at {applied}, and {self}", id.short())
    }
}

impl fmt::Display for Newer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is newer; to upgrade, ", self.version)?;
        for step in &self.steps {
            match step {
                Step::ChangePin(pin) => write!(f, "change the pin `{pin}` in {CONFIG}, then ")?,
                Step::Sync => f.write_str("run `shipctl sync`, then ")?,
            }
        }
        f.write_str("run `shipctl bootstrap`")
    }
}
