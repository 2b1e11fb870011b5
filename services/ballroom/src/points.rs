//! YCN proficiency points: what a place earns, for each style, dance and level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::dance::{self, Style};
use crate::profile_level::ProfileLevel;

/// A dancer with this many points at a level may no longer dance it.
const CAP: u32 = 7;

const LADDER: [ProfileLevel; 7] = {
    use ProfileLevel::*;
    [Newcomer, Bronze, Silver, Gold, Novice, Prechamp, Championship]
};

/// The earliest round that the event danced. Skipped rounds do not count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Depth {
    FinalOnly,
    SemiFinal,
    QuarterFinal,
}

impl Depth {
    pub fn of(rounds_before_final: usize) -> Self {
        match rounds_before_final {
            0 => Self::FinalOnly,
            1 => Self::SemiFinal,
            _ => Self::QuarterFinal,
        }
    }
}

/// A place in a final that can earn points.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Earning {
    pub style: Style,
    pub level: ProfileLevel,
    pub dances: Vec<String>,
    /// In a tie, the better place.
    pub place: u32,
    pub depth: Depth,
}

/// A style, dance and level, for which points are counted separately.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    pub style: Style,
    pub dance: String,
    pub level: ProfileLevel,
}

impl Tally {
    pub fn new(style: Style, dance: &str, level: ProfileLevel) -> Self {
        Self { style, dance: dance::canonical_name(dance), level: LADDER[level.step()] }
    }

    pub fn is_pointed_out(&self, points: u32) -> bool {
        points >= CAP && self.level != ProfileLevel::Championship
    }
}

impl Earning {
    pub fn points(&self) -> Vec<(Tally, u32)> {
        let [danced, one_below, further_below] = match (self.place, self.depth) {
            (_, Depth::FinalOnly) | (0 | 7.., _) => [0, 0, 0],
            (1, _) => [3, 6, CAP],
            (2, _) => [2, 4, CAP],
            (3, _) | (_, Depth::QuarterFinal) => [1, 2, CAP],
            (_, Depth::SemiFinal) => [0, 0, CAP],
        };
        let downwards = LADDER[..=self.level.step()].iter().rev();
        let levels = downwards
            .zip([danced, one_below].into_iter().chain(std::iter::repeat(further_below)))
            .filter(|&(_, points)| points > 0);
        levels
            .flat_map(|(&level, points)| {
                self.dances.iter().map(move |dance| (Tally::new(self.style, dance, level), points))
            })
            .collect()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Points(BTreeMap<Tally, u32>);

impl Points {
    pub fn add(&mut self, earning: &Earning) {
        earning.points().into_iter().for_each(|(tally, points)| *self.0.entry(tally).or_default() += points);
    }

    pub fn of(&self, tally: &Tally) -> u32 {
        self.0.get(tally).copied().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Depth::*;

    #[test]
    fn a_place_earns_at_its_level_one_below_and_every_level_under_that() {
        let earned = |place, depth| {
            let mut points = Points::default();
            points.add(&Earning {
                style: Style::Latin,
                level: ProfileLevel::Gold,
                dances: vec!["Cha Cha".into(), "Jive".into()],
                place,
                depth,
            });
            LADDER.map(|level| points.of(&Tally::new(Style::Latin, "ChaCha", level)))
        };
        assert_eq!(earned(1, SemiFinal), [7, 7, 6, 3, 0, 0, 0]);
        assert_eq!(earned(2, QuarterFinal), [7, 7, 4, 2, 0, 0, 0]);
        assert_eq!(earned(3, SemiFinal), [7, 7, 2, 1, 0, 0, 0]);
        assert_eq!(earned(4, SemiFinal), [7, 7, 0, 0, 0, 0, 0]);
        assert_eq!(earned(6, QuarterFinal), [7, 7, 2, 1, 0, 0, 0]);
        assert_eq!([earned(1, FinalOnly), earned(7, QuarterFinal)], [[0; 7]; 2]);
    }

    #[test]
    fn seven_points_end_eligibility_below_championship() {
        let is_out = |level, points| Tally::new(Style::Latin, "Jive", level).is_pointed_out(points);
        assert_eq!(
            [is_out(ProfileLevel::Bronze, 6), is_out(ProfileLevel::Bronze, 7), is_out(ProfileLevel::Championship, 99)],
            [false, true, false]
        );
    }
}
