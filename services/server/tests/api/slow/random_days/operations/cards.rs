//! Judges' cards: from phones, from paper, and late.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::prelude::*;
use crate::slow::random_days::model::Card;
use crate::support::competition;

/// How judges rank the couples.
#[derive(Clone, Copy, Debug)]
pub enum Taste {
    ByNumber,
    /// By number, but with this couple first.
    Favoring(Couple),
    /// By number, but each card turns the best so many round by one more, which makes ties.
    Rotating(usize),
    /// Differently on every card.
    Random(u32),
}

impl Taste {
    pub fn choose(dice: &mut Dice, sheet: &Sheet) -> Self {
        match dice.number(1..=10) {
            1 => Self::ByNumber,
            2..=3 => dice.listed(sheet.dancing()).map_or(Self::ByNumber, Self::Favoring),
            4..=6 => Self::Rotating(dice.one_of([2, 3, sheet.panel.len().max(1)]).unwrap()),
            _ => Self::Random(dice.number(1..=99)),
        }
    }

    /// A card's marks. A phone leaves out disqualified couples, and so does every other paper card.
    pub fn marks(self, sheet: &Sheet, judge: Judge, dance: Dance, on: Medium) -> Attempt<Vec<Uuid>> {
        let (slot, turn) = (sheet.slot(dance)?, judge as usize + dance);
        let is_left_out = |entry| slot.disqualified.contains(entry) && (on == Medium::Phone || turn.is_multiple_of(2));
        let mut couples: Vec<_> = sheet.dancing().collect();
        couples.retain(|listed| !slot.withdrawn.contains(&listed.entry_id));
        match self {
            Self::ByNumber => {}
            Self::Favoring(couple) => couples.sort_by_key(|listed| listed.couple != couple),
            Self::Rotating(best) => {
                let best = best.min(couples.len());
                couples[..best].rotate_left(turn % best.max(1));
            }
            Self::Random(salt) => couples.sort_by_cached_key(|listed| {
                let mut hasher = DefaultHasher::new();
                (salt, judge, dance, listed.couple).hash(&mut hasher);
                hasher.finish()
            }),
        }
        let marks = couples.into_iter().map(|listed| &listed.entry_id).filter(|entry| !is_left_out(entry));
        Ok(marks.copied().take(sheet.recall_size.unwrap_or(usize::MAX)).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    Phone,
    Paper,
}

/// A card as it was marked, with the phone that it was marked on.
pub struct WaitingCard {
    round: Uuid,
    card: Card,
    body: Value,
    phone: competition::Judge,
}

#[derive(Debug)]
pub struct Mark {
    pub round: Round,
    pub judge: Judge,
    pub dance: Dance,
    pub taste: Taste,
    pub on: Medium,
}

impl Operation for Mark {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let is_out_of_turn = dice.percent(6);
        let sheet = dice.round(|sheet| sheet.is_on_floor() || (is_out_of_turn && !sheet.couples.is_empty()))?;
        let on_panel = dice.one_of(&sheet.panel).map(|seat| seat.letter).filter(|_| dice.percent(90));
        let anyone = (on_panel.or_else(|| dice.one_of(cast::JUDGES))?, dice.index(sheet.slots.len())?);
        let (judge, dance) = dice.one_of(missing_cards(dice.day, sheet)).filter(|_| dice.percent(55)).unwrap_or(anyone);
        let on = if dice.percent(70) { Medium::Phone } else { Medium::Paper };
        Some(Self { round: sheet.round, judge, dance, taste: Taste::choose(dice, sheet), on })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let marked = self.card(day)?;
        if self.on == Medium::Phone {
            return marked.send(day).await;
        }
        let (desk, path) = (day.people.client(Role::Scrutineer)?, format!("rounds/{}/cards", marked.round));
        let sheet = day.post_with_id(desk, path, with(marked.body, json!({ "judgeId": marked.card.judge }))).await?;
        let is_held = items(&sheet["held"]).iter().any(|held| id(&held["id"]) == marked.card.id);
        let is_trainee =
            items(&day.views.on_desk(marked.round)["trainees"]).iter().any(|t| id(&t["judgeId"]) == marked.card.judge);
        let is_too_late = is_trainee && !day.views.sheet(self.round)?.is_on_floor();
        if !is_too_late {
            day.model.round_mut(marked.round).acknowledge(marked.card, if is_held { "held" } else { "counted" });
        }
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.on)
    }
}

