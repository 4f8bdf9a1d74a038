//! Ends a pass that keeps taking memory, before its time is up. It needs Linux's `/proc`.

use rustc_hash::FxHashMap;
use rustix::process::{Pid, Signal, kill_process};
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
        let Some((size, children)) = size_and_children(process) else { return };
        let has_grown = size > *self.sizes.entry(process).or_insert(size) + GROWTH_KB;
        if let Some(id) =
            Pid::from_raw(process as i32).filter(|_| has_grown && Instant::now() >= self.deadline)
        {
            // It fails only if the process has just ended.
            kill_process(id, Signal::ALARM).ok();
        }
        children.into_iter().for_each(|child| self.look(child));
    }
}

/// The kilobytes that a process has allocated and touched, and the ids of its children.
#[cfg(target_os = "linux")]
fn size_and_children(process: u32) -> Option<(u64, Vec<u32>)> {
    let process = procfs::process::Process::new(process as i32).ok()?;
    let children = process.task_main_thread().and_then(|thread| thread.children());
    Some((process.status().ok()?.rssanon?, children.unwrap_or_default()))
}

#[cfg(not(target_os = "linux"))]
fn size_and_children(_: u32) -> Option<(u64, Vec<u32>)> {
    None
}
