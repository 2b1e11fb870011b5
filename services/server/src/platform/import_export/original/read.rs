//! From the export's tree to plain values. Nothing here knows the database.

use std::collections::{BTreeMap, BTreeSet};

use ballroom::number::CoupleNumber;
use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, Utc};
use serde_json::{Value, json};

use super::saved::{self, Places};
use super::source::{Entry, Event, Official, Round, Source, State};
use super::tree::{self, Leftovers, Node};
use crate::competition::competitions::Organizer;
use crate::kernel::clock;
use crate::kernel::error::Result;
use crate::kernel::input::{Name, OptionalName};
use crate::platform::import_export::job::refusal;
use crate::platform::import_export::report::ImportReport;

const LARGEST: usize = 32 << 20;
const MOST_ROUNDS: u32 = 20;
/// The limit on any list in the file. An event's couples are matched by searching, which would take minutes on a longer
/// one.
const LONGEST_LIST: usize = 5_000;
const SETTINGS: [&str; 9] = [
    "showScheduleIndex",
    "hideLiveSchedule",
    "hideLevelIcons",
    "highlightOtherRoundsInEvent",
    "hideClearRoundsButton",
    "hideGenerateRoundsButton",
    "dontReorderAfterAddRemoveRounds",
    "cascadeCheckin",
    "autoAssignTimes",
];

fn parse(file: &[u8]) -> Result<Value> {
    if file.len() > LARGEST {
        return Err(refusal(format!(
            "The file is not an archive, and a JSON export has {} MB at most.",
            LARGEST >> 20
        )));
    }
    let text = ballroom::text::decode(file);
    let root: Value = match text.trim_start().chars().next() {
        None => return Err(refusal("The file is empty.")),
        Some('{') => serde_json::from_str(&text)
            .map_err(|error| refusal(format!("The JSON is damaged or cut short: {error}.")))?,
        Some(_) => {
            return Err(refusal("The file is neither a Floorcraft archive (.zip) nor a database export (.json)."));
        }
    };
    if root.get("competitionMetadata").is_none() && root.get("events").is_none() {
        return Err(refusal(
            "The JSON has neither competitionMetadata nor events. Export the whole database, from its root.",
        ));
    }
    if let Some(node) = ["events", "marks", "resultsSaved"].into_iter().find(|node| has_a_long_list(&root[*node])) {
        return Err(refusal(format!("A list under {node} has more than {LONGEST_LIST} items.")));
    }
    Ok(root)
}

fn has_a_long_list(value: &Value) -> bool {
    // A map by couple's number may be an array that is mostly holes.
    let items: Vec<&Value> = match value {
        Value::Array(items) => items.iter().filter(|item| !item.is_null()).collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => return false,
    };
    items.len() > LONGEST_LIST || items.into_iter().any(has_a_long_list)
}

pub fn read(file: &[u8], zone: &str, report: &mut ImportReport) -> Result<Source> {
    let leftovers = Leftovers::default();
    let mut reader = Reader { zone, first_day: None, leftovers: &leftovers, report };
    let source = reader.source(Node::new(parse(file)?, "", &leftovers))?;
    report.unknown_fields = leftovers.listed();
    Ok(source)
}

struct Reader<'a> {
    zone: &'a str,
    first_day: Option<NaiveDate>,
    leftovers: &'a Leftovers,
    report: &'a mut ImportReport,
}

