//! One person once, rights that end when they are taken away, and removed names.

use std::collections::BTreeSet;

use super::Allowed;
use crate::slow::random_days::cast;
use crate::slow::random_days::day::Day;
use crate::slow::random_days::people::Role;
use crate::slow::random_days::views::{Views, id};
use crate::support::items;
use crate::support::moving::{Unpacked, download};

pub fn nobody_is_doubled_or_lost(day: &Day, before: &Views, allowed: Allowed) {
    let named = day.views.roster.people.iter().filter(|person| person.name().is_some());
    let mut seen = BTreeSet::new();
    for person in named {
        assert!(seen.insert(person.dancer()), "{} is on the list twice", person.dancer());
        assert_eq!(person.was.is_some(), person.first_name == "Anonymous", "whether {} has a name", person.dancer());
    }
    for person in before.roster.people.iter().filter(|person| person.name().is_some() && !allowed.departures) {
        let is = day.views.roster.people.iter().find(|other| other.id == person.id).map(|other| other.dancer());
        assert_eq!(is, Some(person.dancer()), "a dancer was lost, or became someone else");
    }
}

pub async fn rights_are_as_granted(day: &Day) {
    let dancers = |ids: BTreeSet<_>| {
        day.views.roster.people.iter().filter(|one| ids.contains(&one.id)).map(|one| one.dancer()).collect::<Vec<_>>()
    };
    for (&role, account) in &day.model.accounts {
        let me = day.get(role, "me").await.ok();
        let acts_for = items(&me["dancers"]).iter().map(|file| id(&file["person"]["id"])).collect();
        assert_eq!(dancers(acts_for), dancers(account.acts_for.clone()), "whom {role:?} acts for");
        assert_eq!(items(&me["teams"]).len(), usize::from(account.is_captain), "the teams of {role:?}");
    }
}

pub async fn removed_names_are_nowhere(day: &Day) {
    if day.model.removed_names.is_empty() {
        return;
    }
    let mut texts: Vec<_> = Unpacked::of(&download(&day.people.clients[&Role::Admin]).await).0.into_iter().collect();
    for path in ["audit", "invoices", "results", "couples"] {
        texts.push((path.to_owned(), day.get(Role::Admin, path).await.ok().to_string().into_bytes()));
    }
    for name in day.model.removed_names.values().map(|&dancer| cast::name_of(dancer).join(" ")) {
        for (place, text) in &texts {
            assert!(!String::from_utf8_lossy(text).contains(&name), "{name} was removed, and is in {place}");
        }
    }
}
