//! A round written down as one line of JSON, which `score` and `replay` both read.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::marker::PhantomData;

use anyhow::{Context, anyhow, bail, ensure};
use serde::de::{Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use skating::{Card, Dance, Place, RankingCard, RecallCard};

use crate::kernel::error::Result;

#[derive(Deserialize)]
pub struct RecordedRound {
    pub event: Option<String>,
    pub round: Option<String>,
    pub dances: Vec<String>,
    pub judges: Vec<Label>,
    /// By dance and couple, one mark for each judge.
    marks: Once<Once<Vec<Value>>>,
    asked: Option<usize>,
    /// Recalled couples who did not dance this round.
    #[serde(default)]
    pub withdrawn: Vec<Label>,
    /// Whether the recall is knowingly not a clean cut.
    #[serde(default)]
    pub chairman_override: bool,
    #[serde(default)]
    pub expected: Expected,
}

#[derive(Default, Deserialize)]
pub struct Expected {
    pub recalled: Option<Vec<Label>>,
    pub overall: Option<BTreeMap<String, Place>>,
    #[serde(default)]
    pub dances: BTreeMap<String, BTreeMap<String, Place>>,
}

/// A couple's number or a judge's letter, written as a string or as a number.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub struct Label(pub String);

impl TryFrom<Value> for Label {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        match value {
            Value::String(text) => Ok(Self(text)),
            Value::Number(number) => Ok(Self(number.to_string())),
            other => Err(format!("{other} is neither a number nor a name")),
        }
    }
}

/// An object in which no key comes twice. JSON would keep the last, and lose a couple's marks.
struct Once<V>(BTreeMap<String, V>);

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Once<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Members<V>(PhantomData<V>);

        impl<'de, V: Deserialize<'de>> Visitor<'de> for Members<V> {
            type Value = Once<V>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Once<V>, A::Error> {
                let mut members = BTreeMap::new();
                while let Some((key, value)) = access.next_entry::<String, V>()? {
                    if members.insert(key.clone(), value).is_some() {
                        return Err(A::Error::custom(format!("{key} is listed twice")));
                    }
                }
                Ok(Once(members))
            }
        }
        deserializer.deserialize_map(Members(PhantomData))
    }
}

/// Each round of the file with its line number. A round may also be spread over several lines.
pub fn read_lines(file: &[u8]) -> impl Iterator<Item = (usize, anyhow::Result<RecordedRound>)> {
    let text = ballroom::text::decode(file);
    let (mut rounds, mut rest, mut line) = (Vec::new(), text.as_ref(), 1);
    loop {
        let start = rest.trim_start();
        line += rest[..rest.len() - start.len()].matches('\n').count();
        let mut reader = serde_json::Deserializer::from_str(start).into_iter::<RecordedRound>();
        let Some(round) = reader.next() else { return rounds.into_iter() };
        // After a fault, carry on at the next line that opens an object.
        let length = if round.is_ok() { reader.byte_offset() } else { start.find("\n{").unwrap_or(start.len()) };
        let without_position = |error: serde_json::Error| {
            anyhow!("not a round: {}", error.to_string().split(" at line ").next().unwrap_or_default())
        };
        rounds.push((line, round.map_err(without_position)));
        line += start[..length].matches('\n').count();
        rest = &start[length..];
    }
}

impl RecordedRound {
    /// Whether the round is a final. Its name or `asked` says so, and failing those its marks do: recalls are ones and
    /// zeros, and the only final with nothing but ones has one couple.
    pub fn is_final(&self) -> bool {
        let mut marks = self.marks.0.values().flat_map(|dance| dance.0.values()).flatten().filter_map(Value::as_f64);
        let name = ballroom::text::fold(self.round.as_deref().unwrap_or_default());
        let is_earlier =
            name.contains("semi") || name.contains("quarter") || name.contains(|c: char| c.is_ascii_digit());
        if name.contains("final") && !is_earlier {
            true
        } else if is_earlier || self.asked.is_some() {
            false
        } else if self.couples().len() == 1 {
            !marks.any(|mark| mark == 0.0)
        } else {
            marks.any(|mark| mark > 1.0)
        }
    }

    pub fn couples(&self) -> Vec<String> {
        let couples: BTreeSet<&String> = self.marks.0.values().flat_map(|dance| dance.0.keys()).collect();
        couples.into_iter().cloned().collect()
    }

    /// How many recalls the chairman asked for: as given, or else what most cards have.
    pub fn asked(&self, dances: &[Dance<RecallCard<String>>]) -> usize {
        let mut cards_with: BTreeMap<usize, usize> = BTreeMap::new();
        for card in dances.iter().flat_map(|dance| &dance.cards).filter(|card| !card.marks.is_empty()) {
            *cards_with.entry(card.marks.len()).or_default() += 1;
        }
        let commonest = cards_with.into_iter().min_by_key(|&(size, cards)| (Reverse(cards), Reverse(size)));
        self.asked.or(commonest.map(|(size, _)| size)).unwrap_or(1)
    }

    pub fn rankings(&self) -> anyhow::Result<Vec<Dance<RankingCard<String>>>> {
        self.cards("a place", |couple, mark| Some(Some((couple, mark))))
    }

    pub fn recalls(&self) -> anyhow::Result<Vec<Dance<RecallCard<String>>>> {
        self.cards("1 or 0", |couple, mark| (mark <= 1).then(|| (mark == 1).then_some(couple)))
    }

    /// Turns each couple's row of marks into each judge's card. `read` gives `None` for a mark that
    /// makes no sense, and `Some(None)` for one that puts nothing on the card.
    fn cards<M>(
        &self,
        wanted: &str,
        read: impl Fn(String, u32) -> Option<Option<M>>,
    ) -> anyhow::Result<Vec<Dance<Card<M>>>> {
        ensure!(!self.judges.is_empty(), "the round has no judges");
        if let Some(stray) = self.marks.0.keys().find(|&name| !self.dances.contains(name)) {
            bail!("there are marks for {stray}, which is not among the round's dances");
        }
        ensure!(self.dances.iter().collect::<BTreeSet<_>>().len() == self.dances.len(), "a dance is listed twice");

        let couples = self.couples();
        let dance = |name: &String| {
            let rows = &self.marks.0.get(name).with_context(|| format!("{name} has no marks"))?.0;
            let mut cards: Vec<_> =
                self.judges.iter().map(|judge| Card { judge: judge.0.clone(), marks: Vec::new() }).collect();
            for couple in &couples {
                let row = rows.get(couple).map_or(&[][..], Vec::as_slice);
                ensure!(
                    row.len() <= cards.len(),
                    "{name}: couple {couple} has {} marks from {} judges",
                    row.len(),
                    cards.len()
                );
                for (at, card) in cards.iter_mut().enumerate() {
                    let judge = &card.judge;
                    let written =
                        row.get(at).with_context(|| format!("judge {judge}, {name}: couple {couple} has no mark"))?;
                    let whole = written.as_f64().filter(|mark| mark.fract() == 0.0 && (0.0..1e6).contains(mark));
                    let mark = whole.and_then(|mark| read(couple.clone(), mark as u32));
                    let mark = mark.with_context(|| {
                        format!("judge {judge}, {name}: couple {couple} has {written}, not {wanted}")
                    })?;
                    card.marks.extend(mark);
                }
            }
            Ok(Dance { name: name.clone(), cards })
        };
        self.dances.iter().map(dance).collect()
    }
}
