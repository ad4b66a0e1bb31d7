//! The sizes past which input is refused.

const MIB: usize = 1 << 20;

/// Bytes in one adapter file.
pub const ADAPTER_BYTES: usize = MIB;
/// Bytes in one profile.
pub const PROFILE_BYTES: usize = MIB;
/// Files and folders in a repo's `.ship/adapters/`.
pub const OWN_ENTRIES: usize = 2000;
/// Bytes of markdown and of profiles there. Every command reads them.
pub const OWN_BYTES: usize = 16 * MIB;
/// Fenced blocks in one adapter.
pub const BLOCKS: usize = 256;
/// Bullets in one section of an adapter.
pub const BULLETS: usize = 1024;
/// `{{#if}}` inside `{{#if}}`.
pub const IF_DEPTH: usize = 32;
/// Bytes in a file that is patched, parsed, rendered or downloaded.
pub const FILE_BYTES: usize = 16 * MIB;
/// Bytes in a markdown, YAML or JSON file that is patched. Their parsers keep every token.
pub const STRUCTURED_BYTES: usize = 2 * MIB;
/// Bytes of one output that the lock keeps, as the base of a later upgrade.
pub const BASE_BYTES: usize = MIB / 4;
/// Bytes that one plan renders, over all of its blocks.
pub const PLAN_BYTES: usize = 32 * MIB;
/// Lists and maps inside one another, in a parsed file.
pub const NESTING: usize = 128;

crate::problems! {
    /// Input past one of the limits.
    pub enum LimitProblem {
        TooLarge { what: String, limit: usize } => Invalid "too-large",
            "{what} is larger than the limit of {limit} MiB",
            "make it smaller, or split it";
    }
}

/// Refuses `what` if its `size` is over `limit`; both are in bytes.
pub fn check_size(what: impl ToString, size: usize, limit: usize) -> Result<(), LimitProblem> {
    if size > limit {
        return Err(LimitProblem::TooLarge { what: what.to_string(), limit: limit / MIB });
    }
    Ok(())
}
