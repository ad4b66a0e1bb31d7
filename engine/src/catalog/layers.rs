//! Which adapters come before which: `--catalog`, the repo's own, the synced, and the built-in ones.

use std::path::Path;
use std::sync::Arc;

use super::{Catalog, builtin};
use crate::diagnostic::Result;

/// The adapters that do not depend on a repo.
#[derive(Debug, Clone)]
pub struct BaseCatalog {
    pub catalog: Catalog,
    is_builtin: bool,
}

impl BaseCatalog {
    /// The built-in catalog, or else the one in `dir`, with the built-in presets if it has none.
    pub fn load(dir: Option<&Path>) -> Result<Self> {
        let Some(dir) = dir else {
            return builtin::catalog().map(Self::built_in);
        };
        let mut catalog = Catalog::read_dir(dir)?;
        if catalog.presets().is_empty() {
            catalog = catalog.over(&builtin::catalog()?.presets_only());
        }
        Ok(Self { catalog, is_builtin: false })
    }

    pub(crate) fn built_in(catalog: Catalog) -> Self {
        Self { catalog, is_builtin: true }
    }

    /// With the layers that depend on a repo.
    pub(crate) fn with(&self, own: &Catalog, synced: Catalog) -> Result<Catalog> {
        let mut lower = match self.is_builtin {
            true => synced.over(&self.catalog),
            false => self.catalog.clone().over(&synced),
        };
        lower.mark_yanked()?;
        let catalog = own.clone().with_aliases_of(&lower)?.over(&lower);
        Ok(match self.is_builtin {
            true => catalog,
            false => self.catalog.only(|it| !builtin::holds(it)).over(&catalog),
        })
    }
}

impl Catalog {
    /// A yank that the repo has seen holds for the built-in and the cached copy, whatever they say.
    fn mark_yanked(&mut self) -> Result<()> {
        let Some(yanks) = &self.yanks else { return Ok(()) };
        for adapter in self.adapters.values_mut().flatten() {
            if yanks.has(adapter.id(), &adapter.front.version)
                && !adapter.front.standing.yanked
                && (builtin::holds(adapter) || adapter.synced_hash().is_some())
            {
                *adapter = Arc::new(adapter.with_front(|front| front.standing.yanked = true)?);
            }
        }
        Ok(())
    }

    /// The config may call an adapter by an alias of the one that it replaces.
    fn with_aliases_of(mut self, lower: &Self) -> Result<Self> {
        for adapter in self.adapters.values_mut().flatten() {
            let replaced = lower.versions(adapter.id()).first();
            let aliases = replaced.iter().flat_map(|it| &it.front.aliases);
            let lacking: Vec<_> = aliases.filter(|it| !adapter.answers_to(it)).cloned().collect();
            if !lacking.is_empty() {
                *adapter = Arc::new(adapter.with_front(|front| front.aliases.extend(lacking))?);
            }
        }
        Ok(self)
    }
}