impl Mark {
    fn card(&self, day: &mut Day) -> Attempt<WaitingCard> {
        let (sheet, phone) = (day.views.sheet(self.round)?, day.people.judges[&self.judge].clone());
        let (judge, slot) = (day.people.judge_id(self.judge), sheet.slot(self.dance)?);
        day.cards_marked += 1;
        let card = Card {
            id: Uuid::new_v4(),
            judge,
            dance: slot.dance_id,
            marks: self.taste.marks(&sheet, self.judge, self.dance, self.on)?,
            made_on: (self.on == Medium::Phone).then_some((phone.device, day.cards_marked)),
        };
        let based_on = sheet.card(judge, slot).and_then(|counted| counted.card.version).unwrap_or(0);
        let body = json!({
            "id": card.id, "danceId": card.dance, "marks": card.marks, "fieldVersion": sheet.field_version, "basedOn": based_on,
        });
        Ok(WaitingCard { round: sheet.id, card, body, phone })
    }
}

impl WaitingCard {
    async fn send(self, day: &mut Day) -> Attempt {
        let (device, sequence) = self.card.made_on.unwrap();
        let body = with(self.body, json!({ "roundId": self.round, "deviceId": device, "sequence": sequence }));
        let current = &day.people.judges[&day.people.letter_of(self.card.judge)];
        let receipt = if current.device == device {
            day.post_with_id(current.phone.clone(), current.path("cards"), body).await?
        } else {
            let body = with(body, json!({ "key": self.phone.key }));
            day.post_with_id(self.phone.phone.clone(), self.phone.path("held-cards"), body).await?
        };
        day.model.round_mut(self.round).acknowledge(self.card, text(&receipt["standing"]));
        Ok(())
    }
}

/// The panel's cards that are not in, or that must be given again.
pub fn missing_cards<'a>(day: &'a Day, sheet: &'a Sheet) -> impl Iterator<Item = (Judge, Dance)> {
    let known = day.model.round(sheet);
    sheet.slots.iter().enumerate().flat_map(move |(dance, slot)| {
        let missing = known
            .cards(sheet, slot)
            .filter(move |(_, marks)| !marks.is_some_and(|marks| known.is_complete(sheet, slot, marks)));
        missing.map(move |(judge, _)| (day.people.letter_of(judge), dance))
    })
}

/// Every card that is missing comes in, each as a step of its own.
#[derive(Debug)]
pub struct AllMark {
    pub round: Round,
    pub taste: Taste,
}

impl Operation for AllMark {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(|sheet| sheet.state == State::Running).filter(|sheet| sheet.is_on_floor())?;
        Some(Self { round: sheet.round, taste: Taste::choose(dice, sheet) })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = Some(day.views.sheet(self.round)?).filter(|sheet| sheet.is_on_floor()).ok_or(Stop::Moot)?;
        for (judge, dance) in missing_cards(day, &sheet).collect::<Vec<_>>() {
            // A phone's card would be held against a paper one.
            let is_first = sheet.card(day.people.judge_id(judge), sheet.slot(dance)?).is_none();
            let on = if is_first { Medium::Phone } else { Medium::Paper };
            day.take(&Step::of(Mark { round: self.round, judge, dance, taste: self.taste, on })).await?;
        }
        Ok(())
    }
}

/// A judge marks a card, and the phone cannot send it yet.
#[derive(Debug)]
pub struct MarkOffline(pub Mark);

impl Operation for MarkOffline {
    fn choose(dice: &mut Dice) -> Option<Self> {
        Some(Self(Mark { on: Medium::Phone, ..Mark::choose(dice)? }))
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let card = self.0.card(day)?;
        day.waiting_cards.push(card);
        Ok(())
    }
}

/// One of those cards arrives, whatever has become of its round and its phone.
#[derive(Debug)]
pub struct SendWaitingCard(pub usize);

impl Operation for SendWaitingCard {
    fn choose(dice: &mut Dice) -> Option<Self> {
        dice.index(dice.day.waiting_cards.len()).map(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let last = day.waiting_cards.len().checked_sub(1).ok_or(Stop::Moot)?;
        day.waiting_cards.remove(self.0.min(last)).send(day).await
    }
}

/// The scrutineer decides on a held card. The oldest is 0.
#[derive(Debug)]
pub struct Review {
    pub round: Round,
    pub card: usize,
    pub accept: bool,
}

impl Operation for Review {
    fn choose(dice: &mut Dice) -> Option<Self> {
        let sheet = dice.round(|sheet| !sheet.held.is_empty())?;
        Some(Self {
            round: sheet.round,
            card: dice.index(sheet.held.len())?,
            accept: dice.percent(if sheet.is_on_floor() { 80 } else { 10 }),
        })
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let sheet = day.views.sheet(self.round)?;
        let card = day.model.round(&sheet).held.get(self.card).ok_or(Stop::Moot)?.id;
        day.post(Role::Scrutineer, format!("cards/{card}/review"), json!({ "accept": self.accept })).await?;
        day.model.round_mut(sheet.id).review(card, self.accept);
        Ok(())
    }

    fn way(&self) -> Option<&dyn Debug> {
        Some(&self.accept)
    }
}
