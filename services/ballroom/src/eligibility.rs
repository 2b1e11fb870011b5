//! Who should not be in which event. Hosts disagree on every rule, so each gives a warning only.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::dance::Style;
use crate::level::Level;
use crate::points::{Points, Tally};
use crate::profile_level::ProfileLevel;
use crate::role::DanceRole;
use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Levels {
    pub standard_level: Option<ProfileLevel>,
    pub latin_level: Option<ProfileLevel>,
    pub smooth_level: Option<ProfileLevel>,
    pub rhythm_level: Option<ProfileLevel>,
}

impl Levels {
    pub fn or(self, other: Self) -> Self {
        Self {
            standard_level: self.standard_level.or(other.standard_level),
            latin_level: self.latin_level.or(other.latin_level),
            smooth_level: self.smooth_level.or(other.smooth_level),
            rhythm_level: self.rhythm_level.or(other.rhythm_level),
        }
    }

    pub fn in_style(&self, style: Style) -> Option<ProfileLevel> {
        match style {
            Style::Standard => self.standard_level,
            Style::Latin => self.latin_level,
            Style::Smooth => self.smooth_level,
            Style::Rhythm => self.rhythm_level,
            Style::Nightclub => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// Flags a dancer whose own level is above the event's.
    pub above_level: bool,
    pub levels_per_style: LevelsPerStyle,
    /// The most steps from a dancer's lowest level to their highest, across styles.
    pub level_span: Option<u8>,
    #[schema(minimum = 1)]
    pub max_entries: Option<u16>,
    /// Someone who dances both roles is judged by the higher one alone.
    pub opposite_role_lower: bool,
    /// A rookie/vet event needs one Newcomer or Bronze dancer, and one of Silver or above.
    pub rookie_vet: bool,
    /// Flags a dancer whose record has seven points at the event’s level in one of its dances.
    #[serde(default = "on")]
    pub pointed_out: bool,
    #[schema(max_items = 100)]
    pub ranks: Vec<LevelRank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum LevelsPerStyle {
    Any,
    One,
    TwoConsecutive,
}

/// Where the host puts a level that is not on the ladder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LevelRank {
    #[schema(max_length = 40)]
    pub level: String,
    pub counts_as: Option<ProfileLevel>,
}

fn on() -> bool {
    true
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            above_level: true,
            levels_per_style: LevelsPerStyle::Any,
            level_span: None,
            max_entries: None,
            opposite_role_lower: false,
            rookie_vet: false,
            pointed_out: true,
            ranks: Vec::new(),
        }
    }
}

