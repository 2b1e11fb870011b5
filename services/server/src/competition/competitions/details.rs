//! A competition's details, as its site shows them.

use ballroom::registration::{Deadlines, Registration, RegistrationStatus};
use chrono::{DateTime, NaiveDate, NaiveDateTime, TimeDelta, Utc};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use utoipa::ToSchema;

use super::settings::Settings;
use crate::kernel::clock;
use crate::kernel::db::{CompetitionState, TenantTx};
use crate::kernel::error::Result;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Competition {
    pub revision: i64,
    pub slug: String,
    /// Whether the competition is archived, and so can only be read.
    pub archived: bool,
    /// Set if it is not a real competition, and can be simulated.
    pub practice: Option<Practice>,
    pub full_name: String,
    /// One line, for the home page and for previews of links.
    pub description: Option<String>,
    pub location: Option<String>,
    /// Shown to everyone.
    pub contact_email: Option<String>,
    pub start_date: Option<NaiveDate>,
    pub end_date: Option<NaiveDate>,
    /// An IANA name, such as `America/New_York`.
    pub time_zone: String,
    /// An ISO 4217 code.
    pub currency: String,
    /// The end of the early registration period. All three registration dates are wall-clock times in `timeZone`.
    pub date_registration_early: Option<NaiveDateTime>,
    /// The end of the regular period.
    pub date_registration_open: Option<NaiveDateTime>,
    pub date_registration_closed: Option<NaiveDateTime>,
    /// Opens or closes registration, whatever the registration dates say.
    pub registration_status: Option<RegistrationStatus>,
    pub primary_color: String,
    pub results_page_shown: bool,
    pub socials: Socials,
    pub settings: Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Practice {
    Demo,
    Rehearsal,
}

#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Socials {
    pub website: Option<String>,
    pub facebook: Option<String>,
    pub instagram: Option<String>,
}

impl Competition {
    pub fn deadlines(&self) -> Deadlines {
        Deadlines {
            early: self.date_registration_early,
            regular: self.date_registration_open,
            close: self.date_registration_closed,
        }
    }

    pub fn registration(&self, at: DateTime<Utc>) -> Registration {
        self.deadlines().at(self.wall_clock(at), self.registration_status)
    }

    /// Converts the competition's wall-clock time to UTC. A time that the clocks skip is read as if they had not yet
    /// gone forward.
    pub fn instant(&self, wall_clock: NaiveDateTime) -> DateTime<Utc> {
        let zone: Tz = self.time_zone.parse().unwrap_or(chrono_tz::UTC);
        let read = |time: NaiveDateTime| time.and_local_timezone(zone).earliest().map(|time| time.to_utc());
        read(wall_clock).or_else(|| read(wall_clock + TimeDelta::hours(1))).unwrap_or(wall_clock.and_utc())
    }

    pub fn wall_clock(&self, instant: DateTime<Utc>) -> NaiveDateTime {
        clock::wall_clock(&self.time_zone, instant)
    }
}

pub async fn load(tx: &mut TenantTx) -> Result<Competition> {
    let row = sqlx::query!(
        r#"select case when kind in ('demo', 'rehearsal') then kind end as "practice: Practice",
                  slug, state, full_name, description, location, contact_email, start_date, end_date, time_zone,
                  currency, registration_early_until, registration_regular_until, registration_closes,
                  registration_status as "status: RegistrationStatus", primary_color, results_page_shown,
                  socials as "socials: Json<Socials>", settings as "settings: Json<Settings>"
           from profiles join competitions on id = competition_id"#
    )
    .fetch_one(tx.conn())
    .await?;
    Ok(Competition {
        revision: tx.revision(),
        slug: row.slug,
        archived: row.state == CompetitionState::Archived,
        practice: row.practice,
        full_name: row.full_name,
        description: row.description,
        location: row.location,
        contact_email: row.contact_email,
        start_date: row.start_date,
        end_date: row.end_date,
        time_zone: row.time_zone,
        currency: row.currency,
        date_registration_early: row.registration_early_until,
        date_registration_open: row.registration_regular_until,
        date_registration_closed: row.registration_closes,
        registration_status: row.status,
        primary_color: row.primary_color,
        results_page_shown: row.results_page_shown,
        socials: row.socials.0,
        settings: row.settings.0,
    })
}
