//! Asks the subject how it numbers the kinds of `memref.atomic_rmw`. The generic form shows only the numbers.

use crate::ir::Attr;
use crate::subject::{Source, Subject};
use rustc_hash::FxHashMap;
use std::sync::Mutex;

#[derive(Default)]
pub(super) struct AtomicNumbers(Mutex<FxHashMap<String, Option<i64>>>);

impl AtomicNumbers {
    /// `None` if the subject lacks this kind.
    pub fn of(&self, name: &str, subject: &mut dyn Subject) -> Option<i64> {
        *self.0.lock().ok()?.entry(name.into()).or_insert_with(|| probe(name, subject))
    }
}

fn probe(name: &str, subject: &mut dyn Subject) -> Option<i64> {
    let ty = if name.ends_with('f') { "f32" } else { "i32" };
    let text = format!(
        "func.func @probe(%x: {ty}, %m: memref<{ty}>) {{
           %old = memref.atomic_rmw {name} %x, %m[] : ({ty}, memref<{ty}>) -> {ty}
           return
         }}"
    );
    let module = subject.read(Source::Text(&text)).ok()?.ok()?;
    module.body.ops.first()?.body()?.ops.first()?.attr("kind").and_then(Attr::as_int)
}
