//! Finds the group of a store that a new finding belongs to.

use super::cause::{Site, digest};
use super::{Draft, Finding, Group};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Default)]
pub(crate) struct Index {
    /// For the id of each group and of each duplicate, the group that it stands for.
    originals: FxHashMap<String, String>,
    /// The ids of the groups whose causes are not all on record, as those of the first release are not.
    without_cause: FxHashSet<String>,
    /// The stored findings, by the id of their cause.
    members: FxHashMap<String, Vec<Member>>,
}

/// What is needed of a stored finding.
struct Member {
    group: String,
    /// Where it crashed, if frames were read. The inner value is absent if they name no telling function.
    site: Option<Option<String>>,
    program: String,
}

impl Member {
    fn of(finding: &Finding) -> Member {
        let frames = &finding.record.frames;
        Member {
            group: finding.record.group.clone(),
            site: (!frames.is_empty()).then(|| Site::of(frames).function().map(String::from)),
            program: digest(finding.program(), 16),
        }
    }
}

impl Index {
    pub fn add_group(&mut self, group: &Group) {
        self.originals.extend(group.ids().map(|id| (id.clone(), group.id.clone())));
        if group.findings.is_empty() || group.findings.iter().any(|it| it.record.cause_id.is_none()) {
            self.without_cause.extend(group.ids().cloned());
        }
        group.findings.iter().for_each(|finding| self.add(finding));
    }

    pub fn add(&mut self, finding: &Finding) {
        let group = &finding.record.group;
        self.originals.entry(group.clone()).or_insert_with(|| group.clone());
        if let Some(cause) = &finding.record.cause_id {
            self.members.entry(cause.clone()).or_default().push(Member::of(finding));
        }
    }

    /// The group that an id stands for, which is another if it is a duplicate.
    pub fn original<'a>(&'a self, id: &'a str) -> &'a str {
        self.originals.get(id).map_or(id, String::as_str)
    }

    /// The id of the group to store a finding in. That group may be a duplicate, and may be new.
    pub fn group_for(&self, draft: &Draft) -> String {
        // Such an id can stand for every fault of a pass, so it counts only where nothing better is known.
        if let Some(id) = draft.first_release_ids.iter().find(|id| self.without_cause.contains(*id)) {
            return id.clone();
        }
        let new = Member::of(&draft.finding);
        let same_cause = self.members.get(&new.group).map_or(&[][..], Vec::as_slice);
        if let Some(twin) = same_cause.iter().find(|member| member.program == new.program) {
            return twin.group.clone();
        }
        let site = new.site.as_ref().filter(|_| draft.is_split_by_site);
        let fits = |member: &&Member| {
            let sites =
                same_cause.iter().filter(|other| other.group == member.group).flat_map(|other| &other.site);
            site.is_none_or(|site| sites.clone().any(|known| known == site) || sites.count() == 0)
        };
        // Of several groups, the one that is named after the cause comes first.
        match same_cause.iter().filter(fits).min_by_key(|member| (member.group != new.group, &member.group)) {
            Some(member) => member.group.clone(),
            None if same_cause.is_empty() => new.group,
            None => {
                let name = new.group.rsplit_once('-').map_or("", |(name, _)| name);
                let function = site.cloned().flatten().unwrap_or_default();
                format!("{name}-{}", digest(&format!("{}\n{function}", new.group), 6))
            }
        }
    }
}
