//! Merges stores, with the same result in any order.

use super::{Damaged, Finding, Store, StoreError, disk};
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub(crate) struct Merged {
    /// The findings that the target did not have.
    pub added: usize,
    /// What was left behind in a source, or left as it was in the target.
    pub damaged: Vec<Damaged>,
}

impl Store {
    /// Adds the findings, decisions and run logs of `sources`, and of the stores inside them.
    pub fn absorb(&self, sources: &[Store]) -> Result<Merged, StoreError> {
        sources.iter().try_for_each(Store::must_exist)?;
        self.create()?;
        let mut merged = Merged::default();
        let families: Vec<_> = sources.iter().map(Store::family).collect();
        for (i, target) in self.family().iter().enumerate() {
            target.absorb_level(families.iter().map(|family| &family[i]), &mut merged)?;
        }
        merged.damaged.sort();
        merged.damaged.dedup();
        Ok(merged)
    }

    fn absorb_level<'a>(
        &self,
        sources: impl Iterator<Item = &'a Store>,
        merged: &mut Merged,
    ) -> Result<(), StoreError> {
        let mut findings: BTreeMap<String, Vec<Finding>> = BTreeMap::new();
        for source in sources {
            let (contents, (runs, damaged_runs)) = (source.load()?, source.runs()?);
            merged.damaged.extend(contents.damaged.into_iter().chain(damaged_runs));
            for finding in contents.groups.into_iter().flat_map(|group| group.findings) {
                findings.entry(finding.record.id.clone()).or_default().push(finding);
            }
            for (group, theirs) in source.triages(&mut merged.damaged)? {
                match self.update(&group, |ours| ours.merge(theirs)) {
                    Err(StoreError::Damaged(damage)) => merged.damaged.push(damage),
                    updated => drop(updated?),
                }
            }
            runs.iter().try_for_each(|run| self.log_run(run))?;
        }
        // Shards reduce one variant to slightly different programs. Every byte takes part in the choice.
        let order = |it: &Finding| {
            (it.rank(), it.record.found.clone(), disk::to_json(&(&it.record, &it.before, &it.after)))
        };
        for best in findings.into_values().filter_map(|rivals| rivals.into_iter().min_by_key(order)) {
            match self.insert(&best) {
                Err(StoreError::Damaged(damage)) => merged.damaged.push(damage),
                inserted => merged.added += usize::from(inserted?),
            }
        }
        Ok(())
    }
}
