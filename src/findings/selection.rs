//! Looks up what an id on the command line stands for.

use super::store::{Contents, RECORD, read_finding};
use super::{Finding, Group, Store, StoreError};
use std::path::Path;

/// What an id or a path on the command line stands for.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    /// The store that holds it.
    pub store: Store,
    pub group: Group,
    /// The variant that was named, or else the group's smallest.
    pub finding: Finding,
    /// The duplicate of that group, if it was one that was named.
    pub duplicate: Option<String>,
}

impl Store {
    /// `query` is the id of a group or a finding, a prefix of just one, or the path of a finding's folder.
    /// The stores inside this one are searched after it.
    pub fn find(&self, query: &str) -> Result<Selection, StoreError> {
        let path = Path::new(query);
        if path.join(RECORD).exists() {
            let folder = path.canonicalize().map_err(|error| StoreError::Read(path.to_owned(), error))?;
            return Store::new(folder.parent().unwrap_or(&folder)).select(&read_finding(&folder)?.record.id);
        }
        self.must_exist()?;
        let is_answer = |found: &Result<_, _>| !matches!(found, Err(StoreError::NoMatch { .. }));
        let answer = self.family().iter().map(|store| store.select(query)).find(is_answer);
        answer.unwrap_or_else(|| Err(StoreError::NoMatch { dir: self.dir().into(), query: query.to_owned() }))
    }

    fn select(&self, query: &str) -> Result<Selection, StoreError> {
        let Contents { groups, damaged, .. } = self.load()?;
        let mut matches: Vec<Match<'_>> = groups.iter().flat_map(|group| Match::all(group, query)).collect();
        let closest = matches.iter().map(|found| found.distance(query)).min();
        matches.retain(|found| Some(found.distance(query)) == closest);
        match &matches[..] {
            [Match { group, finding, duplicate, .. }] => Ok(Selection {
                store: self.clone(),
                group: (*group).clone(),
                finding: (*finding).clone(),
                duplicate: duplicate.map(String::from),
            }),
            [] => {
                let start = self.dir().join(query).to_string_lossy().into_owned();
                Err(match damaged.into_iter().find(|it| it.path.to_string_lossy().starts_with(&start)) {
                    Some(damage) => damage.into(),
                    None => StoreError::NoMatch { dir: self.dir().into(), query: query.to_owned() },
                })
            }
            _ => {
                let candidates = matches.iter().map(|found| found.id.to_owned()).collect();
                Err(StoreError::Ambiguous { query: query.to_owned(), candidates })
            }
        }
    }
}

/// An id that starts with a query, and what it stands for.
struct Match<'a> {
    id: &'a str,
    group: &'a Group,
    finding: &'a Finding,
    /// The duplicate of `group` that the id belongs to.
    duplicate: Option<&'a str>,
}

impl<'a> Match<'a> {
    /// The ids of a group and its duplicates that match, or if none does those of its findings.
    fn all(group: &'a Group, query: &str) -> Vec<Match<'a>> {
        let new = |id: &'a str, owner: &'a str, finding| {
            let duplicate = (owner != group.id).then_some(owner);
            id.starts_with(query).then_some(Match { id, group, finding, duplicate })
        };
        let groups: Vec<_> = group.ids().filter_map(|id| new(id, id, group.smallest())).collect();
        let findings = group.findings.iter().filter_map(|it| new(&it.record.id, &it.record.group, it));
        if groups.is_empty() { findings.collect() } else { groups }
    }

    /// A whole id beats a prefix, and an original beats a duplicate.
    fn distance(&self, query: &str) -> (bool, bool) {
        (self.id != query, self.duplicate.is_some())
    }
}
