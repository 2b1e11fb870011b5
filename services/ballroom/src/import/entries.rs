//! Matches the couples of a sheet with the saved entries. A person can be in an event only once.

use std::collections::{HashMap, HashSet};

use super::draft::Draft;
use super::plan::{Options, Plan, RowStatus};
use super::present::Couple;
use super::roster::Roster;
use crate::pairing::{self, Held, MayChange};
use crate::role::DanceRole;

/// Who is in which saved entry.
pub(super) struct SavedEntries<'a> {
    entries: &'a [Couple],
    by_dancer: HashMap<(usize, usize), usize>,
    partners: HashMap<usize, usize>,
}

impl<'a> SavedEntries<'a> {
    pub(super) fn new(entries: &'a [Couple]) -> Self {
        let mut saved = Self { entries, by_dancer: HashMap::new(), partners: HashMap::new() };
        for (at, couple) in entries.iter().enumerate() {
            saved.by_dancer.extend(couple.dancers().map(|person| ((couple.event, person), at)));
            if let Some((lead, follow)) = couple.lead.zip(couple.follow) {
                saved.partners.extend([(lead, follow), (follow, lead)]);
            }
        }
        saved
    }

    pub(super) fn of(&self, event: usize, person: usize) -> Option<(usize, Couple)> {
        self.by_dancer.get(&(event, person)).map(|&at| (at, self.entries[at]))
    }

    pub(super) fn a_partner_of(&self, person: usize) -> Option<usize> {
        self.partners.get(&person).copied()
    }

    fn with_a_dancer_of(&self, couple: Couple) -> impl Iterator<Item = (usize, Couple)> {
        couple.dancers().filter_map(move |person| self.of(couple.event, person))
    }
}

pub(super) struct EntryMatcher<'a> {
    saved: &'a SavedEntries<'a>,
    roster: &'a Roster<'a>,
    options: &'a Options,
    /// The couple in which the sheet has each person, by event.
    wanted: HashMap<(usize, usize), Couple>,
    /// The saved entries that some row accounts for.
    claimed: HashSet<usize>,
    plan: Plan,
}

impl<'a> EntryMatcher<'a> {
    pub(super) fn new(saved: &'a SavedEntries, roster: &'a Roster, options: &'a Options) -> Self {
        Self { saved, roster, options, wanted: HashMap::new(), claimed: HashSet::new(), plan: Plan::default() }
    }

    /// Returns a plan that has only the entries.
    pub(super) fn match_rows(mut self, drafts: &mut [Draft]) -> Plan {
        let mut open = self.distinct_couples(drafts);
        open.retain(|&(_, couple)| {
            let same = self.saved.with_a_dancer_of(couple).find(|&(_, saved)| saved == couple);
            self.claimed.extend(same.map(|(entry, _)| entry));
            same.is_none()
        });

        // A row that could match either of two saved entries goes last, and takes the one that is left.
        open.sort_by_key(|&(_, couple)| (couple.dancers().count() < 2, self.saved.with_a_dancer_of(couple).count()));
        let mut moving = Vec::new();
        for (at, couple) in open {
            if !self.has_found_partner(couple, &mut drafts[at]) {
                moving.push((at, couple, self.continued_entry(couple)));
            }
        }
        moving.sort_by_key(|&(at, ..)| at);

        // An entry is not missing just because its row has a problem.
        let refused = drafts.iter().filter(|draft| draft.is_refused()).filter_map(Draft::couple);
        let in_doubt: HashSet<usize> =
            refused.flat_map(|couple| self.saved.with_a_dancer_of(couple)).map(|(at, _)| at).collect();
        let is_missing = |entry: &usize| {
            !self.claimed.contains(entry) && !in_doubt.contains(entry) && self.has_member(self.saved.entries[*entry])
        };
        self.plan.missing = (0..self.saved.entries.len()).filter(is_missing).collect();

        for (at, couple, continued) in moving {
            self.enter(couple, continued, &mut drafts[at]);
        }
        let emptied: HashSet<usize> = self.plan.emptied.iter().map(|&(entry, _)| entry).collect();
        self.plan.missing.retain(|entry| !emptied.contains(entry));
        self.plan
    }

    /// Each row that has no problem, with its couple, leaving out those that repeat or clash with an earlier one.
    fn distinct_couples(&mut self, drafts: &mut [Draft]) -> Vec<(usize, Couple)> {
        let (mut distinct, mut first_rows) = (Vec::new(), HashMap::new());
        for (at, draft) in drafts.iter_mut().enumerate() {
            let Some(couple) = draft.couple().filter(|_| !draft.is_refused()) else { continue };
            let is_taken = |&person: &usize| self.wanted.contains_key(&(couple.event, person));
            if couple.dancers().next().is_none() {
                draft.refuse("it names no dancer".to_owned());
            } else if self.options.by_captain && !self.has_member(couple) {
                draft
                    .refuse(format!("neither dancer is registered with {}", self.roster.team().unwrap_or("your team")));
            } else if let Some(first) = first_rows.get(&couple) {
                draft.shown.notes.push(format!("The same couple as row {first}"));
            } else if let Some(twice) =
                couple.dancers().find(is_taken).or(couple.lead.filter(|_| couple.lead == couple.follow))
            {
                self.refuse_twice(twice, draft);
            } else {
                self.wanted.extend(couple.dancers().map(|person| ((couple.event, person), couple)));
                first_rows.insert(couple, draft.shown.row);
                distinct.push((at, couple));
            }
        }
        distinct
    }

