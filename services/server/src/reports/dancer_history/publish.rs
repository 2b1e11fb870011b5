//! Copies a competition's public places to where records read them, in the transaction that changes them.

use std::collections::{BTreeSet, HashMap};

use ballroom::DanceRole;
use ballroom::dance::Style;
use ballroom::eligibility::{self, Rules};
use ballroom::points::{Depth, Earning};
use ballroom::profile_level::ProfileLevel;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::competition::competitions;
use crate::floor::rounds::{self, FinalPlace, Round};
use crate::floor::scoring::Workings;
use crate::floor::standing::{self, Reader};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId, PersonId, RoundId};
use crate::kernel::operation::Touched;
use crate::roster::events::{self, PublicEvent};

/// One dancer's place in one event, as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReleasedPlacing {
    pub entry_id: EntryId,
    pub role: DanceRole,
    pub partner_id: Option<PersonId>,
    pub event_key: String,
    pub event_name: String,
    pub style: Style,
    pub level: String,
    pub rank: Option<ProfileLevel>,
    pub dances: Vec<String>,
    pub place: f64,
    pub place_to: f64,
    pub place_rank: u32,
    pub tied: bool,
    pub is_final: bool,
    pub disqualified: bool,
    pub couples: usize,
    pub earning: Option<Earning>,
}

pub async fn publish(tx: &mut TenantTx, touched: &BTreeSet<Touched>) -> Result<()> {
    let (mut rounds, mut events, mut all) = (Vec::new(), Vec::new(), false);
    for touched in touched {
        match *touched {
            Touched::Round(id) => rounds.push(id),
            Touched::Event(id) => events.push(id),
            Touched::Competition | Touched::Terms | Touched::Everything => all = true,
            _ => {}
        }
    }
    if rounds.is_empty() && events.is_empty() && !all {
        return Ok(());
    }
    let stale = sqlx::query_scalar!(
        "select event_id from rounds
         where announced
           and ($3 or event_id = any($2) or event_id = any(array(select event_id from rounds where id = any($1))))
           and (select kind <> 'rehearsal' from competitions where id = current_competition())",
        &rounds as _,
        &events as _,
        all
    );
    let stale = stale.fetch_all(tx.conn()).await?;
    if stale.is_empty() { Ok(()) } else { write(tx, &stale).await }
}

async fn write(tx: &mut TenantTx, stale: &[EventId]) -> Result<()> {
    let rounds = rounds::of_events(tx, stale, &[]).await?;
    let source = Source {
        workings: Workings::stored_for(tx, &rounds).await?,
        rules: competitions::terms(tx).await?.eligibility,
        hide_marks: competitions::load(tx).await?.settings.hide_marks,
    };
    let mut rows = Vec::new();
    for event in events::list(tx).await?.iter().filter(|event| stale.contains(&event.id)) {
        let danced: Vec<&Round> = rounds.iter().filter(|round| round.event_id == event.id).collect();
        rows.extend(
            source
                .placings(event, &danced)
                .into_iter()
                .map(|(person, result)| json!({ "event_id": event.id, "person_id": person, "result": result })),
        );
    }
    sqlx::query!(
        "delete from released_placings where competition_id = current_competition() and event_id = any($1)",
        stale as _
    )
    .execute(tx.conn())
    .await?;
    sqlx::query!(
        "insert into released_placings (competition_id, event_id, person_id, result)
         select current_competition(), * from jsonb_to_recordset($1) as (event_id uuid, person_id uuid, result jsonb)",
        json!(rows)
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

struct Source {
    workings: HashMap<RoundId, Workings>,
    rules: Rules,
    hide_marks: bool,
}

impl Source {
    fn placings(&self, event: &PublicEvent, danced: &[&Round]) -> Vec<(PersonId, ReleasedPlacing)> {
        let Some(last) = danced.last() else { return Vec::new() };
        let posted: Vec<_> = danced.iter().filter(|round| round.posted.is_some()).collect();
        let level =
            self.rules.rank(&event.level).filter(|_| !event.level_guessed && !eligibility::is_rookie_vet(&event.name));
        let finalists = standing::standings(danced, Reader::Public).into_iter().filter_map(|entry| {
            let FinalPlace { place, rank, tied, disqualified } = entry.place?;
            let earning = level.filter(|_| !disqualified).map(|level| Earning {
                style: event.style,
                level,
                dances: event.dance_names(),
                place: rank,
                depth: Depth::of(posted.len().saturating_sub(1)),
            });
            Some((entry.couple.clone(), [f64::from(place); 2], (rank, tied), true, disqualified, earning))
        });
        // Places before the final follow from the marks, so a host who hides the marks hides them too.
        let is_shown = last.is_released() && !self.hide_marks;
        let earlier = standing::earlier_places(danced, &self.workings).into_iter().filter(|_| is_shown).map(|exit| {
            (exit.couple, [exit.from, exit.to].map(f64::from), (exit.from, false), false, exit.disqualified, None)
        });

        let mut placings = HashMap::new();
        for (couple, [place, place_to], (place_rank, tied), is_final, disqualified, earning) in finalists.chain(earlier)
        {
            for role in [DanceRole::Lead, DanceRole::Follow] {
                let (Some(person), partner_id) = role.couple(couple.lead_id, couple.follow_id) else { continue };
                placings.entry(person).or_insert_with(|| ReleasedPlacing {
                    entry_id: couple.entry_id,
                    role,
                    partner_id,
                    event_key: event.key.clone(),
                    event_name: event.name.clone(),
                    style: event.style,
                    level: event.level.to_string(),
                    rank: level,
                    dances: event.dance_names(),
                    place,
                    place_to,
                    place_rank,
                    tied,
                    is_final,
                    disqualified,
                    couples: posted.first().map_or(0, |first| first.dancing().count()),
                    earning: earning.clone(),
                });
            }
        }
        placings.into_iter().collect()
    }
}
