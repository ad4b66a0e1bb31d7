//! One file for each command, beside what several of them share.

pub(crate) mod adapter;
pub(crate) mod bootstrap;
pub(crate) mod completions;
pub(crate) mod doctor;
pub(crate) mod init;
mod many;
mod planning;
pub(crate) mod status;
pub(crate) mod sync;
pub(crate) mod uninstall;

/// How a command that ran to its end came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Success,
    Failure,
}

impl From<bool> for Exit {
    fn from(ok: bool) -> Self {
        if ok { Self::Success } else { Self::Failure }
    }
}