    /// Whether a row says TBA for a dancer who has since found a partner. That entry is kept, unless the
    /// sheet pairs the partner with someone else.
    fn has_found_partner(&mut self, couple: Couple, draft: &mut Draft) -> bool {
        let Some((entry, saved)) = self.saved.with_a_dancer_of(couple).next() else { return false };
        let (partner, partner_alone) = match (couple.lead, couple.follow) {
            (lead, None) if lead == saved.lead => (saved.follow, Couple { lead: None, ..saved }),
            (None, follow) if follow == saved.follow => (saved.lead, Couple { follow: None, ..saved }),
            _ => return false,
        };
        let elsewhere = partner.and_then(|partner| self.wanted.get(&(couple.event, partner)));
        if elsewhere.is_some_and(|&wanted| wanted != partner_alone) {
            return false;
        }
        self.claimed.insert(entry);
        let name = partner.and_then(|partner| self.roster.name(partner));
        draft.shown.notes.extend(name.map(|name| format!("Has since found a partner, {name}, who stays")));
        true
    }

    /// Finds and claims the saved entry that becomes this couple by a change of partner.
    fn continued_entry(&mut self, couple: Couple) -> Option<usize> {
        let is_named = |person: Option<usize>| person.is_some_and(|person| self.roster.name(person).is_some());
        let continues = |&(entry, saved): &(usize, Couple)| {
            let keeps_lead = couple.lead.is_some() && couple.lead == saved.lead;
            // A bare number is a TBA too, and replaces no named lead.
            let keeps_follow = couple.follow.is_some()
                && couple.follow == saved.follow
                && (is_named(couple.lead) || !is_named(saved.lead));
            let displaces_nobody = saved.dancers().all(|person| self.wanted.contains_key(&(couple.event, person)));
            !self.claimed.contains(&entry)
                && (keeps_lead || keeps_follow || displaces_nobody)
                && (!self.options.by_captain || self.has_member(saved))
        };
        let (entry, _) = self.saved.with_a_dancer_of(couple).find(continues)?;
        self.claimed.insert(entry);
        Some(entry)
    }

    fn enter(&mut self, couple: Couple, continued: Option<usize>, draft: &mut Draft) {
        let [lead, follow] = [couple.lead, couple.follow].map(|person| self.held(couple.event, person?, continued));
        let entries = match pairing::pair(lead, follow) {
            Ok(entries) => entries,
            Err((role, _)) => {
                return self.refuse_twice(role.couple(couple.lead, couple.follow).0.unwrap_or_default(), draft);
            }
        };
        let Some((&entry, emptied)) = entries.split_first() else {
            draft.shown.status = RowStatus::New;
            return self.plan.added.push(couple);
        };
        for saved in entries.iter().map(|&at| self.saved.entries[at]) {
            let [lead, follow] = [saved.lead, saved.follow]
                .map(|person| person.and_then(|person| self.roster.name(person)).unwrap_or_else(|| "TBA".to_owned()));
            draft.change(format!("Was {lead} and {follow}"));
        }
        self.plan.repartnered.push((entry, couple));
        self.plan.emptied.extend(emptied.iter().map(|&at| (at, couple)));
    }

    /// The person's entry in the event, unless the sheet removes it or another row takes it over.
    fn held(&self, event: usize, person: usize, continued: Option<usize>) -> Option<Held<usize>> {
        let (entry, saved) = self.saved.of(event, person)?;
        let is_removed = self.options.remove_missing && self.plan.missing.binary_search(&entry).is_ok();
        let may_change = match continued == Some(entry) {
            true => MayChange::Freely,
            false if is_removed || self.claimed.contains(&entry) => return None,
            false if self.options.by_captain && !self.roster.is_of_team(person) => MayChange::No,
            false => MayChange::FillTba,
        };
        let role = if saved.lead == Some(person) { DanceRole::Lead } else { DanceRole::Follow };
        Some(Held { entry, role, has_partner: saved.dancers().count() == 2, may_change })
    }

    fn has_member(&self, couple: Couple) -> bool {
        couple.dancers().any(|person| self.roster.is_of_team(person))
    }

    fn refuse_twice(&self, person: usize, draft: &mut Draft) {
        let name = self.roster.name(person).unwrap_or_else(|| "this number".to_owned());
        draft.refuse(format!("{name} is in {} already", draft.shown.event));
    }
}
