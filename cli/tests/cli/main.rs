//! The real binary, driven as its users drive it.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod adopt;
mod agreement;
mod as_saved;
mod authoring;
mod bootstrap;
#[cfg(unix)]
mod browser;
mod defaults;
mod detect_verify;
#[cfg(target_os = "linux")]
mod faults;
mod fixture;
mod gate;
mod gate_repos;
#[cfg(unix)]
mod git;
mod guesses;
#[cfg(unix)]
mod job;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod network;
mod output;
mod own_adapters;
#[cfg(unix)]
mod page;
mod profiles;
mod quiet;
#[cfg(unix)]
mod races;
mod released;
mod repos;
mod server;
mod signing;
mod status;
mod support;
mod sync;
mod templates;
mod testing;
mod uninstall;
