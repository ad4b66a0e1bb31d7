//! `shipctl init`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use shipctl_engine::internal::adapter::LANGUAGES;
use shipctl_engine::{Choices, Plan, Project, Request, Result, Subkind};

use super::Exit;
use super::planning::{self, WriteFlags};
use crate::globals::Globals;
use crate::output::{self, proposal};
use crate::prompt;

shipctl_engine::problems! {
    enum InitProblem {
        NoTerminal => Usage "needs-yes",
            "`shipctl init` asks questions, and this is not a terminal",
            "pass `--yes` to accept what is detected; `--dry-run` shows that first";
        Declined => Invalid "declined",
            "nothing was written",
            "";
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Also write the stack's files
    #[arg(long)]
    bootstrap: bool,
    /// Ask nothing: take the flags, then the config, then what is detected
    #[arg(long, short)]
    yes: bool,
    /// Take an organisation's answers from this file, where the flags and the config have none
    #[arg(long, value_name = "FILE")]
    defaults: Option<PathBuf>,
    /// Refuse a preset, CI or tracker that the evidence does not settle
    #[arg(long)]
    strict: bool,
    /// The kind of repo; `shipctl adapter list` has the names for this and the next flags
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// The CI system
    #[arg(long, value_name = "NAME")]
    ci: Option<String>,
    /// The issue tracker
    #[arg(long, value_name = "NAME")]
    tracker: Option<String>,
    /// The coding agents, separated by commas; '' for none
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    agents: Option<Vec<String>>,
    /// Switch an addendum on
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    addendum: Vec<String>,
    /// The repo's main language
    #[arg(long, value_name = "NAME", value_parser = LANGUAGES)]
    language: Option<String>,
    #[command(flatten)]
    flags: WriteFlags,
}

impl Args {
    fn choices(&self) -> Choices {
        let mut choices = Choices::default();
        choices.preset.clone_from(&self.preset);
        choices.ci.clone_from(&self.ci);
        choices.tracker.clone_from(&self.tracker);
        choices.agents.clone_from(&self.agents);
        choices.addendums.clone_from(&self.addendum);
        choices.language.clone_from(&self.language);
        choices
    }
}

pub(crate) fn run(args: &Args, globals: &Globals) -> Result<Exit> {
    let asks = !args.yes && prompt::is_possible();
    if !asks && !args.yes && !args.flags.dry_run {
        return Err(InitProblem::NoTerminal.into());
    }
    let mut project =
        globals.open_with(planning::access(args.flags.usage()), args.defaults.as_deref())?;
    let mut choices = args.choices();
    if asks {
        ask_for_stack(&project, &mut choices)?;
    }
    let proposed = project.proposal(&choices, &globals.vars())?;
    proposal::explain(&proposed);

    let request = if args.bootstrap { Request::init(choices) } else { Request::configure(choices) };
    let mut request = args.flags.add_to(request.strict(args.strict), globals);
    announce(&project, &request)?;
    if asks && args.bootstrap {
        request = planning::ask_for_values(&project, request)?;
    }
    let plan = project.plan(&request)?;
    if asks && !args.flags.dry_run && !plan.changes.is_empty() {
        confirm(&plan)?;
    }
    let status =
        planning::finish_with(&mut project, &plan, Some(&proposed), args.flags.usage(), globals)?;
    if !args.bootstrap {
        output::note(
            "Next: `shipctl adapter test` shows what the stack would write, and `shipctl bootstrap` writes it.",
        );
    }
    Ok(status)
}

/// Asks about one guess at a time, since each answer may change the rest.
fn ask_for_stack(project: &Project, choices: &mut Choices) -> Result<()> {
    let mut has_warned = false;
    loop {
        let proposal = project.propose(choices)?;
        let guess = proposal.guesses.first();
        // What is left out depends on the preset.
        if !has_warned && guess.is_some_and(|guess| guess.subkind != Subkind::Preset) {
            output::warn(&proposal.warnings);
            has_warned = true;
        }
        let Some(guess) = guess else { return Ok(()) };
        let options: Vec<String> = guess.candidates.iter().map(proposal::describe).collect();
        let proposed: Vec<bool> = guess.candidates.iter().map(|it| it.is_proposed).collect();
        let name = |index: usize| guess.candidates[index].id.name().to_owned();
        let first_proposed = proposed.iter().position(|is| *is).unwrap_or(0);
        let ask_for_one = |question| prompt::one(question, &options, first_proposed).map(name);
        match guess.subkind {
            Subkind::Preset => choices.preset = Some(ask_for_one("Preset")?),
            Subkind::Ci => choices.ci = Some(ask_for_one("CI")?),
            Subkind::Tracker => choices.tracker = Some(ask_for_one("Tracker")?),
            Subkind::Agent => {
                let picked =
                    prompt::several("Agents (space picks, enter goes on)", &options, &proposed)?;
                choices.agents = Some(picked.into_iter().map(name).collect());
            }
            _ => return Ok(()),
        }
    }
}

/// Names the stack, and the addendums that its members suggest.
fn announce(project: &Project, request: &Request) -> Result<()> {
    let (stack, catalog) = (project.stack(request)?, project.catalog()?);
    let members: Vec<String> = stack.adapters.iter().map(|adapter| adapter.id().short()).collect();
    output::note(format!("Stack: {}", members.join(", ")));

    let suggested = stack.adapters.iter().flat_map(|adapter| &adapter.front.addendums);
    let known = suggested.filter_map(|name| catalog.find_in(Subkind::Addendum, name).ok());
    let unused: BTreeSet<_> = known.filter(|id| stack.get(id).is_none()).collect();
    let names: Vec<&str> = unused.iter().map(|id| id.name()).collect();
    if !names.is_empty() {
        output::note(format!("Addendums that may suit it (--addendum NAME): {}", names.join(", ")));
    }
    Ok(())
}

fn confirm(plan: &Plan) -> Result<()> {
    let paths: Vec<&str> = plan.changes.iter().map(|change| change.path.as_str()).collect();
    output::note(format!("This changes:\n  {}", paths.join("\n  ")));
    if prompt::confirm("Go ahead?")? { Ok(()) } else { Err(InitProblem::Declined.into()) }
}
