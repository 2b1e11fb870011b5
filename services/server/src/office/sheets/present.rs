//! Compares a sheet with the competition's current entries, for the preview.

use std::collections::HashMap;

use ballroom::entry_sheet::Sheet;
use ballroom::fees::PriceList;
use ballroom::import::{self, Couple, Dancer, Options, Plan, PlannedRow, Present, Question, RowStatus};
use ballroom::schools::Spellings;
use ballroom::table::SheetProblem;
use ballroom::text::fold;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use utoipa::ToSchema;

use super::changes::Planned;
use super::removed;
use crate::competition::{competitions, schools};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::keys;
use crate::office::history::{Authority, History};
use crate::office::notices::Recipients;
use crate::roster::entries::{self, Entry};
use crate::roster::events::{self, PublicEvent};
use crate::roster::people::{self, Details, Person};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SheetPreview {
    /// Send it back to import, which is then refused if the outcome would differ.
    fingerprint: String,
    rows: Vec<PlannedRow>,
    questions: Vec<Question>,
    /// The team's entries that the sheet lacks.
    missing: Vec<MissingEntry>,
    new_events: Vec<String>,
    new_people: usize,
    warnings: Vec<String>,
    recipients: Recipients,
}

#[derive(Debug, Serialize, ToSchema)]
struct MissingEntry {
    event: String,
    lead: Option<String>,
    follow: Option<String>,
}

impl Planned {
    pub async fn new(
        tx: &mut TenantTx,
        Sheet { entries: mut rows, mut problems }: Sheet,
        options: Options,
    ) -> Result<Self> {
        let (people, events, entries) = (people::list(tx).await?, events::list(tx).await?, entries::list(tx).await?);
        let (prices, mut spellings) = (competitions::terms(tx).await?.prices, Spellings::default());
        for school in schools::list(tx).await? {
            school.spellings().for_each(|spelling| spellings.add(spelling, school.name.clone()));
        }
        rows.retain_mut(|row| {
            let checked = row.lead.iter_mut().chain(&mut row.follow).try_for_each(|dancer| {
                dancer.category = dancer.category.as_deref().map(|name| category_name(&prices, name)).transpose()?;
                let details = Details::read(
                    &dancer.first_name,
                    &dancer.last_name,
                    dancer.email.as_deref(),
                    dancer.school.as_deref(),
                );
                details.and_then(|details| details.named(&prices)).map(drop).map_err(|error| error.detail().to_owned())
            });
            checked.map_err(|message| problems.push(SheetProblem { row: row.row, message })).is_ok()
        });

        let places: HashMap<_, _> = people
            .iter()
            .map(|person| *person.id)
            .zip(0..)
            .chain(events.iter().map(|event| *event.id).zip(0..))
            .collect();
        let couple = |entry: &Entry| {
            let [lead, follow] = [entry.lead_id, entry.follow_id].map(|id| places.get(&*id?).copied());
            Couple { event: places.get(&*entry.event_id).copied().unwrap_or_default(), lead, follow }
        };
        let mut present = Present {
            people: people.iter().map(|person| dancer(person, &prices)).collect(),
            events: events.iter().map(event).collect(),
            entries: entries.iter().map(couple).collect(),
            schools: spellings,
        };
        let removed_names = removed::recognize(tx, &rows, &people, &mut present.people).await?;
        let mut planned = Self {
            plan: import::plan(&rows, &present, &options),
            people,
            events,
            entries,
            prices,
            remove_missing: options.remove_missing,
            by: if options.by_captain { Authority::Entrant } else { Authority::Staff },
            saved_people: Vec::new(),
        };
        planned.make_people()?;
        planned.apply_rules(History::load(tx).await?)?;
        planned.keep_anonymous(&removed_names);
        let plan = &mut planned.plan;
        plan.rows.extend(problems.into_iter().map(|SheetProblem { row, message }| PlannedRow {
            row,
            status: RowStatus::Problem,
            event: String::new(),
            lead: None,
            follow: None,
            number: None,
            notes: vec![message],
        }));
        plan.rows.sort_by_key(|row| row.row);
        Ok(planned)
    }

    /// A hash of what the preview shows and nothing else, so that others' unrelated entries do not change it.
    pub fn fingerprint(&self) -> String {
        let removed = self.remove_missing.then(|| self.missing());
        URL_SAFE_NO_PAD.encode(keys::digest(&format!(
            "{:?}",
            (&self.plan.rows, &self.plan.new_people, &self.plan.new_events, removed)
        )))
    }

    pub fn preview(self, recipients: Recipients) -> SheetPreview {
        let (fingerprint, missing) = (self.fingerprint(), self.missing());
        let Plan { rows, questions, new_events, new_people, warnings, .. } = self.plan;
        SheetPreview {
            fingerprint,
            rows,
            questions,
            missing,
            new_events,
            new_people: new_people.len(),
            warnings,
            recipients,
        }
    }

    fn missing(&self) -> Vec<MissingEntry> {
        let names: HashMap<_, _> = self.people.iter().map(|person| (person.id, person.name())).collect();
        let events: HashMap<_, _> = self.events.iter().map(|event| (event.id, event)).collect();
        let missing = self.plan.missing.iter().filter_map(|&at| {
            let entry = self.entries.get(at)?;
            let [lead, follow] = [entry.lead_id, entry.follow_id].map(|id| names.get(&id?).cloned().flatten());
            Some(MissingEntry { event: events.get(&entry.event_id)?.name.clone(), lead, follow })
        });
        missing.collect()
    }
}

fn category_name(prices: &PriceList, written: &str) -> Result<String, String> {
    let mut names = prices.categories.iter().map(|category| &category.name);
    let known = ballroom::text::listed(names.clone());
    names
        .find(|name| fold(name) == fold(written))
        .cloned()
        .ok_or_else(|| format!("“{written}” is not a category; there are {known}"))
}

fn dancer(person: &Person, prices: &PriceList) -> Dancer {
    let Person { first_name, last_name, school, number, email, category, .. } = person.clone();
    let category = category.and_then(|id| Some(prices.category(Some(&id))?.name.clone()));
    Dancer { first_name, last_name, school, number, email, category }
}

fn event(event: &PublicEvent) -> import::Event {
    import::Event {
        name: event.name.clone(),
        level: (!event.level_guessed).then(|| event.level.clone()),
        style: event.style,
        dances: event.dance_names(),
        age: event.age_category,
    }
}
