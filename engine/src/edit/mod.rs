//! Changes to the content of one file: bytes in, bytes out, no I/O.

pub mod block;
pub mod diff;
pub mod marker;
pub mod merge;
pub mod sameness;
mod three_way;
pub(crate) mod upgrade;
