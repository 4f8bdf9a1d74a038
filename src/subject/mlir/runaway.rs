//! Ends a pass that keeps taking memory, before its time is up. It needs Linux's `/proc`.

use rustc_hash::FxHashMap;
use std::fs;
use std::time::{Duration, Instant};

/// How far a process may grow while it says nothing.
const GROWTH_KB: u64 = 150 << 10;

pub(super) struct Watch {
    /// Until then, no process is ended.
    deadline: Instant,
    /// The resident size of each process when it was first seen.
    sizes: FxHashMap<u32, u64>,
}

impl Watch {
    pub fn new(limit: Duration) -> Watch {
        Watch { deadline: Instant::now() + limit, sizes: FxHashMap::default() }
    }

    /// Looks at a process and its descendants. One that has grown too far gets the signal of a timeout.
    pub fn look(&mut self, process: u32) {
        let read = |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
        let resident =
            || read("status").split_once("RssAnon:")?.1.split_whitespace().next()?.parse::<u64>().ok();
        if let Some(size) = resident()
            && size > *self.sizes.entry(process).or_insert(size) + GROWTH_KB
            && Instant::now() >= self.deadline
        {
            // SAFETY: the call touches no memory.
            unsafe { libc::kill(process as libc::pid_t, libc::SIGALRM) };
        }
        let children = read(&format!("task/{process}/children"));
        children.split_whitespace().flat_map(str::parse).for_each(|child| self.look(child));
    }
}
