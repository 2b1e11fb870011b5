use ballroom::registration::RegistrationStatus;
use chrono::{NaiveDate, NaiveDateTime};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::details::{self, Competition, Socials};
use super::opening::{self, Opening};
use super::settings::{SettingsPatch, save_settings};
use super::values::{Color, Currency, Description, Location, SocialPage, TimeZone, Website};
use crate::kernel::audit::{self, Action};
use crate::kernel::error::{Error, Result};
use crate::kernel::input::{self, Name, OptionalEmail, nullable};
use crate::kernel::operation::{Operation, Touched};

/// A field that is left out keeps its value.
#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CompetitionPatch {
    pub full_name: Option<Name>,
    #[serde(default, deserialize_with = "nullable")]
    pub start_date: Option<Option<NaiveDate>>,
    #[serde(default, deserialize_with = "nullable")]
    pub end_date: Option<Option<NaiveDate>>,
    pub time_zone: Option<TimeZone>,
    pub currency: Option<Currency>,
    #[serde(default, deserialize_with = "nullable")]
    pub description: Option<Option<Description>>,
    #[serde(default, deserialize_with = "nullable")]
    pub location: Option<Option<Location>>,
    #[serde(default, deserialize_with = "nullable")]
    pub contact_email: Option<Option<OptionalEmail>>,
    #[serde(default, deserialize_with = "nullable")]
    pub date_registration_early: Option<Option<NaiveDateTime>>,
    #[serde(default, deserialize_with = "nullable")]
    pub date_registration_open: Option<Option<NaiveDateTime>>,
    #[serde(default, deserialize_with = "nullable")]
    pub date_registration_closed: Option<Option<NaiveDateTime>>,
    #[serde(default, deserialize_with = "nullable")]
    pub registration_status: Option<Option<RegistrationStatus>>,
    /// `#rrggbb`
    pub primary_color: Option<Color>,
    pub results_page_shown: Option<bool>,
    pub socials: Option<SocialsPatch>,
    pub settings: Option<SettingsPatch>,
    /// Setting the status or a deadline opens a competition that is unopened, unless this is true.
    pub keep_unopened: Option<bool>,
}

