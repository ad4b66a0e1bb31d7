//! The repos and the machine that adapters are tried on.

pub(crate) mod fake_host;
pub mod fixture;
pub(crate) mod formatter;
pub(crate) mod layouts;
pub(crate) mod sandbox;
pub(crate) mod spares;
mod temp;
pub(crate) mod tree;
pub(crate) mod users_file;
