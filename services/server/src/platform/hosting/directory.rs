use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use crate::competition::competitions::Opening;
use crate::kernel::app::App;
use crate::kernel::clock::wall_clock;
use crate::kernel::error::Result;

#[derive(Serialize, ToSchema)]
pub struct Directory {
    competitions: Vec<DirectoryEntry>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DirectoryEntry {
    url: String,
    slug: String,
    full_name: String,
    location: Option<String>,
    start_date: Option<NaiveDate>,
    end_date: Option<NaiveDate>,
    when: When,
}

/// When a competition is, by the date in its own time zone. One with no date yet is upcoming.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum When {
    Live,
    Upcoming,
    Past,
}

pub async fn public_directory(app: &App) -> Result<Directory> {
    let rows = sqlx::query!(
        r#"select slug, full_name, location, start_date, end_date, time_zone, state = 'archived' as "archived!",
                  confirmed as "confirmed?", opens_at
           from competitions left join openings on competition_id = id
           where state in ('active', 'lent', 'archived') and kind <> 'rehearsal'
           order by start_date desc nulls last, slug"#
    )
    .fetch_all(&app.store.pool())
    .await?;
    let now = app.store.clock.now();
    let opened = rows.into_iter().filter(|row| {
        row.confirmed.is_none_or(|confirmed| Opening { confirmed, at: row.opens_at }.has_passed(&row.time_zone, now))
    });
    let competitions = opened.map(|row| {
        let today = wall_clock(&row.time_zone, now).date();
        let when = match row.start_date {
            _ if row.archived => When::Past,
            Some(start) if row.end_date.unwrap_or(start) < today => When::Past,
            Some(start) if start <= today => When::Live,
            _ => When::Upcoming,
        };
        let url = app.config.competition_origin(&row.slug);
        DirectoryEntry {
            url,
            slug: row.slug,
            full_name: row.full_name,
            location: row.location,
            start_date: row.start_date,
            end_date: row.end_date,
            when,
        }
    });
    Ok(Directory { competitions: competitions.collect() })
}
