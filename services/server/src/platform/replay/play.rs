//! Acts the scrutineer's part for one recorded event.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Context, bail, ensure};
use ballroom::number::CoupleNumber;
use skating::{Card, Dance, Place};

use super::record::{Label, RecordedRound};
use crate::competition::officials::{self, JUDGE, JudgeLetter, NewOfficial};
use crate::floor::cards::{self, Cards, NewCard, Sender};
use crate::floor::results::{self, ManualRecall, Posting};
use crate::floor::rounds::{self, RecallSize, Round, RoundPatch};
use crate::floor::scoring::{Scoring, Workings};
use crate::floor::{rulings, schedule};
use crate::kernel::ids::{CardId, EntryId, EventId, Id, OfficialId, RoundId};
use crate::kernel::operation::Operation;

pub struct Player {
    judges: HashMap<String, OfficialId>,
    pub differences: Vec<String>,
}

impl Player {
    /// Adds the recorded judges, who may be given by letter or by name. Letters go first, so that a name is not handed
    /// one of them.
    pub async fn with_judges(op: &mut Operation, recorded: &[RecordedRound]) -> anyhow::Result<Self> {
        let labels: BTreeSet<&String> = recorded.iter().flat_map(|round| &round.judges).map(|label| &label.0).collect();
        let is_letter = |label: &&String| {
            label.len() <= 3 && label.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
        };
        let (letters, names): (Vec<_>, Vec<_>) = labels.into_iter().partition(is_letter);
        let letters = letters.into_iter().map(|letter| (letter, format!("Judge {letter}"), Some(letter.clone())));

        let mut judges = HashMap::new();
        for (label, name, letter) in letters.chain(names.into_iter().map(|name| (name, name.clone(), None))) {
            let letter = letter.as_deref().map(|letter| JudgeLetter::read("letter", letter)).transpose()?;
            let judge =
                officials::add_official(op, NewOfficial { letter, ..NewOfficial::read(&name, JUDGE, "")? }).await?;
            judges.insert(label.clone(), judge.id);
        }
        Ok(Self { judges, differences: Vec::new() })
    }

    pub async fn play_event(
        &mut self,
        op: &mut Operation,
        event: EventId,
        recorded: &[&RecordedRound],
    ) -> anyhow::Result<()> {
        // A record may stop before the final.
        let unfinished = recorded.last().is_some_and(|last| !last.is_final());
        let ids = schedule::generate_rounds(op, event, Some(recorded.len() + usize::from(unfinished))).await?;
        for (at, (&id, record)) in ids.iter().zip(recorded).enumerate() {
            let name = record.round.clone().unwrap_or_else(|| format!("round {}", at + 1));
            self.play_round(op, id, record, at == 0, recorded.get(at + 1).copied()).await.context(name)?;
        }
        Ok(())
    }

    async fn play_round(
        &mut self,
        op: &mut Operation,
        id: RoundId,
        record: &RecordedRound,
        is_first: bool,
        next: Option<&RecordedRound>,
    ) -> anyhow::Result<()> {
        let round = rounds::load(op, id).await?;
        ensure!(round.is_final() == record.is_final(), "only an event's last round can be a final");
        let field = Field::of(&round);
        let danced = field.entries(record.couples())?;
        let withdrawn = numbers(record.withdrawn.iter().map(|label| &label.0))?;
        for absent in round.dancing().filter(|couple| !danced.contains(&couple.entry_id)) {
            if !is_first && !withdrawn.contains(&absent.shown_number()) {
                self.differ(&round, format!("{} was recalled but has no marks", absent.shown_number()));
            }
            rulings::scratch_entry(op, id, absent.entry_id, true).await?;
        }

        let marks = if round.is_final() {
            ranked(record)?
        } else {
            let recalls = record.recalls()?;
            let recall_size = Some(RecallSize::clamped(record.asked(&recalls).try_into()?));
            rounds::adjust_round(op, id, RoundPatch { recall_size, heats: None }).await?;
            recalls
        };
        let panel = self.panel(&record.judges)?;
        rounds::set_panel(op, id, &panel).await?;
        schedule::start_round(op, id).await?;

        let round = rounds::load(op, id).await?;
        ensure!(marks.len() == round.slots.len(), "it has other dances than the event's first round");
        for dance in marks {
            let slot = &round.slots[slot_of(&round, &dance.name)?];
            for (&judge, card) in panel.iter().zip(dance.cards) {
                let marks = field.entries(card.marks)?;
                let card = NewCard {
                    id: CardId::random(),
                    dance_id: slot.dance_id,
                    field_version: round.field_version,
                    based_on: 0,
                    marks,
                };
                cards::submit_card(op, id, judge, Sender::Paper, card).await?;
            }
        }
        if round.is_final() {
            self.post_final(op, &round, record).await
        } else {
            self.post_recall(op, &round, record, next).await
        }
    }

