//! Work spread over the cores, with its results in order.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

/// `jobs` items at a time, or one for each core. Once `cancel` is set, no further one starts.
pub fn map<T: Sync, R: Send>(
    items: &[T],
    jobs: Option<usize>,
    cancel: &AtomicBool,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let pending = items.iter().enumerate().take_while(|_| !cancel.load(Ordering::Relaxed));
    let run = |(index, item)| (index, work(item));
    let threads = jobs.map_or(0, |jobs| jobs.min(items.len()));
    let mut results: Vec<(usize, R)> =
        match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
            // A bridge hands out the items in order, which splitting the list would not.
            Ok(pool) => pool.install(|| pending.par_bridge().map(run).collect()),
            Err(_) => pending.map(run).collect(),
        };
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
