//! `dense_resource<name>`, whose elements stand in the metadata at the end of the file.

use super::{Parsed, Parser};
use crate::ir::Attr;
use rustc_hash::FxHashMap;

/// The hexadecimal digits of each `name: "0x..."` after `dialect_resources`.
fn blobs(text: &str) -> FxHashMap<&str, &str> {
    let metadata = text.rsplit_once("dialect_resources").map_or("", |(_, metadata)| metadata);
    let entries = metadata.split([',', '{']).filter_map(|entry| entry.rsplit_once(':'));
    entries
        .filter_map(|(name, value)| {
            Some((name.trim(), value.trim().strip_prefix("\"0x")?.split('"').next()?))
        })
        .collect()
}

/// A blob starts with its alignment, in four bytes. Each element then takes a whole number of bytes.
fn elements(blob: &str, width: u32) -> Option<Vec<u64>> {
    let element = |digits: &[u8]| {
        let big_endian = u64::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?;
        Some(big_endian.swap_bytes() >> (64 - 4 * digits.len()) & u64::MAX >> (64 - width))
    };
    blob.as_bytes().get(8..)?.chunks(2 * width.div_ceil(8) as usize).map(element).collect()
}

impl Parser<'_> {
    /// `None` if the blob is elided, or does not fill the type.
    pub(super) fn dense_resource(&mut self) -> Parsed<Option<Attr>> {
        let Some((name, ty, count)) = self.elements_attr()? else { return Ok(None) };
        let blob = self.blobs.get_or_insert_with(|| blobs(self.text)).get(name).copied().unwrap_or_default();
        self.count_expansion(blob.len() / 2)?;
        let bits = ty.element().width().and_then(|width| elements(blob, width));
        Ok(bits
            .filter(|bits| bits.len() == count)
            .map(|bits| Attr::Resource(Box::new((name.into(), ty, bits)))))
    }
}
