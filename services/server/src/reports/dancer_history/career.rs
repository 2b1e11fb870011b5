//! An account's results and points, as its holder and anyone they allow read them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use ballroom::DanceRole;
use ballroom::dance::Style;
use ballroom::points::{Depth, Earning, Tally};
use ballroom::profile_level::ProfileLevel;
use chrono::NaiveDate;
use serde::Serialize;
use sqlx::types::Json;
use utoipa::ToSchema;

use super::publish::ReleasedPlacing;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::ids::{AccountId, CompetitionId, PersonId};
use crate::kernel::input::Stored;
use crate::roster::people;
use crate::roster::points::{self, Declared};

#[derive(Serialize, ToSchema)]
pub struct DancerRecord {
    /// Newest first.
    results: Vec<RecordResult>,
    points: Vec<RecordPoints>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RecordResult {
    id: String,
    /// Whether the dancer declared this result themselves.
    declared: bool,
    competition: String,
    /// The event's results page.
    url: Option<String>,
    date: Option<NaiveDate>,
    event: String,
    style: Style,
    level: String,
    /// The standard level that the event's level counts as, if any.
    rank: Option<ProfileLevel>,
    dances: Vec<String>,
    role: Option<DanceRole>,
    partner: Option<String>,
    place: f64,
    /// More than `place` when couples who went out earlier share a range.
    place_to: f64,
    /// The whole place that people say, which in a tie is the best of those shared: "tied for 1st".
    place_rank: u32,
    /// Whether it shares its place in the final.
    tied: bool,
    r#final: bool,
    disqualified: bool,
    couples: Option<usize>,
    /// Whether the result's competition earns points.
    earns_points: bool,
    #[serde(skip)]
    earning: Option<Earning>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RecordPoints {
    style: Style,
    dance: String,
    level: ProfileLevel,
    points: u32,
    pointed_out: bool,
    sources: Vec<PointsSource>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PointsSource {
    result_id: String,
    points: u32,
}

impl DancerRecord {
    pub async fn of(app: &App, account: AccountId) -> Result<Self> {
        let mut results = danced_here(app, account).await?;
        results.extend(points::declared_by(&app.store.pool(), &[account]).await?.into_iter().map(RecordResult::from));
        results.sort_by_cached_key(|result| {
            (Reverse(result.date), result.competition.clone(), result.style, result.event.clone())
        });

        let mut tallies: BTreeMap<Tally, Vec<PointsSource>> = BTreeMap::new();
        for result in &results {
            for (tally, points) in result.earning.iter().flat_map(Earning::points) {
                tallies.entry(tally).or_default().push(PointsSource { result_id: result.id.clone(), points });
            }
        }
        let points = tallies.into_iter().map(|(tally, sources)| {
            let points = sources.iter().map(|source| source.points).sum();
            RecordPoints {
                pointed_out: tally.is_pointed_out(points),
                style: tally.style,
                dance: tally.dance,
                level: tally.level,
                points,
                sources,
            }
        });
        Ok(Self { points: points.collect(), results })
    }
}

async fn danced_here(app: &App, account: AccountId) -> Result<Vec<RecordResult>> {
    let rows = sqlx::query!(
        r#"select distinct on (c.id, event_id) c.id, slug, full_name, start_date, earns_points,
                  state = 'suspended' as "suspended!",
                  result as "result: Json<ReleasedPlacing>"
           from person_links join released_placings using (competition_id, person_id)
               join competitions c on c.id = competition_id
           where account_id = $1 and approved and state <> 'deleting'"#,
        *account
    );
    let rows = rows.fetch_all(&app.store.pool()).await?;

    // A name is kept in its competition only, so that removing it there removes it here.
    let mut partners: BTreeMap<CompetitionId, Vec<PersonId>> = BTreeMap::new();
    rows.iter()
        .filter(|row| !row.suspended)
        .for_each(|row| partners.entry(row.id).or_default().extend(row.result.partner_id));
    let mut names = HashMap::new();
    for (competition, ids) in partners {
        let Some(mut tx) = app.store.read_if_present(competition).await? else { continue };
        names.extend(
            people::load_many(&mut tx, &ids)
                .await?
                .iter()
                .filter_map(|person| Some(((competition, person.id), person.name()?))),
        );
    }

    let results = rows.into_iter().map(|row| {
        let result = row.result.0;
        RecordResult {
            id: format!("{}.{}", row.slug, result.entry_id),
            declared: false,
            competition: row.full_name,
            url: Some(format!("{}/results/{}", app.config.competition_origin(&row.slug), result.event_key)),
            date: row.start_date,
            event: result.event_name,
            style: result.style,
            rank: result.rank,
            level: result.level,
            dances: result.dances,
            role: Some(result.role),
            partner: result.partner_id.and_then(|partner| names.get(&(row.id, partner)).cloned()),
            place: result.place,
            place_to: result.place_to,
            place_rank: result.place_rank,
            tied: result.tied,
            r#final: result.is_final,
            disqualified: result.disqualified,
            couples: Some(result.couples),
            earns_points: row.earns_points,
            earning: result.earning.filter(|_| row.earns_points),
        }
    });
    Ok(results.collect())
}

impl From<Declared> for RecordResult {
    fn from(Declared { id, result: Stored(result), .. }: Declared) -> Self {
        let (level, place) = (format!("{:?}", result.level), result.place.get());
        let dances = result.dances.clone().into_strings();
        Self {
            id: id.to_string(),
            declared: true,
            earning: Some(result.earning()),
            earns_points: true,
            competition: result.competition.into(),
            url: None,
            date: Some(result.date),
            event: ballroom::event_name::compose(None, &level.clone().into(), result.style, &dances),
            rank: Some(result.level),
            style: result.style,
            level,
            dances,
            role: None,
            partner: result.partner.map(String::from),
            place: place.into(),
            place_to: place.into(),
            place_rank: place,
            tied: false,
            r#final: place <= 8 || result.depth == Depth::FinalOnly,
            disqualified: false,
            couples: None,
        }
    }
}
