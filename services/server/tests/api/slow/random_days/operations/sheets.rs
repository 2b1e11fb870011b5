//! Uploading a sheet of entries, after a preview.

use super::entries::entries_changed;
use super::prelude::*;
use crate::support::competition::HEADER;
use crate::support::dancers;

#[derive(Debug)]
pub enum Rows {
    /// The first so many leads, each with their usual follow.
    Couples(u32),
    /// These leads and follows.
    Pairs(Vec<(Dancer, Dancer)>),
    /// The same, and the team's entries that the sheet lacks are dropped.
    OnlyPairs(Vec<(Dancer, Dancer)>),
}

#[derive(Debug)]
pub struct Upload {
    pub by: Role,
    pub event: Event,
    pub rows: Rows,
}

impl Operation for Upload {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let (by, count) = (dice.one_of([Role::Admin, Role::TeamCaptain])?, dice.number(1..=3) as usize);
        let leads = dice.some_of(cast::LEADS.filter(|&lead| cast::school_of(lead) == cast::SCHOOLS[0]), count);
        let pair = |lead| (lead, if dice.percent(70) { lead + 100 } else { dice.number(cast::FOLLOWS) });
        let pairs = leads.into_iter().map(pair).collect();
        let rows = if dice.percent(10) { Rows::OnlyPairs(pairs) } else { Rows::Pairs(pairs) };
        Some(Self { by, event: dice.waiting_event(), rows })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let pairs = match &self.rows {
            Rows::Couples(count) => cast::LEADS.take(*count as usize).map(|lead| (lead, lead + 100)).collect(),
            Rows::Pairs(pairs) | Rows::OnlyPairs(pairs) => pairs.clone(),
        };
        let cells = |dancer| {
            let school = day.views.person(dancer).ok().and_then(|person| person.school.clone());
            format!("{},{}", cast::name_of(dancer).join(","), school.as_deref().unwrap_or(cast::school_of(dancer)))
        };
        let row = |&(lead, follow): &(Dancer, Dancer)| {
            let number = Some(lead.to_string()).filter(|_| self.by == Role::Admin && day.views.person(lead).is_err());
            format!("{},{},{},{}\n", self.event.name(), number.unwrap_or_default(), cells(lead), cells(follow))
        };
        let file = dancers::sheet(&format!("{HEADER}{}", pairs.iter().map(row).collect::<String>()));
        let on_team = day.views.roster.people.iter().find(|person| person.school.as_deref() == Some(cast::SCHOOLS[0]));
        let only_these = matches!(self.rows, Rows::OnlyPairs(_));
        let team = on_team.and_then(|person| person.school_id).filter(|_| only_these || self.by != Role::Admin);
        let upload = with(file, json!({ "schoolId": team, "removeMissing": only_these }));

        let preview = day.preview(self.by, "sheets/preview", upload.clone()).await?.unwrap_or_default();
        let upload = with(upload, json!({ "fingerprint": preview.get("fingerprint") }));
        let (before, summary) = (day.views.clone(), day.post(self.by, "sheets/import", upload).await?);
        entries_changed(day, self.by, false);
        day.look().await;

        let count = |status| items(&preview["rows"]).iter().filter(|row| row["status"] == status).count();
        let promised = json!([count("new"), count("changed"), count("unchanged"), preview["newPeople"]]);
        let done = ["entriesAdded", "entriesChanged", "entriesUnchanged", "peopleAdded"].map(|field| &summary[field]);
        assert_same("a sheet's preview, and what it did", &promised, &json!(done));
        let removed = summary["entriesRemoved"].as_u64().unwrap() as usize;
        let missing: Vec<_> = items(&preview["missing"]).iter().filter(|_| only_these).collect();
        assert_eq!(removed, missing.len(), "a sheet removed more or fewer entries than its preview listed");
        let is_missing = |dancers: [Option<Uuid>; 2]| {
            let [lead, follow] = dancers.map(|person| before.roster.person(person?).name());
            missing.contains(&&json!({ "event": self.event.name(), "lead": lead, "follow": follow }))
        };
        // A row that pairs a dancer who had TBA with someone who has an entry too is changed, and leaves one entry.
        let gone = before.entries(self.event).filter(|old| day.views.entries(self.event).all(|new| new.id != old.id));
        let is_on_sheet =
            |person| pairs.iter().any(|pair| [pair.0, pair.1].contains(&before.roster.person(person).dancer()));
        let joined =
            gone.filter(|old| old.dancers().any(is_on_sheet) && !is_missing([old.lead_id, old.follow_id])).count();
        let (before, after) = (before.roster.entries.len(), day.views.roster.entries.len());
        assert!(joined <= count("changed"), "a row that changes nothing removed an entry");
        assert_eq!(after + removed + joined, before + count("new"), "a sheet miscounted its entries");
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.by)
    }
}
