//! The demo's pages and organizers.

use chrono::{NaiveDate, TimeDelta};

use crate::competition::competitions::{self, CompetitionPatch, Organizer};
use crate::competition::site::{self, PageKey};
use crate::kernel::error::Result;
use crate::kernel::input::{Name, OptionalName};
use crate::kernel::operation::Operation;

const ORGANIZERS: [(&str, &str); 3] =
    [("Odile Varga", "Competition chair"), ("Pavel Nyström", "Registrar"), ("Amina Sorley", "Treasurer")];

const PAGES: [(PageKey, &str); 6] = [
    (
        PageKey::Home,
        "Welcome to a day of Smooth, Standard, Rhythm and Latin, from Newcomer to Championship.\n\n\
                     This is Floorcraft’s demonstration. Every dancer, school and official in it is invented.",
    ),
    (
        PageKey::Details,
        "## The day\n\n| Time | |\n|---|---|\n| 7:00 | Doors and check-in |\n| 8:00 | Smooth, then Standard |\n\
                        | 13:00 | Rhythm, then Latin |\n| 19:00 | Awards and social dancing |\n\n\
                        Be on deck two rounds before your own. We may run up to half an hour early.",
    ),
    (
        PageKey::Rules,
        "## Levels\n\n- **Newcomer** is for dancers in their first year.\n\
                      - You may dance two neighbouring levels in a style.\n\n## Dress\n\n\
                      Costumes are welcome from Silver up. Heel protectors are needed at every level.",
    ),
    (
        PageKey::Venue,
        "## Alumni Hall\n\nA sprung maple floor with room for twenty-four couples, and a balcony for spectators.\n\n\
                      The north door is step-free. Changing rooms are downstairs.",
    ),
    (
        PageKey::Contact,
        "On the day, come to the front desk. Before it, write to us and we will answer within two days.",
    ),
    (PageKey::About, "The Classic is run by the students of the Larkspur University ballroom team."),
];

pub async fn describe(op: &mut Operation, today: NaiveDate) -> Result<()> {
    let days_ago = |days| Some((today - TimeDelta::days(days)).and_hms_opt(23, 59, 0));
    let details = CompetitionPatch {
        description: Some(Some("A day of collegiate ballroom, from Newcomer to Championship.".parse()?)),
        location: Some(Some("Alumni Hall, Larkspur University".parse()?)),
        contact_email: Some(Some("hello@demo.invalid".parse()?)),
        start_date: Some(Some(today)),
        end_date: Some(Some(today)),
        date_registration_early: days_ago(21),
        date_registration_open: days_ago(7),
        date_registration_closed: days_ago(2),
        primary_color: Some("#7a1f3d".parse()?),
        results_page_shown: Some(true),
        ..CompetitionPatch::default()
    };
    competitions::update_competition(op, details).await?;
    for (key, markdown) in PAGES {
        site::save_page(op, key, &markdown.parse()?, 0).await?;
    }
    competitions::set_organizers(
        op,
        &ORGANIZERS.map(|(name, role)| Organizer { name: Name::mended(name), role: OptionalName::mended(role) }),
    )
    .await
}
