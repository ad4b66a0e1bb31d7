//! `shipctl adapter list`.

use std::sync::Arc;

use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::{Result, Subkind};

use crate::commands::Exit;
use crate::globals::Globals;
use crate::output::json::{ListJson, ListedJson};
use crate::output::{self, text};

pub(crate) fn run(globals: &Globals) -> Result<Exit> {
    let catalog = globals.repo_catalog()?;
    output::warn_of_broken(&catalog);
    let describe = |adapter: &Arc<Adapter>| ListedJson {
        id: adapter.id().clone(),
        version: adapter.front.version.clone(),
        versions: catalog
            .versions(adapter.id())
            .iter()
            .map(|it| it.front.version.clone())
            .collect(),
        description: adapter.front.description.clone(),
        deprecated: adapter.front.standing.deprecated,
        yanked: adapter.front.standing.yanked,
        own: adapter.is_own(),
    };
    let adapters = Subkind::ALL.into_iter().flat_map(|subkind| catalog.of(subkind)).map(describe);
    if globals.json {
        output::print_json(&ListJson { ok: true, adapters: adapters.collect() })?;
    } else {
        let mut rows = vec![["id", "version", "description"].map(String::from).to_vec()];
        rows.extend(adapters.map(|adapter| row(&adapter)));
        output::print(text::table(&rows))?;
    }
    Ok(Exit::Success)
}

fn row(adapter: &ListedJson) -> Vec<String> {
    let versions: Vec<String> = adapter.versions.iter().map(ToString::to_string).collect();
    let standing = match (adapter.yanked, adapter.deprecated) {
        (true, _) => "(yanked) ",
        (false, true) => "(deprecated) ",
        (false, false) => "",
    };
    let own = if adapter.own { "(own) " } else { "" };
    let description = format!("{own}{standing}{}", adapter.description.trim());
    vec![adapter.id.to_string(), versions.join(", "), description]
}
