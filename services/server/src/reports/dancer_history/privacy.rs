//! Downloading one's data, and having one's name removed.

use serde::Serialize;
use serde_json::{Value, json};

use super::own::{OwnRecord, linked_people};
use crate::competition::competitions;
use crate::identity::accounts::{self, AccountDetails, Browser, DancerProfile, SignedIn};
use crate::kernel::app::App;
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::PersonId;
use crate::kernel::operation::{Actor, Operation, Store};
use crate::money::delivery;
use crate::office::dancer_files::DancerFile;
use crate::office::{claims, edit_people, partners, registration};
use crate::roster::people::ANONYMOUS;

#[derive(Serialize)]
pub struct Download {
    account: AccountDetails,
    sessions: Vec<Browser>,
    #[serde(flatten)]
    record: OwnRecord,
    registrations: Vec<Registration>,
}

#[derive(Serialize)]
struct Registration {
    competition: String,
    #[serde(flatten)]
    file: DancerFile,
}

pub async fn download(app: &App, holder: &SignedIn) -> Result<Download> {
    let mut registrations = Vec::new();
    for (competition, person) in linked_people(&app.store, holder.id).await? {
        let Some(mut tx) = app.store.read_if_present(competition).await? else { continue };
        registrations.push(Registration {
            competition: competitions::load(&mut tx).await?.full_name,
            file: DancerFile::load(&mut tx, person).await?,
        });
    }
    Ok(Download {
        account: AccountDetails::of(&app.store, holder).await?,
        sessions: accounts::browsers(&app.store, holder).await?,
        record: OwnRecord::of(app, holder).await?,
        registrations,
    })
}

/// Removes the dancer's name from every competition on their record, archived ones too. If it is cut short, doing it
/// again finishes it.
pub async fn remove_name(store: &Store, holder: &SignedIn) -> Result<()> {
    if let Some(profile) = DancerProfile::load(&store.pool, holder.id).await? {
        DancerProfile { public: false, ..profile }.save(&store.pool, holder.id).await?;
    }
    for (competition, person) in linked_people(store, holder.id).await? {
        let mut op = store.begin(competition, Actor::System).await?;
        forget_names(&mut op, &[person]).await?;
        op.audit(Action::NameRemoved, json!({}));
        let rehearsal = sqlx::query_scalar!("select id from competitions where rehearsal_of = $1", *competition)
            .fetch_optional(op.conn())
            .await?;
        op.commit().await?;
        // A rehearsal has a copy of each person, under the same id.
        if let Some(rehearsal) = rehearsal {
            let mut op = store.begin(rehearsal, Actor::System).await?;
            forget_names(&mut op, &[person]).await?;
            op.commit().await?;
        }
    }
    Ok(())
}

/// Removes these people's names and addresses wherever they are stored. Marks, logs and workings never hold a name.
async fn forget_names(op: &mut Operation, people: &[PersonId]) -> Result<()> {
    registration::discard_forms_of(op, people).await?;
    partners::discard_requests_of(op, people).await?;
    delivery::forget_addresses(op, people).await?;
    edit_people::anonymize(op, people).await
}

/// What must outlast a competition's contents being replaced: its links, and the names that were removed.
pub struct KeptAcrossReplace {
    links: Value,
    anonymous: Vec<PersonId>,
}

impl KeptAcrossReplace {
    pub async fn of(op: &mut Operation) -> Result<Self> {
        let lasting = sqlx::query_as!(
            Self,
            r#"select to_jsonb(array(select l from person_links l where competition_id = current_competition()))
                   as "links!",
                      array(select id from people where (first_name, last_name) = ($1, $2))
                          as "anonymous!: Vec<PersonId>""#,
            ANONYMOUS[0],
            ANONYMOUS[1]
        );
        Ok(lasting.fetch_one(op.conn()).await?)
    }

    pub async fn put_back(self, op: &mut Operation) -> Result<()> {
        claims::restore_links(op, self.links).await?;
        forget_names(op, &self.anonymous).await
    }
}
