//! What leaves with the adapters that the user removes, and what is rendered again without them.

use super::Project;
use crate::adapter::{Id, Subkind};
use crate::catalog::relations;
use crate::diagnostic::{Problem, Result};
use crate::path::{CONFIG, SHIP};
use crate::plan::{ConfigChange, PlanOptions, Remove};
use crate::registry::cache;
use crate::repo::config::Config;
use crate::stack::Stack;
use crate::stack::resolve::resolve;

crate::problems! {
    enum RemovalProblem {
        ConfigKept { why: &'static str } => UsersContent "config-kept",
            "`{CONFIG}` stays, since {why}",
            "delete it if nothing else needs it; while it names a stack, `shipctl bootstrap` brings that back";
    }
}

impl Project {
    /// It needs no catalog, so it works whatever has become of the adapters.
    pub(super) fn prepare_uninstall(&self) -> Result<(Stack, PlanOptions)> {
        // The config of 0.3.0 has no header, but its lock says who made the folder.
        let made_folder = self.lock()?.directories.iter().any(|dir| dir.as_str() == SHIP);
        let why = match self.config() {
            Ok(None) => None,
            Ok(Some(config)) if !config.has_our_header() && !made_folder => {
                Some("`shipctl init` did not create it")
            }
            Ok(Some(config)) => {
                config.has_users_content().then_some("it has settings or comments of yours")
            }
            Err(_) => Some("it cannot be read"),
        };
        let warnings = Vec::from_iter(why.map(|why| RemovalProblem::ConfigKept { why }.warning()));
        let options = PlanOptions {
            remove: Remove::Others,
            config: if why.is_some() { ConfigChange::Keep } else { ConfigChange::Delete },
            cache: Some(cache::owner(&self.repo)),
            search: self.patched_paths().ok(),
            ..PlanOptions::default()
        };
        Ok((Stack { warnings, ..Stack::default() }, options))
    }

    pub(super) fn prepare_removal(&self, arguments: &[String]) -> Result<(Stack, PlanOptions)> {
        let (catalog, lock) = (self.catalog()?, self.lock()?);
        let mut leaving = self.ids_to_remove(arguments)?;
        leaving.extend(self.orphaned_rules(&leaving)?);

        // Those that took slot text from a leaving adapter are rendered again without it.
        let providers = leaving.iter().filter_map(|id| {
            let applied =
                lock.adapters.get(id).and_then(|locked| catalog.exact(id, &locked.version));
            applied.or(catalog.versions(id).first()).filter(|it| !it.body.provides.is_empty())
        });
        let mut selection = self.settled()?;
        selection.beside.retain(|id| !leaving.contains(id));
        for partner in catalog.slot_partners(lock, &providers.cloned().collect::<Vec<_>>()) {
            if !leaving.contains(partner.id()) {
                selection.push_pinned(partner);
            }
        }
        let mut stack = resolve(catalog, &selection, lock)?;
        stack.adapters.retain(|adapter| !leaving.contains(adapter.id()));

        let config = self.config()?;
        let edited = config.map(|config| config.without(&leaving, catalog)).transpose()?;
        if edited.as_deref() != config.map(Config::bytes) {
            // One that is configured but was never applied has only the config to leave.
            leaving.retain(|id| lock.adapters.contains_key(id));
        }
        let remove = Remove::These(leaving);
        Ok((
            stack,
            PlanOptions {
                remove,
                config: edited.map_or(ConfigChange::Keep, ConfigChange::Write),
                ..PlanOptions::default()
            },
        ))
    }

    /// The lock is asked first, since it knows enough to remove an adapter that no catalog has.
    fn ids_to_remove(&self, arguments: &[String]) -> Result<Vec<Id>> {
        let (mut ids, mut others) = (Vec::new(), Vec::new());
        for argument in arguments {
            let as_id = argument.parse::<Id>().ok();
            let applied = self.lock()?.adapters.keys();
            let meant = applied.filter(|id| id.name() == argument || as_id.as_ref() == Some(id));
            match meant.collect::<Vec<_>>().as_slice() {
                [id] => ids.push((*id).clone()),
                _ => others.push(argument.clone()),
            }
        }
        if !others.is_empty() {
            ids.extend(self.look_up(&others)?.ids());
        }
        Ok(ids)
    }

    /// The rule collections that are there only because of a preset among `leaving`.
    fn orphaned_rules(&self, leaving: &[Id]) -> Result<Vec<Id>> {
        let applied = &self.lock()?.adapters;
        let pinned = self.config()?.map(Config::wanted).unwrap_or_default();
        let (gone, staying): (Vec<_>, Vec<_>) =
            applied.iter().partition(|(id, _)| leaving.contains(id));
        let came_with_preset = |rules: &Id| {
            let mut presets = gone.iter().filter(|(id, _)| id.subkind() == Subkind::Preset);
            presets.any(|(id, locked)| {
                locked.requires.contains(rules) || relations::rules_of(id).as_ref() == Some(rules)
            })
        };
        let is_still_wanted = |rules: &Id| {
            pinned.contains(&(Subkind::Rules, rules.name()))
                || staying.iter().any(|(_, locked)| locked.requires.contains(rules))
        };
        let rules = staying.iter().map(|(id, _)| *id).filter(|id| id.subkind() == Subkind::Rules);
        Ok(rules.filter(|id| came_with_preset(id) && !is_still_wanted(id)).cloned().collect())
    }
}
