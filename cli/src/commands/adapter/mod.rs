//! The commands under `shipctl adapter`.

pub(crate) mod bootstrap;
pub(crate) mod detect;
pub(crate) mod fixture;
pub(crate) mod gate;
pub(crate) mod lint;
pub(crate) mod list;
pub(crate) mod matrix;
mod named;
pub(crate) mod new;
pub(crate) mod publish;
pub(crate) mod remove;
mod rerun;
pub(crate) mod schema;
pub(crate) mod test;
pub(crate) mod verify;
