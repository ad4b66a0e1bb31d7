//! Adapters that exist only to take the rarer features of the format through the matrix.

use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    // From the workspace's root, so that the paths in failures can be pasted there.
    std::env::set_current_dir("..")?;
    let suite = shipctl_harness::Suite::new("harness/tests/features/adapters");
    Ok(suite.repos("harness/tests/features/repos.txt").run())
}
