//! Sandboxes that are back at their first tree, and so can serve another case.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use shipctl_engine::Result;

use super::fixture::Fixture;
use super::sandbox::Sandbox;
use super::tree::Tree;

const MOST_KEPT: usize = 64;

/// The one that has waited longest is at the back.
#[derive(Default)]
pub(crate) struct Spares(Mutex<VecDeque<Sandbox>>);

impl Spares {
    /// A sandbox that nothing tells from a new one.
    pub(crate) fn take(&self, fixture: &Fixture) -> Result<Sandbox> {
        let mut kept = self.lock();
        let found = kept.iter().position(|it| it.is_of(fixture)).and_then(|at| kept.remove(at));
        drop(kept);
        found.map_or_else(|| Sandbox::new(fixture), Ok)
    }

    /// Keeps the sandbox if `last`, a walk after which nothing was written, is its first tree.
    pub(crate) fn offer(&self, mut sandbox: Sandbox, last: Tree) {
        if sandbox.start_over(last) {
            let mut kept = self.lock();
            kept.push_front(sandbox);
            let _deleted_after_unlocking = (kept.len() > MOST_KEPT).then(|| kept.pop_back());
            drop(kept);
        }
    }

    pub(crate) fn clear(&self) {
        self.lock().clear();
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Sandbox>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn fixture(text: &str) -> Fixture {
        let mut fixture = Fixture::new("ours");
        fixture.add_file("a.txt", text).unwrap();
        fixture
    }

    /// Whether a sandbox of "one" in which `path` was written serves `next`.
    fn serves(path: &str, text: &str, next: &Fixture) -> bool {
        let (spares, sandbox) = (Spares::default(), Sandbox::new(&fixture("one")).unwrap());
        let root = sandbox.root.clone();
        fs::write(root.join(path), text).unwrap();
        let last = sandbox.walk().unwrap();
        spares.offer(sandbox, last);
        spares.take(next).unwrap().root == root
    }

    #[test]
    fn only_a_sandbox_that_is_as_it_was_serves_again_and_only_its_own_fixture() {
        assert!(serves("a.txt", "one", &fixture("one")));
        assert!(!serves("a.txt", "one", &fixture("two")));
        for path in ["a.txt", "b.txt", "../outside/canary.txt"] {
            assert!(!serves(path, "other", &fixture("one")), "{path}");
        }
    }

    #[test]
    fn a_write_in_a_reused_sandbox_shows_however_soon_it_comes() {
        let (spares, fixture) = (Spares::default(), fixture("one"));
        for _ in 0..3 {
            let sandbox = spares.take(&fixture).unwrap();
            assert!(sandbox.first.touched(&sandbox.walk().unwrap()).is_empty());
            fs::write(sandbox.root.join("a.txt"), "one").unwrap();
            let last = sandbox.walk().unwrap();
            assert_eq!(sandbox.first.touched(&last).len(), 1);
            spares.offer(sandbox, last);
        }
    }
}
