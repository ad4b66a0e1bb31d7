//! The harness as `shipctl` drives it, on catalogs, fixtures and repos in temp directories.

#![allow(clippy::unwrap_used, clippy::panic)]

mod allow;
mod crowd;
mod declared;
mod derived;
mod fixtures;
mod kiln;
mod matrix;
mod meaning;
mod own_profiles;
mod partners;
mod preview;
mod refused;
mod snapshots;
mod steps;
mod support;
mod upgrade;
