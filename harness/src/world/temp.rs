//! Where sandboxes are made. Most of a case is file operations, which are far quicker in memory.

use std::io;
use std::path::Path;

use tempfile::TempDir;

const SHARED_MEMORY: &str = "/dev/shm";
/// Beyond the fixture itself: what adapters write, and what other cases need meanwhile.
const SPARE_BYTES: u64 = 32 << 20;
/// A file is there up to three times while it is replaced, and takes whole pages.
const GROWTH: u64 = 4;

/// For a fixture of `bytes`. It is in `TMPDIR` if that is set.
pub(super) fn dir(bytes: u64) -> io::Result<TempDir> {
    let memory = std::env::var_os("TMPDIR").is_none().then_some(Path::new(SHARED_MEMORY));
    dir_preferring(memory, bytes)
}

fn dir_preferring(preferred: Option<&Path>, bytes: u64) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    builder.prefix("shipctl-");
    let roomy = preferred
        .filter(|it| free_bytes(it) >= bytes.saturating_mul(GROWTH).saturating_add(SPARE_BYTES));
    roomy.and_then(|it| builder.tempdir_in(it).ok()).map_or_else(|| builder.tempdir(), Ok)
}

#[cfg(target_os = "linux")]
fn free_bytes(dir: &Path) -> u64 {
    rustix::fs::statvfs(dir).map_or(0, |it| it.f_bavail.saturating_mul(it.f_frsize))
}

#[cfg(not(target_os = "linux"))]
fn free_bytes(_: &Path) -> u64 {
    0
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_preferred_place_is_used_only_if_it_has_room_and_can_be_written() {
        let place = tempfile::tempdir().unwrap();
        let is_used = |preferred: &Path, bytes| {
            dir_preferring(Some(preferred), bytes).unwrap().path().starts_with(preferred)
        };
        assert!(is_used(place.path(), 0));
        assert!(!is_used(place.path(), u64::MAX));
        std::fs::write(place.path().join("file"), "").unwrap();
        assert!(!is_used(&place.path().join("file"), 0) && !is_used(&place.path().join("gone"), 0));
    }
}
