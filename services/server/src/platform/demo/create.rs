use ballroom::entry_sheet::{Sheet, SheetEntry};
use chrono::TimeDelta;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{dancers, day, money, programme};
use crate::competition::competitions::{self, Kind};
use crate::competition::officials::{self, JUDGE, NewOfficial};
use crate::identity::accounts::{self, NewAccount};
use crate::identity::roles::Role;
use crate::identity::staff;
use crate::kernel::app::App;
use crate::kernel::directory;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;
use crate::kernel::keys::Keys;
use crate::kernel::operation::{Actor, Operation};
use crate::kernel::password::PasswordPolicy;
use crate::office::edit_events::{EventList, NewEvent};
use crate::office::{edit_people, sheets};
use crate::platform::hosting;

pub const SLUG: &str = "demo";

/// The demo's staff accounts. The `.invalid` domain can never be anyone's real address.
pub const STAFF: [(Role, &str, &str); 5] = [
    (Role::Admin, "admin@demo.invalid", "Odile Varga"),
    (Role::Scrutineer, "scrutineer@demo.invalid", "Tobias Renwick"),
    (Role::Chairman, "chairman@demo.invalid", "Marguerite Osei"),
    (Role::DeckCaptain, "deck@demo.invalid", "Jun Calloway"),
    (Role::Mc, "mc@demo.invalid", "Felix Adeyemi"),
];

const OFFICIALS: [(&str, &str, &str); 9] = [
    ("Irena Voss", JUDGE, "A former Standard finalist who now coaches three college teams."),
    ("Caspian Holt", JUDGE, "Has taught American Smooth for twenty years."),
    ("Delphine Achebe", JUDGE, "A Latin coach and choreographer."),
    ("Matteo Lindgren", JUDGE, "Began dancing as a student, at this very competition."),
    ("Yuna Whitlock", JUDGE, "A ten-dance professional and examiner."),
    ("Rafael Brandvold", JUDGE, "A Rhythm specialist with a weakness for Bolero."),
    ("Saoirse Tanaka", JUDGE, "Runs a studio, and a summer camp for beginners."),
    ("Marguerite Osei", "Chairman of Judges", "Has chaired the Classic since its first year."),
    ("Felix Adeyemi", "Master of Ceremonies", "Will pronounce your name properly if you tell him how."),
];

/// The demo accounts' password. Each installation has its own, so that a demo on the open internet is not open to all.
pub fn password(keys: &Keys) -> String {
    keys.derive("demo password").chars().filter(char::is_ascii_alphanumeric).take(12).collect::<String>().to_lowercase()
}

/// Creates the demo, unless it is there already.
pub async fn ensure(app: &App) -> Result<CompetitionId> {
    let existing = async || directory::find(&app.store.pool(), SLUG).await.map(|found| found.map(|listing| listing.id));
    if let Some(id) = existing().await? {
        return Ok(id);
    }
    match create(app).await {
        Ok(id) => Ok(id),
        // Another node may have been starting at the same moment.
        Err(error) => existing().await?.ok_or(error),
    }
}

async fn create(app: &App) -> Result<CompetitionId> {
    let mut random = ChaCha8Rng::seed_from_u64(1_926);
    let mut op =
        hosting::create_competition(&app.store, Actor::System, SLUG, "Larkspur Collegiate Classic", Kind::Demo).await?;
    let today = competitions::load(&mut op).await?.wall_clock(op.now).date();
    programme::describe(&mut op, today).await?;
    add_staff(&mut op, &password(&app.keys)).await?;

    let mut judges = Vec::new();
    for (name, role, bio) in OFFICIALS {
        let new = NewOfficial::read(name, role, bio)?;
        let official = officials::add_official(&mut op, new).await?;
        judges.extend(official.letter.map(|_| official.id));
    }
    register(&mut op, dancers::entry_sheet(&mut random)).await?;
    money::add_prices_and_payments(&mut op).await?;
    edit_people::assign_numbers(&mut op, edit_people::AssignNumbers::default()).await?;

    day::play_the_morning(&mut op, &judges).await?;

    let id = op.competition();
    op.commit().await?;
    Ok(id)
}

/// Enters the demo's couples a school at a time, most of them just before a deadline.
async fn register(op: &mut Operation, sheet: Vec<SheetEntry>) -> Result<()> {
    let now = op.now;
    let mut events = EventList::read(op).await?;
    for row in sheet.chunk_by(|a, b| a.event == b.event).filter_map(<[_]>::first).collect::<Vec<_>>() {
        events.add(op, NewEvent::named(&row.event)?).await?;
    }
    for (school, days_ago) in dancers::SCHOOLS.into_iter().zip([34, 27, 22, 21, 14, 8, 7, 3]) {
        let mut team = sheet.clone();
        team.retain(|row| row.lead.as_ref().and_then(|lead| lead.school.as_deref()) == Some(school));
        op.now = now - TimeDelta::days(days_ago);
        sheets::import_entries(op, Sheet { entries: team, problems: Vec::new() }).await?;
    }
    op.now = now;
    Ok(())
}

async fn add_staff(op: &mut Operation, password: &str) -> Result<()> {
    // The password is random, and short so that it can be typed on a phone.
    let policy: PasswordPolicy = "length=12".parse().map_err(Error::internal)?;
    for (role, email, name) in STAFF {
        let now = op.now;
        let account = match accounts::find_with_credentials(op.conn(), email).await? {
            Some(account) => account,
            None => {
                NewAccount::new(&policy, &email.parse()?, &name.parse()?, password).await?.save(op.conn(), now).await?
            }
        };
        staff::grant_role(op, account, role).await?;
        if role == Role::Admin {
            staff::set_owner(op, account).await?;
        }
    }
    Ok(())
}
