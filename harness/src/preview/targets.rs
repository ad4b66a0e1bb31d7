//! The adapters that a preview was asked to try, read once for any number of repos.

use std::path::Path;
use std::sync::Arc;

use shipctl_engine::Result;
use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::catalog::{BrokenAdapter, Catalog};

use crate::cases::Subjects;

pub struct Targets {
    /// They and the rest of their catalog, to lie over a repo's.
    pub(super) layer: Catalog,
    /// The newest version of each, and whether only its folder was named.
    pub(super) adapters: Vec<(Arc<Adapter>, bool)>,
    pub(super) broken: Vec<BrokenAdapter>,
}

impl Targets {
    /// Each of `arguments` is a file, a folder, or the name of an adapter in `base`.
    pub fn load(arguments: &[String], base: &Catalog) -> Result<Option<Self>> {
        if arguments.is_empty() {
            return Ok(None);
        }
        let Subjects { catalog, adapters, broken, dirs, .. } =
            Subjects::without_fixtures(arguments, base.clone())?;
        let is_target = |adapter: &Adapter| adapters.iter().any(|it| it.id() == adapter.id());
        let is_from_base = |adapter: &Adapter| {
            base.versions(adapter.id()).iter().any(|it| std::ptr::eq(&**it, adapter))
        };
        let with_origin = |adapter: &Arc<Adapter>| {
            let file = Path::new(adapter.source.name());
            (adapter.clone(), dirs.iter().any(|dir| file.starts_with(dir)))
        };
        Ok(Some(Self {
            layer: catalog.only(|it| is_target(it) || !is_from_base(it)),
            adapters: catalog.newest().filter(|it| is_target(it)).map(with_origin).collect(),
            broken,
        }))
    }
}
