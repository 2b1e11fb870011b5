//! What an archive holds of each table. A column added here needs a default in the database, so that
//! earlier archives still import.

use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::platform::copy::Rows;
use crate::platform::import_export::job::refusal;

/// The competition's row, without the slug, kind and state, which belong to where it is hosted.
pub const DETAILS: &str = "competitions";
pub const ACTORS: &str = "imported_actors";
pub const LOG: &str = "audit_log";
/// A column of `events` in an archive, and the table `chosen_rounds` in the database.
pub const ROUNDS_CHOSEN: &str = "rounds_chosen";

pub struct Table {
    pub name: &'static str,
    /// The columns that order the rows.
    key: &'static str,
    rest: &'static str,
    /// A query to read in the table's place.
    source: Option<&'static str>,
}

const fn table(name: &'static str, key: &'static str, rest: &'static str) -> Table {
    Table { name, key, rest, source: None }
}

/// The archived tables, in an order that foreign keys allow.
pub static TABLES: &[Table] = &[
    table(DETAILS, "full_name", "description location start_date end_date time_zone")
        .read_from("select * from competitions where id = current_competition()"),
    table(
        "profiles",
        "primary_color",
        "results_page_shown contact_email currency registration_early_until registration_regular_until
         registration_closes registration_status organizers socials settings prices eligibility numbering waiver
         school_points schedule_version",
    ),
    table("openings", "confirmed", "opens_at")
        .read_from("select * from openings where competition_id = current_competition()"),
    table("pages", "key", "markdown version"),
    table("officials", "id", "name role bio photo_id letter link_generation"),
    table("schools", "id", "name aliases"),
    table(
        "people",
        "id",
        "first_name last_name school_id number email pronunciation levels category discounts tier first_entered_at
         pays_self payer_school_id checked_in_at waiver_accepted_at email_source email_writer email_version
         entered_by",
    ),
    table("removed_names", "person_id", "account_id"),
    table("former_details", "person_id hash", "first_name last_name"),
    table("events", "id", "key name level level_guessed style age_category card_mode rounds_chosen position")
.read_from("select *, exists (select from chosen_rounds where event_id = e.id) as rounds_chosen from events e"),
    table("dances", "id", "event_id position name"),
    table("entries", "id", "event_id registered_at proposed_by"),
    table("entry_dancers", "entry_id role", "event_id person_id"),
    table("kept_scratches", "entry_id", ""),
    table("floors", "id", "name position"),
    table("schedule_items", "id", "floor_id position kind title minutes pinned_at started_at"),
    table("rounds", "id", "event_id ordinal state recall_size chosen_heats version field_version result_version announced"),
    table("round_entries", "round_id entry_id", "heat heat_fixed"),
    table("scratches", "round_id entry_id", ""),
    table("panel_seats", "round_id judge_id", "trainee"),
    table("replans", "round_id", "replan"),
    table("away_judges", "judge_id", ""),
    table("panel_sizes", "size", "final_size stint_minutes"),
    // A card's standing depends on which cards came from the same device, so keep that grouping but not the device's
    // id.
    table(
        "cards",
        "id",
        "round_id judge_id dance_id marks source device_id sequence based_on field_version version held_because received_at",
    )
    .read_from(
        "select id, round_id, judge_id, dance_id, marks, source, sequence, based_on, field_version, version,
                held_because, received_at,
                case when device_id is not null
                     then first_value(id) over (partition by device_id order by received_at, id)
                end as device_id
         from cards",
    ),
    table("card_reviews", "card_id", "accepted_as reviewed_at"),
    table("rulings", "id", "round_id ordinal ruling reason made_at undone_at"),
    table("results", "round_id version", "workings recalled posted_at corrected_at correction_reason saved_at"),
    table("placings", "round_id result_version entry_id", "place_halves disqualified released_at"),
    table("registrations", "id", "email form form_hash tier submitted_at expires_at person_id"),
    // Accounts are not archived, so a captain is again an address, which the account accepts anew.
    table("captains", "school_id email", "").read_from("select * from captain_addresses"),
    table("partner_requests", "id", "asker_id asked_id event_ids message state sent_at"),
    table("waived_flags", "person_id key", "reason"),
    table("distinct_people", "first_id second_id", ""),
    table("ledger", "id", "kind cents method note quantity school_id person_id made_at voided_at"),
    table("invoice_addresses", "payer_id", "email link_generation sent_at"),
    table("check_ins", "round_id entry_id", ""),
    table("deck_taps", "id", ""),
    table("walk_ons", "entry_id", "new_number"),
    table("deck_partners", "entry_id person_id", "new_number"),
    table("deck_people", "person_id", ""),
    table("screens", "id", "key name show position"),
    // A dancer's account goes unnamed, since their name may have to be removed later.
    table(ACTORS, "id", "name roles").read_from(
        "with log as (
             select * from audit_log
             where revision not in (select revision from audit_log where action = 'archive.imported')
         ), logged as (
             select actor ->> 'id' as id, actor ->> 'kind' = 'operator' as is_named from log
             union select detail ->> 'accountId', true from log where action = 'staff.role_granted'
         )
         select distinct on (id) id, roles,
                case when id in (select account_id from removed_names) then 'Anonymous Dancer' else name end as name
         from (
             select 1 as rank, id, name, array(select role from staff where account_id = a.id order by role) as roles
             from accounts a where id = any(array(select account_id from staff))
             union all select 2, id, name, roles from imported_actors
             union all select 3, id, 'the API token “' || name || '”', '{}' from api_tokens
             union all select case when is_named then 3 else 4 end, a.id,
                              case when is_named then name else 'A dancer' end, '{}'
             from logged join accounts a on a.id = case when logged.id ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
                                                        then logged.id::uuid end
         ) as known order by id, rank",
    ),
    // Leave out the entries that record an import, since they are true of this copy alone.
    table(LOG, "revision step", "actor action detail made_at").read_from(
        "select * from audit_log
         where revision not in (select revision from audit_log where action = 'archive.imported')",
    ),
];

impl Table {
    const fn read_from(self, source: &'static str) -> Self {
        Self { source: Some(source), ..self }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        TABLES.iter().find(|table| table.name == name)
    }

    pub fn columns(&self) -> impl Iterator<Item = &'static str> {
        self.key.split_whitespace().chain(self.rest.split_whitespace())
    }

    pub async fn read(&self, tx: &mut TenantTx) -> Result<Rows> {
        // Text is ordered by its bytes, so that the server's language makes no difference.
        let order = self.key.split_whitespace().map(|column| match column {
            "key" | "email" | "role" => format!("{column} collate \"C\""),
            _ => column.to_owned(),
        });
        let (order, columns): (Vec<_>, _) = (order.collect(), self.columns().map(str::to_owned).collect());
        let source = self.source.map_or_else(|| format!("select * from {}", self.name), str::to_owned);
        Ok(Rows::select(tx, self.name, columns, &source, &order).await?)
    }
}

/// Where a table stands in the zip file.
pub fn path(table: &str) -> String {
    format!("tables/{table}.jsonl")
}

/// Converts a database error. A value or a reference that the database refuses is reported as the file's fault.
pub fn blame(part: &str, error: sqlx::Error) -> Error {
    match error.as_database_error() {
        Some(fault) if fault.code().is_some_and(|code| matches!(code.get(..2), Some("22" | "23" | "54"))) => {
            refusal(format!("A row of {part} cannot be stored: {}.", fault.message()))
        }
        _ => error.into(),
    }
}