impl CompetitionPatch {
    /// A time that was set for opening gives way only to a status that takes entries.
    fn opens(&self, opening: Opening) -> bool {
        let status = self.registration_status.flatten();
        let deadlines = [self.date_registration_early, self.date_registration_open, self.date_registration_closed];
        let opens = match opening.at {
            Some(_) => status.is_some_and(|status| status != RegistrationStatus::Closed),
            None => status.is_some() || deadlines.iter().any(|deadline| deadline.flatten().is_some()),
        };
        opens && self.keep_unopened != Some(true)
    }
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct SocialsPatch {
    #[serde(default, deserialize_with = "nullable")]
    website: Option<Option<Website>>,
    /// A page's name or its address.
    #[serde(default, deserialize_with = "nullable")]
    facebook: Option<Option<SocialPage>>,
    /// A handle or its address.
    #[serde(default, deserialize_with = "nullable")]
    instagram: Option<Option<SocialPage>>,
}

pub async fn update_competition(op: &mut Operation, patch: CompetitionPatch) -> Result<Competition> {
    let old = details::load(op).await?;
    let (before, old_settings) = (json!(old), old.settings);
    let old_deadlines: Vec<_> = old.named_deadlines().collect();
    let opening = old.opening.filter(|&opening| !patch.opens(opening));
    let new = Competition {
        full_name: patch.full_name.map_or(old.full_name, String::from),
        description: patch.description.map_or(old.description, input::filled),
        location: patch.location.map_or(old.location, input::filled),
        contact_email: patch.contact_email.map_or(old.contact_email, input::filled),
        start_date: patch.start_date.unwrap_or(old.start_date),
        end_date: patch.end_date.unwrap_or(old.end_date),
        time_zone: patch.time_zone.map_or(old.time_zone, String::from),
        currency: patch.currency.map_or(old.currency, String::from),
        date_registration_early: patch.date_registration_early.unwrap_or(old.date_registration_early),
        date_registration_open: patch.date_registration_open.unwrap_or(old.date_registration_open),
        date_registration_closed: patch.date_registration_closed.unwrap_or(old.date_registration_closed),
        registration_status: patch.registration_status.unwrap_or(old.registration_status),
        primary_color: patch.primary_color.map_or(old.primary_color, String::from),
        results_page_shown: patch.results_page_shown.unwrap_or(old.results_page_shown),
        socials: patch.socials.unwrap_or_default().apply(old.socials),
        settings: patch.settings.unwrap_or_default().apply(old.settings)?,
        ..old
    };
    check_dates(new.start_date, new.end_date)?;
    check_deadlines(&new, &old_deadlines)?;
    save(op, &new).await?;

    save_settings(op, old_settings, new.settings).await?;
    op.touch(Touched::Competition);

    let fields = audit::changed_fields(&before, &json!(new));
    if fields.iter().any(|field| field == "timeZone" || field == "startDate") {
        op.touch(Touched::Times);
    }
    if !fields.is_empty() {
        op.audit(Action::CompetitionUpdated, json!({ "fields": fields }));
    }
    opening::change(op, new.opening, opening).await?;
    Ok(Competition { opening, ..new })
}

/// Copies from last year's competition the details that do not change from year to year.
pub async fn carry_over(op: &mut Operation, last_year: Competition) -> Result<()> {
    let Competition {
        description, location, contact_email, time_zone, currency, primary_color, socials, settings, ..
    } = last_year;
    let this_year = details::load(op).await?;
    save(
        op,
        &Competition {
            description,
            location,
            contact_email,
            time_zone,
            currency,
            primary_color,
            socials,
            settings,
            ..this_year
        },
    )
    .await
}

async fn save(op: &mut Operation, competition: &Competition) -> Result<()> {
    sqlx::query!(
        "with listed as (
             update competitions set full_name = $1, description = $2, location = $3, start_date = $4, end_date = $5,
                 time_zone = $6
             where id = current_competition()
         )
         update profiles
         set contact_email = $7, currency = $8, registration_early_until = $9, registration_regular_until = $10,
             registration_closes = $11, registration_status = $12, primary_color = $13,
             results_page_shown = $14, socials = $15, settings = $16",
        competition.full_name,
        competition.description,
        competition.location,
        competition.start_date,
        competition.end_date,
        competition.time_zone,
        competition.contact_email,
        competition.currency,
        competition.date_registration_early,
        competition.date_registration_open,
        competition.date_registration_closed,
        competition.registration_status as _,
        competition.primary_color,
        competition.results_page_shown,
        json!(competition.socials),
        json!(competition.settings),
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

impl SocialsPatch {
    fn apply(self, old: Socials) -> Socials {
        Socials {
            website: self.website.map_or(old.website, input::filled),
            facebook: self.facebook.map_or(old.facebook, input::filled),
            instagram: self.instagram.map_or(old.instagram, input::filled),
        }
    }
}

pub fn check_dates(start: Option<NaiveDate>, end: Option<NaiveDate>) -> Result<()> {
    input::check_year("startDate", start)?;
    input::check_year("endDate", end)?;
    if end.is_some() && end < start {
        return Err(Error::invalid("endDate", "The competition cannot end before it starts."));
    }
    Ok(())
}

/// Only a deadline that is being set must be within the competition's days. Moving the days earlier leaves a later one
/// harmless, since entries stop when the competition ends.
fn check_deadlines(competition: &Competition, unchanged: &[(&str, NaiveDateTime)]) -> Result<()> {
    let mut latest = NaiveDateTime::MIN;
    for (field, deadline) in competition.named_deadlines() {
        input::check_year(field, Some(deadline))?;
        if deadline < latest {
            return Err(Error::invalid(field, "The deadlines go in order: early, then regular, then closing."));
        }
        if competition.is_after_last_day(deadline) && !unchanged.contains(&(field, deadline)) {
            return Err(Error::invalid(field, "A deadline cannot be after the competition’s last day."));
        }
        latest = deadline;
    }
    Ok(())
}
