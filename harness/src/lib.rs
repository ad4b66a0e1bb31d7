//! Derives hermetic tests for Ship adapters: one for each adapter, fixture repo and preset.
//!
//! An author writes the adapter's markdown and nothing else. [`Suite`] runs the tests under
//! `cargo test`, and is all that this crate promises. The rest serves the `shipctl` binary.

mod bump;
mod case;
#[doc(hidden)]
pub mod cases;
#[doc(hidden)]
pub mod checks;
#[doc(hidden)]
pub mod extract;
#[doc(hidden)]
pub mod gate;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod parallel;
#[doc(hidden)]
pub mod preview;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod repos;
#[doc(hidden)]
pub mod runner;
#[cfg(feature = "suite")]
mod suite;
#[doc(hidden)]
pub mod verdict;
#[doc(hidden)]
pub mod world;

#[cfg(feature = "suite")]
pub use crate::suite::Suite;
