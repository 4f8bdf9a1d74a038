//! Works through a list on several threads, and hands out the results in the list's order.

use super::Error;
use crate::subject::Subject;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// As much stack as a main thread, for the deepest IR that the parser takes.
const STACK_BYTES: usize = 16 << 20;

/// A connection to the subject for each thread. One costs nothing until it is used.
pub(crate) struct Pool(Vec<Box<dyn Subject>>);

impl Pool {
    pub fn new(subject: &dyn Subject, jobs: usize) -> Result<Pool, Error> {
        Ok(Pool((0..jobs.max(1)).map(|_| subject.connect()).collect::<Result<_, _>>()?))
    }

    /// Calls `work` on each item, and on this thread `take` with each result. An error of `take` ends it all.
    pub fn map_in_order<T: Sync, R: Send, E: From<Error>>(
        &mut self,
        items: &[T],
        work: impl Fn(&mut dyn Subject, &T) -> R + Sync,
        mut take: impl FnMut(&T, R) -> Result<(), E>,
    ) -> Result<(), E> {
        let (next_item, work) = (&AtomicUsize::new(0), &work);
        std::thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for connection in self.0.iter_mut().take(items.len()) {
                let sender = sender.clone();
                let work_through = move || {
                    loop {
                        let position = next_item.fetch_add(1, Ordering::Relaxed);
                        let Some(item) = items.get(position) else { break };
                        // Sending fails once `take` has given up.
                        let Ok(()) = sender.send((position, work(&mut **connection, item))) else { break };
                    }
                };
                let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
                thread.spawn_scoped(scope, work_through).map_err(Error::Thread)?;
            }
            drop(sender);

            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (position, result) in results {
                early.insert(position, result);
                while let Some(result) = early.remove(&due) {
                    take(&items[due], result)?;
                    due += 1;
                }
            }
            Ok(())
        })
    }
}