/// One of a dancer's entries.
pub struct Entered<'a> {
    /// Stands for the event in a flag's key, so that renaming it undoes no waiver.
    pub event_key: &'a str,
    pub event_name: &'a str,
    /// `None` if it was only guessed.
    pub level: Option<&'a Level>,
    pub style: Style,
    pub dances: Vec<String>,
    pub role: DanceRole,
    pub partner: Option<Levels>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Rule {
    AboveLevel,
    LevelsPerStyle,
    LevelSpan,
    TooManyEntries,
    RookieVet,
    PointedOut,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Flag {
    /// The same for as long as the same thing is wrong.
    pub key: String,
    pub rule: Rule,
    pub message: String,
    pub waived_because: Option<String>,
}

type Ranked<'a> = (ProfileLevel, &'a Entered<'a>);

impl Rules {
    pub fn rank(&self, level: &Level) -> Option<ProfileLevel> {
        if let Some(ranked) = self.ranks.iter().find(|ranked| text::fold(&ranked.level) == text::fold(level.name())) {
            return ranked.counts_as;
        }
        Some(match level {
            Level::Newcomer => ProfileLevel::Newcomer,
            Level::Bronze | Level::Beginner => ProfileLevel::Bronze,
            Level::Silver => ProfileLevel::Silver,
            Level::Own(name) if name.eq_ignore_ascii_case("intermediate") => ProfileLevel::Silver,
            Level::Gold | Level::Advanced => ProfileLevel::Gold,
            Level::Novice => ProfileLevel::Novice,
            Level::Prechamp => ProfileLevel::Prechamp,
            Level::Championship => ProfileLevel::Championship,
            Level::Syllabus | Level::Open | Level::Amateur | Level::Own(_) => return None,
        })
    }

    /// What is wrong with one dancer's entries.
    pub fn flags(&self, name: &str, own: &Levels, entries: &[Entered]) -> Vec<Flag> {
        let mut flags = Vec::new();
        let mut flag = |rule: Rule, about: String, message: String| {
            flags.push(Flag { key: format!("{rule:?} {about}"), rule, message, waived_because: None });
        };
        let (rookie_vet, ordinary): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.is_rookie_vet());
        let ranked = self.ranked_entries(ordinary);

        for &(rank, entry) in ranked.iter().filter(|_| self.above_level) {
            if let Some(level) = own.in_style(entry.style).filter(|&level| level > rank) {
                let message = format!("{name} is {level:?} in {}, which is above {}.", entry.style, entry.event_name);
                flag(Rule::AboveLevel, format!("{} {level:?}", entry.event_key), message);
            }
        }
        let mut by_style: BTreeMap<Style, BTreeSet<ProfileLevel>> = BTreeMap::new();
        for &(rank, entry) in &ranked {
            by_style.entry(entry.style).or_default().insert(rank);
        }
        for (style, levels) in &by_style {
            let allowed = match self.levels_per_style {
                LevelsPerStyle::One if span(levels) > 0 => "one level",
                LevelsPerStyle::TwoConsecutive if span(levels) > 1 => "two neighbouring levels",
                _ => continue,
            };
            let message = format!("{name} dances {} in {style}, and the limit is {allowed}.", listed(levels));
            flag(Rule::LevelsPerStyle, format!("{style} {levels:?}"), message);
        }
        let levels: BTreeSet<ProfileLevel> = by_style.into_values().flatten().collect();
        if let Some(most) = self.level_span.filter(|&most| span(&levels) > usize::from(most)) {
            let (steps, dances) = (span(&levels), listed(&levels));
            let steps = format!("{steps} {}", if steps == 1 { "step" } else { "steps" });
            flag(
                Rule::LevelSpan,
                format!("{levels:?}"),
                format!("{name} dances {dances}: {steps} apart, where the limit is {most}."),
            );
        }
        if let Some(most) = self.max_entries.filter(|&most| entries.len() > usize::from(most)) {
            let count = entries.len();
            flag(
                Rule::TooManyEntries,
                count.to_string(),
                format!("{name} has {count} entries, and the limit is {most}."),
            );
        }
        for entry in rookie_vet.into_iter().filter(|_| self.rookie_vet) {
            let is_vet = |levels: &Levels| levels.in_style(entry.style).map(|level| level >= ProfileLevel::Silver);
            if let Some(vet) = is_vet(own).filter(|&vet| entry.partner.as_ref().and_then(is_vet) == Some(vet)) {
                let both = if vet { "Silver or above" } else { "Newcomer or Bronze" };
                let message = format!(
                    "{} is for a rookie with a vet, but {name} and their partner are both {both}.",
                    entry.event_name
                );
                flag(Rule::RookieVet, entry.event_key.to_owned(), message);
            }
        }
        flags
    }

    /// The entries at a level that the dancer has pointed out of.
    pub fn pointed_out(&self, name: &str, points: &Points, entries: &[Entered]) -> Vec<Flag> {
        let ordinary = entries.iter().filter(|entry| self.pointed_out && !entry.is_rookie_vet()).collect();
        let flags = self.ranked_entries(ordinary).into_iter().filter_map(|(level, entry)| {
            let tallies = entry.dances.iter().map(|dance| Tally::new(entry.style, dance, level));
            let tally =
                tallies.max_by_key(|tally| points.of(tally)).filter(|tally| tally.is_pointed_out(points.of(tally)))?;
            let message = format!(
                "{name} has {} {:?} points in {} {}, and so has pointed out of {}.",
                points.of(&tally),
                tally.level,
                tally.style,
                tally.dance,
                entry.event_name
            );
            Some(Flag {
                key: format!("PointedOut {}", entry.event_key),
                rule: Rule::PointedOut,
                message,
                waived_because: None,
            })
        });
        flags.collect()
    }

    /// The entries that the rules on levels apply to, each with its level.
    fn ranked_entries<'a>(&self, entries: Vec<&'a Entered<'a>>) -> Vec<Ranked<'a>> {
        let mut ranked: Vec<Ranked> =
            entries.into_iter().filter_map(|entry| Some((self.rank(entry.level?)?, entry))).collect();
        if self.opposite_role_lower {
            let highest = |role| ranked.iter().filter(|(_, entry)| entry.role == role).map(|&(rank, _)| rank).max();
            let (lead, follow) = (highest(DanceRole::Lead), highest(DanceRole::Follow));
            ranked.retain(|(_, entry)| if entry.role == DanceRole::Lead { lead >= follow } else { follow >= lead });
        }
        ranked
    }
}

impl Entered<'_> {
    fn is_rookie_vet(&self) -> bool {
        is_rookie_vet(self.event_name)
    }
}

