//! The schools' table, from their couples' places in finals.

use std::collections::BTreeMap;

/// Points in quarters: a couple's are halved between its dancers, and halved again in a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        f64::from(points.0) / 4.0
    }
}

/// A couple's place in one final.
pub struct Finalist<'a, T> {
    pub of: T,
    /// Twice the place.
    pub place_halves: u32,
    pub schools: [Option<&'a str>; 2],
}

#[derive(Debug, PartialEq)]
pub struct Standing<'a, T> {
    pub school: &'a str,
    /// Schools on the same points share the better rank.
    pub rank: usize,
    pub points: Points,
    pub finals: Vec<(T, Points)>,
}

/// Best first. `scale` has the points for first place, second, and so on. Each dancer brings half to
/// their school, and a half place earns the mean of the two places around it.
pub fn standings<'a, T: Clone>(
    scale: &[u32],
    finalists: impl IntoIterator<Item = Finalist<'a, T>>,
) -> Vec<Standing<'a, T>> {
    let for_place = |place: u32| place.checked_sub(1).and_then(|at| scale.get(at as usize)).copied().unwrap_or(0);
    let mut earned: BTreeMap<&str, Vec<(T, Points)>> = BTreeMap::new();
    for Finalist { of, place_halves, schools } in finalists {
        let each = for_place(place_halves / 2) + for_place(place_halves.div_ceil(2));
        let shares = if schools[0] == schools[1] {
            [(schools[0], 2 * each), (None, 0)]
        } else {
            schools.map(|school| (school, each))
        };
        for (school, share) in shares {
            if let Some(school) = school.filter(|_| share > 0) {
                earned.entry(school).or_default().push((of.clone(), Points(share)));
            }
        }
    }
    let total = |finals: &[(T, Points)]| Points(finals.iter().map(|(_, points)| points.0).sum());
    let mut table: Vec<_> = earned
        .into_iter()
        .map(|(school, finals)| Standing { school, rank: 0, points: total(&finals), finals })
        .collect();
    table.sort_by_key(|row| std::cmp::Reverse(row.points));
    let mut ahead = 0;
    for level in table.chunk_by_mut(|a, b| a.points == b.points) {
        level.iter_mut().for_each(|row| row.rank = ahead + 1);
        ahead += level.len();
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn partners_split_their_points_and_a_tie_takes_the_mean() {
        let [ash, elm, oak] = ["Ash", "Elm", "Oak"].map(Some);
        let places =
            [(2, [ash, ash]), (5, [elm, oak]), (5, [elm, None]), (8, [oak, oak]), (10, [oak, None]), (14, [ash, ash])];
        let finalists = places.map(|(place_halves, schools)| Finalist { of: (), place_halves, schools });
        let table = standings(&[6, 5, 4, 3, 2, 1], finalists);
        let table: Vec<_> =
            table.iter().map(|row| (row.rank, row.school, f64::from(row.points), row.finals.len())).collect();
        assert_eq!(table, [(1, "Oak", 6.25, 3), (2, "Ash", 6.0, 1), (3, "Elm", 4.5, 2)]);
    }
}