impl Reader<'_> {
    fn source(&mut self, mut root: Node) -> Result<Source> {
        let mut metadata = root.child("competitionMetadata");
        let details = self.details(&mut metadata, root.child("settings").child("events"));
        let officials = metadata.child("officials").members().into_iter().map(|(key, mut node)| {
            let (name, role) = self.person(&mut node, "Unnamed official");
            let bio = node.read("bio", |bio| bio.as_str().map(str::to_owned));
            Official { key, name, role, bio }
        });
        let officials = officials.collect();
        let organizers = metadata.child("organizers").members().into_iter().map(|(_, mut node)| {
            let (name, role) = self.person(&mut node, "Unnamed organizer");
            let role = OptionalName::read("role", &role.unwrap_or_default())?;
            Ok(Organizer { name: Name::read("name", &name)?, role })
        });
        let organizers =
            organizers.collect::<Result<_>>().map_err(|error| refusal(format!("The organizers: {error}")))?;

        let (mut marks, mut saved) = (root.child("marks"), root.child("resultsSaved"));
        let mut events = Vec::new();
        for (key, node) in root.child("events").members() {
            events.push(self.event(&key, node, marks.member(&key), saved.member(&key))?);
        }
        Ok(Source { details, officials, organizers, events })
    }

    /// A patch to the competition for each field, so that one that is refused costs no other.
    fn details(&mut self, metadata: &mut Node, mut settings: Node) -> Vec<Value> {
        let (zone, mut socials) = (self.zone, metadata.child("socials"));
        self.first_day = metadata.read("startDate", |value| tree::date(value, zone));
        let deadline = |value: &Value| Some(clock::wall_clock(zone, tree::instant(value, zone)?));
        let mut patches = Vec::new();
        let mut set = |field: &str, value: Value| patches.extend((!value.is_null()).then(|| json!({ field: value })));

        set("fullName", json!(metadata.text("fullName")));
        set("startDate", json!(self.first_day));
        set("endDate", json!(metadata.read("endDate", |value| tree::date(value, zone))));
        for field in ["dateRegistrationEarly", "dateRegistrationOpen", "dateRegistrationClosed"] {
            set(field, json!(metadata.read(field, deadline)));
        }
        set("registrationStatus", json!(metadata.text("registrationStatus").map(|status| status.to_uppercase())));
        set("resultsPageShown", json!(metadata.read("resultsPageShown", tree::flag)));
        set("primaryColor", json!(metadata.text("primaryColor")));
        for field in ["website", "facebook", "instagram"] {
            set("socials", socials.text(field).map_or(Value::Null, |link| json!({ field: link })));
        }
        for field in SETTINGS {
            set("settings", settings.read(field, tree::flag).map_or(Value::Null, |on| json!({ field: on })));
        }
        settings.skip(&["liveScrollRefreshIndex"]);
        patches
    }

    fn person(&mut self, node: &mut Node, unnamed: &str) -> (String, Option<String>) {
        let name = node.text("name").unwrap_or_else(|| unnamed.to_owned());
        self.report.photos.extend(node.text("photoURL").map(|address| format!("{name}: {address}")));
        (name, node.text("role"))
    }

    fn event(&mut self, key: &str, mut node: Node, mut marks: Node, mut saved: Node) -> Result<Event> {
        let dances = node.read("eventDances", |dances| match dances {
            Value::String(list) => Some(list.split([',', '/']).map(|dance| dance.trim().to_owned()).collect()),
            _ => tree::members(dances.clone()).iter().map(|(_, dance)| tree::line(dance)).collect(),
        });
        let mut event = Event {
            name: node.text("name").or_else(|| tree::line(&json!(key))).unwrap_or_default(),
            level: node.text("eventLevel"),
            style: node.text("style"),
            dances: dances.unwrap_or_default(),
            entries: Vec::new(),
            rounds: Vec::new(),
        };
        for (key, entry) in node.child("entries").members() {
            event.entries.push(self.entry(&key, entry));
        }

        // Marks or a result may be all that is left of a round.
        let mut rounds = node.child("rounds");
        let keys = [rounds.keys(), marks.keys(), saved.keys()].concat();
        let mut numbers: BTreeSet<u32> =
            keys.iter().filter_map(|key| key.parse().ok()).filter(|&n| n < MOST_ROUNDS).collect();
        let overall = saved.take("finalResults");
        numbers.extend((!overall.is_null()).then_some(0));
        for &number in numbers.iter().rev() {
            let key = number.to_string();
            let round = self.round(number, rounds.member(&key), marks.member(&key), &mut event);
            event.rounds.push(round);
        }

        let marked = event.rounds.iter().flat_map(|round| &round.marks).flat_map(|(_, card)| card.iter().copied());
        let known: BTreeSet<CoupleNumber> =
            event.entries.iter().filter_map(|entry| entry.number).chain(marked).collect();
        let places = |value: Value, path: &str| -> Result<Places> {
            saved::places(value, &known).map_err(|fault| refusal(format!("resultsSaved/{key}/{path} {fault}.")))
        };
        for round in &mut event.rounds {
            let mut result = saved.member(&round.number.to_string());
            round.places = places(result.take("placements"), &format!("{}/placements", round.number))?;
            round.totals = result.read("sumRecalls", saved::totals).unwrap_or_default();
            // The final's table is not needed: its figures follow from the marks, and its places are the placements.
            result.skip(&["finalTable"]);
        }
        let overall = places(overall.get("placements").cloned().unwrap_or(overall), "finalResults")?;
        if let Some(last) = event.rounds.last_mut().filter(|_| !overall.is_empty()) {
            // The overall results may also list couples who went out before the final.
            let is_finalist = |couple: &CoupleNumber| {
                let is_listed = last.entries.iter().any(|&at| event.entries[at].number == Some(*couple));
                is_listed
                    || last.places.iter().any(|(placed, _)| placed == couple)
                    || (last.entries.is_empty() && last.places.is_empty())
            };
            let overall: Places = overall.into_iter().filter(|(couple, _)| is_finalist(couple)).collect();
            if !last.places.is_empty() && last.places != overall {
                self.report.notes.push(format!(
                    "{}: finalResults and the final’s placements disagree. finalResults is kept.",
                    event.name
                ));
            }
            (last.places, last.state) = (overall, Some(State::Posted));
        }
        Ok(event)
    }

    fn entry(&self, key: &str, mut node: Node) -> Entry {
        let mut dancer =
            |id, name| (node.text(id).filter(|id| id != "Adhoc"), node.text(name).filter(|name| name != "dummy"));
        let [(lead_id, lead), (follow_id, follow)] = [dancer("leadId", "leadName"), dancer("followId", "followName")];
        let checked_in = node.take("checkedIn");
        let rounds = tree::members(checked_in.clone()).into_iter().filter(|(_, on)| tree::flag(on) == Some(true));
        Entry {
            id: node
                .text("entryId")
                .filter(|id| id != "Adhoc")
                .or_else(|| key.parse::<u32>().is_err().then(|| key.to_owned())),
            lead_id,
            lead,
            follow_id,
            follow,
            number: node.read("leadNumber", saved::couple),
            school: node
                .text("affiliation")
                .filter(|school| school != "Other" && !ballroom::schools::means_none(school)),
            registered_at: node.read("registeredTime", |time| tree::instant(time, self.zone)),
            is_checked_in: tree::flag(&checked_in) == Some(true),
            checked_in_for: rounds.filter_map(|(round, _)| round.parse().ok()).collect(),
        }
    }

    fn round(&mut self, number: u32, mut node: Node, mut marks: Node, event: &mut Event) -> Round {
        node.skip(&["eventName", "roundNumber", "roundId", "roundName"]);
        let (mut entries, mut checked_in) = (Vec::new(), BTreeSet::new());
        for (key, value) in tree::members(node.take("entries")) {
            let entry = match value {
                Value::Object(_) => self.entry(&key, Node::new(value, "events/*/rounds/*/entries/*", self.leftovers)),
                Value::Bool(_) => Entry::mentioned(&key),
                _ => Entry::mentioned(&tree::line(&value).unwrap_or_default()),
            };
            let is_checked_in = entry.is_checked_in || entry.checked_in_for.contains(&number);
            let at = event.find_or_add(entry);
            entries.push(at);
            checked_in.extend((is_checked_in || event.entries[at].checked_in_for.contains(&number)).then_some(at));
        }
        for (key, _) in tree::members(node.take("checkedIn")).iter().filter(|(_, on)| tree::flag(on) == Some(true)) {
            checked_in.extend(event.find(&Entry::mentioned(key)));
        }

        let mut cards = Vec::new();
        for judge in marks.keys() {
            let mut card = Vec::new();
            let value = marks.take(&judge);
            for mark in
                if value.is_array() || value.is_object() { tree::members(value) } else { vec![(String::new(), value)] }
            {
                match saved::couple(&mark.1) {
                    Some(couple) => card.push(couple),
                    None => self
                        .report
                        .notes
                        .push(format!("{}: the mark {} is no couple’s number, and is left out.", event.name, mark.1)),
                }
            }
            cards.push((judge, card));
        }
        Round {
            number,
            state: node.read("roundState", |state| State::ALL.get(tree::whole(state)? as usize).copied()),
            schedule_index: node.read("scheduleIndex", tree::number),
            recall_size: node.read("recallSize", tree::whole),
            heats: node.read("numHeats", |heats| tree::whole(heats).filter(|&heats| heats <= 100)),
            planned_at: node.read("roundStartTime", |time| self.wall_clock(time)),
            started_at: node.read("roundActualStartTime", |time| self.moment(time)),
            entries,
            checked_in,
            marks: cards,
            places: Vec::new(),
            totals: BTreeMap::new(),
        }
    }

    /// Reads a date and time. A time of day alone is taken to be on the first day.
    fn moment(&self, value: &Value) -> Option<DateTime<Utc>> {
        tree::instant(value, self.zone).or_else(|| {
            let parse = |format| NaiveTime::parse_from_str(value.as_str()?.trim(), format).ok();
            let time = ["%H:%M", "%H:%M:%S", "%I:%M %p"].into_iter().find_map(parse)?;
            Some(clock::instant(self.zone, self.first_day?.and_time(time)))
        })
    }

    fn wall_clock(&self, value: &Value) -> Option<NaiveDateTime> {
        Some(clock::wall_clock(self.zone, self.moment(value)?))
    }
}
