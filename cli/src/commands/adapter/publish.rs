//! `shipctl adapter publish`.

use std::path::PathBuf;

use shipctl_engine::Result;
use shipctl_engine::internal::adapter::{Channel, Standing};
use shipctl_engine::internal::diagnostic::{ProblemJson, printable};
use shipctl_engine::internal::registry::{self, Listing, ProfileEntry, Publication, Published};

use crate::commands::Exit;
use crate::globals::Globals;
use crate::output;
use crate::output::json::{PublishJson, PublishedJson, PublishedProfileJson};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The catalog
    dir: PathBuf,
    /// The registry to make or add to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Who sees the new versions; publishing them again on stable promotes them
    #[arg(long, value_parser = ["stable", "edge"], default_value = "stable")]
    channel: String,
}

pub(crate) fn run(args: &Args, globals: &Globals) -> Result<Exit> {
    let channel = if args.channel == "edge" { Channel::Edge } else { Channel::Stable };
    let (base, given) = (globals.base_catalog()?, globals.given_profiles()?);
    let Listing { adapters, profiles, warnings } =
        registry::publish_folder(&args.dir, &base, given, &args.out, channel)?;
    if globals.json {
        let adapters = adapters.into_iter().map(|Published { entry, step }| PublishedJson {
            id: entry.id,
            version: entry.version,
            step,
            standing: entry.standing,
        });
        let profiles = profiles.into_iter().map(|Published { entry, step }| PublishedProfileJson {
            name: entry.name,
            step,
            channel: entry.channel,
        });
        let (adapters, profiles) = (adapters.collect(), profiles.collect());
        let warnings = ProblemJson::list(&warnings);
        output::print_json(&PublishJson { ok: true, adapters, profiles, warnings })?;
    } else {
        let lines = adapters.iter().map(line).chain(profiles.iter().map(profile_line));
        let lines: Vec<String> = lines.flatten().collect();
        let (out, changed, all) =
            (args.out.display(), lines.len(), adapters.len() + profiles.len());
        output::print(printable(&format!(
            "{}{out}: {changed} changed, {all} in all\n",
            lines.concat()
        )))?;
        output::warn(&warnings);
    }
    Ok(Exit::Success)
}

fn verb(step: Publication) -> Option<&'static str> {
    match step {
        Publication::Added => Some("added"),
        Publication::Updated => Some("updated"),
        Publication::Unchanged => None,
    }
}

fn channel_name(channel: Channel) -> &'static str {
    if channel == Channel::Edge { "edge" } else { "stable" }
}

fn profile_line(Published { entry, step }: &Published<ProfileEntry>) -> Option<String> {
    let channel = channel_name(entry.channel);
    Some(format!("  {:8} profile {} ({channel})\n", verb(*step)?, entry.name))
}

fn line(Published { entry, step }: &Published) -> Option<String> {
    let step = verb(*step)?;
    let Standing { channel, deprecated, yanked, .. } = entry.standing;
    let words = [(channel_name(channel), true), ("deprecated", deprecated), ("yanked", yanked)];
    let words: Vec<&str> =
        words.into_iter().filter_map(|(word, holds)| holds.then_some(word)).collect();
    Some(format!("  {step:8} {} ({})\n", entry.label(), words.join(", ")))
}
