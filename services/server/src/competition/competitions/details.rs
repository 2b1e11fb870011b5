//! A competition's details, as its site shows them.

use ballroom::registration::{ClosedBecause, Deadlines, Registration, RegistrationStatus};
use chrono::{DateTime, NaiveDate, NaiveDateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use utoipa::ToSchema;

use super::loan::Loan;
use super::opening::Opening;
use super::settings::Settings;
use crate::kernel::clock;
use crate::kernel::db::{CompetitionState, TenantTx};
use crate::kernel::error::{Error, Result};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Competition {
    pub revision: i64,
    pub slug: String,
    /// Whether the competition is archived, and so can only be read.
    pub archived: bool,
    /// Set while it is being run on a laptop, when nothing can be changed here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lent: Option<Loan>,
    /// Set if it is not a real competition, and can be simulated.
    pub practice: Option<Practice>,
    /// Set unless the competition was opened outright. Until it opens, it is unlisted and takes no entries.
    pub opening: Option<Opening>,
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
    /// The deadlines that are set, in order, each with its field's name.
    pub fn named_deadlines(&self) -> impl Iterator<Item = (&'static str, NaiveDateTime)> + use<> {
        let deadlines = [
            ("dateRegistrationEarly", self.date_registration_early),
            ("dateRegistrationOpen", self.date_registration_open),
            ("dateRegistrationClosed", self.date_registration_closed),
        ];
        deadlines.into_iter().filter_map(|(field, deadline)| Some((field, deadline?)))
    }

    pub fn registration(&self, at: DateTime<Utc>) -> Registration {
        let instant = |deadline: Option<NaiveDateTime>| deadline.map(|deadline| self.instant(deadline));
        let deadlines = Deadlines {
            early: instant(self.date_registration_early),
            regular: instant(self.date_registration_open),
            close: instant(self.date_registration_closed),
        };
        let registration = deadlines.at(at, self.registration_status);
        if self.is_over(at) {
            registration.closed(ClosedBecause::Over)
        } else if self.lent.is_some() {
            registration.closed(ClosedBecause::Closed)
        } else if self.has_opened(at) {
            registration
        } else {
            registration.closed(ClosedBecause::NotOpenYet)
        }
    }

    /// Refuses unless dancers and captains can change entries.
    pub fn require_open(&self, now: DateTime<Utc>) -> Result<()> {
        let detail = match self.registration(now).closed_because {
            None => return Ok(()),
            Some(ClosedBecause::NotOpenYet) => "Registration has not opened yet.",
            Some(ClosedBecause::Closed) => "Registration has closed. Ask the organizers to make this change.",
            Some(ClosedBecause::Over) => "The competition is over, so its entries cannot be changed.",
        };
        Err(Error::conflict("registration_closed", detail))
    }

    pub fn has_opened(&self, now: DateTime<Utc>) -> bool {
        self.opening.is_none_or(|opening| opening.has_passed(&self.time_zone, now))
    }

    /// The midnight that ends the last day is not yet after it.
    pub fn is_after_last_day(&self, time: NaiveDateTime) -> bool {
        self.last_day().and_then(|day| day.succ_opt()).is_some_and(|day_after| time > day_after.into())
    }

    pub fn last_day(&self) -> Option<NaiveDate> {
        self.end_date.or(self.start_date)
    }

    /// Whether its last day has ended, in its own time zone. One with no date is never over.
    pub fn is_over(&self, now: DateTime<Utc>) -> bool {
        self.last_day().is_some_and(|last_day| last_day < self.wall_clock(now).date())
    }

    pub fn instant(&self, wall_clock: NaiveDateTime) -> DateTime<Utc> {
        clock::instant(&self.time_zone, wall_clock)
    }

    pub fn wall_clock(&self, instant: DateTime<Utc>) -> NaiveDateTime {
        clock::wall_clock(&self.time_zone, instant)
    }
}

pub async fn load(tx: &mut TenantTx) -> Result<Competition> {
    let row = sqlx::query!(
        r#"select case when kind in ('demo', 'rehearsal') then kind end as "practice: Practice",
                  coalesce((select state from competitions where id = c.rehearsal_of), state) as "state!: CompetitionState",
                  (select confirmed from openings where competition_id = c.id) as confirmed,
                  (select opens_at from openings where competition_id = c.id) as opens_at,
                  slug, full_name, description, location, contact_email, start_date, end_date, time_zone,
                  currency, registration_early_until, registration_regular_until, registration_closes,
                  registration_status as "status: RegistrationStatus", primary_color, results_page_shown,
                  socials as "socials: Json<Socials>", settings as "settings: Json<Settings>"
           from profiles join competitions c on id = competition_id"#
    )
    .fetch_one(tx.conn())
    .await?;
    let lent = if row.state == CompetitionState::Lent { Loan::out(tx).await? } else { None };
    Ok(Competition {
        lent,
        revision: tx.revision(),
        slug: row.slug,
        archived: row.state == CompetitionState::Archived,
        practice: row.practice,
        opening: row.confirmed.map(|confirmed| Opening { confirmed, at: row.opens_at }),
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
