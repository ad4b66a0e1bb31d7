//! `shipctl sync`.

use std::path::PathBuf;

use shipctl_engine::Result;
use shipctl_engine::internal::diagnostic::{ProblemJson, printable};
use shipctl_engine::internal::host::System;
use shipctl_engine::internal::registry::sync::{Contact, Origin, Synced, SyncedAdapter};
use shipctl_engine::internal::repo::lockfile::Lock;

use super::Exit;
use crate::globals::{Access, Globals};
use crate::output;
use crate::output::json::{ContactJson, SyncJson};
use crate::system::Downloader;

const NO_REGISTRY: &str = "No registry is configured, so the built-in catalog serves.\n\
    To use one, set `api.registry_url` in .ship/config.yml.\n";

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Fetch every adapter of the registry, so that `init` can detect and offer them
    #[arg(long)]
    all: bool,
    /// Ask the registry even within `api.ttl_hours` of the last time
    #[arg(long)]
    refresh: bool,
    /// Take the registry and the stack from the file that `init --defaults` is going to get
    #[arg(long, value_name = "FILE")]
    defaults: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, globals: &Globals) -> Result<Exit> {
    let mut project = globals.open_with(Access::Write, args.defaults.as_deref())?;
    let downloader = Downloader::new(&System::new(project.root()));
    match project.sync(&downloader, args.all, args.refresh)? {
        synced if globals.json => output::print_json(&json(synced))?,
        None => output::print(NO_REGISTRY)?,
        Some(synced) => {
            output::warn(&synced.warnings);
            output::print(text(&synced, project.lock()?, args.all))?;
            project.held_back().into_iter().for_each(output::note);
        }
    }
    Ok(Exit::Success)
}

fn json(synced: Option<Synced>) -> SyncJson {
    let Some(Synced { registry, contact, adapters, profiles, dropped, warnings }) = synced else {
        return SyncJson {
            ok: true,
            registry: None,
            contact: None,
            adapters: Vec::new(),
            profiles: Vec::new(),
            dropped: None,
            warnings: None,
        };
    };
    let contact = match contact {
        Contact::Asked => ContactJson::Asked,
        Contact::Recent(_) => ContactJson::Recent,
        Contact::Offline => ContactJson::Offline,
    };
    SyncJson {
        ok: true,
        registry: Some(registry.into()),
        contact: Some(contact),
        adapters,
        profiles,
        dropped: Some(dropped),
        warnings: Some(ProblemJson::list(&warnings)),
    }
}

fn text(synced: &Synced, lock: &Lock, all: bool) -> String {
    let mut out = String::new();
    out.extend(synced.dropped.iter().map(|folder| format!("  dropped   {folder}\n")));
    let word = |origin| match origin {
        Origin::Fetched => "fetched",
        Origin::Cached => "cached",
        Origin::BuiltIn => "built in",
        Origin::Own => "own",
    };
    for member in &synced.adapters {
        out += &format!("  {:9} {}@{}\n", word(member.origin), member.id, member.version);
    }
    // A registry may have dozens, whatever the stack.
    for profile in synced.profiles.iter().filter(|profile| profile.origin == Origin::Fetched) {
        out += &format!("  {:9} profile {}\n", word(profile.origin), profile.name);
    }
    let registry = &synced.registry;
    out += &match synced.contact {
        Contact::Asked => format!("In sync with {registry}\n"),
        Contact::Recent(age) => {
            format!(
                "In sync with {registry} as of {} min ago; --refresh asks it again.\n",
                age.as_secs() / 60
            )
        }
        Contact::Offline => format!(
            "Not in sync with {registry}; what is at hand serves, as `api.offline_ok` allows.\n"
        ),
    };
    let is_upgrade = |member: &SyncedAdapter| {
        lock.adapters.get(&member.id).is_some_and(|locked| locked.version < member.version)
    };
    if synced.adapters.is_empty() && !all {
        out += "This repo has no stack yet; `shipctl sync --all` fetches every adapter for `shipctl init`.\n";
    } else if synced.adapters.iter().any(is_upgrade) {
        out += "Run `shipctl bootstrap` to apply the newer versions.\n";
    }
    printable(&out).into_owned()
}