    async fn post_recall(
        &mut self,
        op: &mut Operation,
        round: &Round,
        record: &RecordedRound,
        next: Option<&RecordedRound>,
    ) -> anyhow::Result<()> {
        let Scoring::Recall(tally) = Workings::of(round, &Cards::of_round(op, round.id).await?)?.scoring else {
            bail!("it was not scored as a preliminary round");
        };
        let labels = |labels: &[Label]| labels.iter().map(|label| label.0.clone()).collect::<Vec<_>>();
        let chairman_chose = match (&record.expected.recalled, next) {
            (Some(recalled), _) => Field::of(round).entries(labels(recalled))?,
            (None, Some(next)) => Field::of(round).entries([next.couples(), labels(&next.withdrawn)].concat())?,
            (None, None) => {
                let larger = tally.cuts(round.recall_size.unwrap_or(1) as usize).to_vec().pop();
                larger.into_iter().flat_map(|cut| tally.recalled(cut)).copied().collect()
            }
        };

        let clean = tally
            .cut(chairman_chose.len())
            .filter(|&cut| tally.recalled(cut).all(|entry| chairman_chose.contains(entry)));
        let posting = match clean {
            Some(cut) => Posting { cut: Some(cut.size), ..Posting::default() },
            None => {
                if record.expected.recalled.is_some() && !record.chairman_override {
                    self.differ(
                        round,
                        format!("the {} couples recalled are not a clean cut of the totals", chairman_chose.len()),
                    );
                }
                let manual =
                    ManualRecall { entry_ids: chairman_chose.into(), reason: "As in the replayed record".parse()? };
                Posting { manual: Some(manual), ..Posting::default() }
            }
        };
        Ok(results::post_round(op, round.id, posting).await?)
    }

    /// Posts a final, and compares the record with what was stored, which is what the public will be shown.
    async fn post_final(&mut self, op: &mut Operation, round: &Round, record: &RecordedRound) -> anyhow::Result<()> {
        results::post_round(op, round.id, Posting::default()).await?;
        results::release_placings(op, round.id, None).await?;

        let posted = rounds::load(op, round.id).await?;
        if let Some(expected) = &record.expected.overall {
            self.compare(
                &posted,
                "overall",
                expected,
                posted.placings().iter().map(|placing| (placing.entry, placing.place)),
            )?;
        }
        let Some(Scoring::Final(places)) = Workings::stored(op, &posted).await?.map(|workings| workings.scoring) else {
            bail!("it was not stored as a final");
        };
        for (dance, expected) in &record.expected.dances {
            let table = places.dances.get(slot_of(round, dance)?);
            let rows = table.into_iter().flat_map(|table| &table.rows).map(|row| (row.couple, row.place));
            self.compare(&posted, dance, expected, rows)?;
        }
        Ok(())
    }

    fn compare(
        &mut self,
        round: &Round,
        what: &str,
        expected: &BTreeMap<String, Place>,
        actual: impl Iterator<Item = (EntryId, Place)>,
    ) -> anyhow::Result<()> {
        let worn = round.numbers();
        let actual: BTreeMap<CoupleNumber, Place> = actual.map(|(entry, place)| (worn.of(entry), place)).collect();
        let expected: BTreeMap<CoupleNumber, Place> =
            numbers(expected.keys())?.into_iter().zip(expected.values().copied()).collect();
        for number in actual.keys().chain(expected.keys()).collect::<BTreeSet<_>>() {
            let [ours, theirs] =
                [&actual, &expected].map(|places| places.get(number).map_or("nothing".to_owned(), Place::to_string));
            if ours != theirs {
                self.differ(round, format!("{what}: {number} is placed {ours}, but {theirs} was expected"));
            }
        }
        Ok(())
    }

    fn differ(&mut self, round: &Round, difference: String) {
        self.differences.push(format!("{}, {}: {difference}", round.event_name, round.name));
    }

    fn panel(&self, labels: &[Label]) -> anyhow::Result<Vec<OfficialId>> {
        let panel: BTreeSet<&String> = labels.iter().map(|label| &label.0).collect();
        ensure!(panel.len() == labels.len(), "a judge is on the panel twice");
        Ok(labels.iter().filter_map(|label| self.judges.get(&label.0)).copied().collect())
    }
}

/// A final's cards as lists from first to last, once the engine has found each of them sound.
fn ranked(record: &RecordedRound) -> anyhow::Result<Vec<Dance<Card<String>>>> {
    let dances = record.rankings()?;
    skating::place_final(&record.couples(), &dances)?;
    let list = |mut card: Card<(String, u32)>| {
        card.marks.sort_by_key(|&(_, place)| place);
        Card { judge: card.judge, marks: card.marks.into_iter().map(|(couple, _)| couple).collect() }
    };
    Ok(dances
        .into_iter()
        .map(|dance| Dance { name: dance.name, cards: dance.cards.into_iter().map(list).collect() })
        .collect())
}

fn slot_of(round: &Round, dance: &str) -> anyhow::Result<usize> {
    let name = ballroom::dance::canonical_name(dance);
    round
        .slots
        .iter()
        .position(|slot| slot.name == name)
        .with_context(|| format!("{dance} is not in the event's first round"))
}

fn numbers(written: impl IntoIterator<Item: AsRef<str>>) -> anyhow::Result<Vec<CoupleNumber>> {
    written.into_iter().map(|number| Ok(number.as_ref().parse()?)).collect()
}

struct Field(HashMap<CoupleNumber, EntryId>);

impl Field {
    fn of(round: &Round) -> Self {
        Self(round.couples.iter().filter_map(|couple| Some((couple.number?, couple.entry_id))).collect())
    }

    fn entries(&self, written: Vec<String>) -> anyhow::Result<Vec<EntryId>> {
        let entry =
            |number| self.0.get(&number).copied().with_context(|| format!("couple {number} is not in this round"));
        numbers(written)?.into_iter().map(entry).collect()
    }
}