/// Whether an event pairs a rookie with a veteran. Such an event has no level.
pub fn is_rookie_vet(event_name: &str) -> bool {
    let name = text::fold(event_name);
    name.contains("rookie") && name.contains("vet")
}

fn span(levels: &BTreeSet<ProfileLevel>) -> usize {
    levels.first().zip(levels.last()).map_or(0, |(lowest, highest)| highest.step() - lowest.step())
}

fn listed(levels: &BTreeSet<ProfileLevel>) -> String {
    text::listed(levels.iter().map(|level| format!("{level:?}")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::event_name;
    use crate::role::DanceRole::{Follow, Lead};

    fn latin(level: ProfileLevel) -> Levels {
        Levels { latin_level: Some(level), ..Levels::default() }
    }

    /// Every partner is Gold in Latin.
    fn messages(rules: &Rules, own: Levels, entries: &[(&str, DanceRole)]) -> Vec<String> {
        let read: Vec<_> = entries.iter().map(|(name, _)| event_name::read(name)).collect();
        let entered = entries.iter().zip(&read).map(|(&(name, role), read)| Entered {
            event_key: name,
            event_name: name,
            level: read.level.as_ref(),
            style: read.style.unwrap(),
            dances: Vec::new(),
            role,
            partner: Some(latin(ProfileLevel::Gold)),
        });
        rules.flags("Ada", &own, &entered.collect::<Vec<_>>()).into_iter().map(|flag| flag.message).collect()
    }

    #[test]
    fn a_dancer_above_the_level_is_flagged_but_never_in_syllabus_or_open() {
        let entries =
            ["Gold Jive", "Novice Jive", "Syllabus Jive", "Open Jive", "Bronze Bolero"].map(|name| (name, Lead));
        assert_eq!(
            messages(&Rules::default(), latin(ProfileLevel::Syllabus), &entries),
            ["Ada is Syllabus in Latin, which is above Gold Jive."]
        );
        assert!(
            messages(&Rules { above_level: false, ..Rules::default() }, latin(ProfileLevel::Syllabus), &entries)
                .is_empty()
        );
    }

    #[test]
    fn levels_are_limited_within_a_style_and_across_styles() {
        let rules = Rules { levels_per_style: LevelsPerStyle::TwoConsecutive, level_span: Some(2), ..Rules::default() };
        let dancing = |rules, names: &[&str]| {
            messages(rules, Levels::default(), &names.iter().map(|&name| (name, Lead)).collect::<Vec<_>>())
        };
        assert!(dancing(&rules, &["Gold Jive", "Novice Samba", "Intermediate Bolero"]).is_empty());
        assert_eq!(
            dancing(&rules, &["Beginner Jive", "Gold Samba", "Novice Bolero"]),
            [
                "Ada dances Bronze and Gold in Latin, and the limit is two neighbouring levels.",
                "Ada dances Bronze, Gold and Novice: 3 steps apart, where the limit is 2."
            ]
        );
        let strict = Rules { levels_per_style: LevelsPerStyle::One, max_entries: Some(1), ..Rules::default() };
        assert_eq!(dancing(&strict, &["Gold Jive", "Novice Samba"]).len(), 2);
    }

    #[test]
    fn the_opposite_role_may_be_danced_lower_if_the_host_allows() {
        let entries = [("Gold Jive", Follow), ("Newcomer Samba", Lead)];
        let rules = Rules { levels_per_style: LevelsPerStyle::One, ..Rules::default() };
        assert_eq!(messages(&rules, latin(ProfileLevel::Gold), &entries).len(), 2);
        assert!(
            messages(&Rules { opposite_role_lower: true, ..rules }, latin(ProfileLevel::Gold), &entries).is_empty()
        );
    }

    #[test]
    fn a_rookie_vet_event_needs_one_of_each_and_has_no_level() {
        let (rules, entries) = (Rules { rookie_vet: true, ..Rules::default() }, [("Newcomer Rookie/Vet Jive", Lead)]);
        assert!(messages(&rules, latin(ProfileLevel::Bronze), &entries).is_empty());
        assert_eq!(
            messages(&rules, latin(ProfileLevel::Silver), &entries),
            [
                "Newcomer Rookie/Vet Jive is for a rookie with a vet, but Ada and their partner are both Silver or above."
            ]
        );
    }

    #[test]
    fn an_own_level_is_unranked_until_the_host_ranks_it() {
        let level = Level::Own("Non-Beginner".into());
        let ranks = vec![LevelRank { level: "non beginner".into(), counts_as: Some(ProfileLevel::Gold) }];
        assert_eq!(Rules::default().rank(&level), None);
        assert_eq!(Rules { ranks, ..Rules::default() }.rank(&level), Some(ProfileLevel::Gold));
    }
}
