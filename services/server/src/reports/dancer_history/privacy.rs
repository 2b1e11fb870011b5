//! Downloading one's data, and having one's name removed.

use ballroom::text::name_key;
use serde::Serialize;
use serde_json::{Value, json};

use super::own::{OwnRecord, linked_people};
use crate::competition::competitions;
use crate::competition::schools::{self, KeptCaptains};
use crate::identity::accounts::{self, AccountDetails, Browser, DancerProfile, SignedIn};
use crate::kernel::app::App;
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::letters;
use crate::kernel::operation::{Actor, Operation, Store};
use crate::office::claims;
use crate::office::dancer_files::DancerFile;
use crate::office::edit_people::LaterAddresses;
use crate::office::removed_names::{self, RemovedNames};
use crate::roster::{addresses, people};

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
    if let Some(profile) = DancerProfile::load(&store.pool(), holder.id).await? {
        DancerProfile { public: false, ..profile }.save(&store.pool(), holder.id).await?;
    }
    for (competition, person) in linked_people(store, holder.id).await? {
        let mut op = store.begin(competition, Actor::System).await?;
        let person = people::load(&mut op, person).await?;
        let rehearsal = sqlx::query_scalar!("select id from competitions where rehearsal_of = $1", *competition)
            .fetch_optional(op.conn())
            .await?;
        removed_names::remove(&mut op, &person, Some(holder.id)).await?;
        op.audit(Action::NameRemoved, json!({}));
        let is_account_name = person.name().is_some_and(|name| name_key(&name) == name_key(&holder.name));
        let profile = DancerProfile::load(op.conn(), holder.id).await?;
        let is_in_profile = profile.is_some_and(|profile| person.is_named_in(&profile));
        accounts::forget_name(op.conn(), holder.id, is_account_name, is_in_profile).await?;
        op.commit().await?;
        // A rehearsal has a copy of each person, under the same id.
        if let Some(rehearsal) = rehearsal {
            let mut op = store.begin(rehearsal, Actor::System).await?;
            removed_names::remove(&mut op, &person, Some(holder.id)).await?;
            op.commit().await?;
        }
    }
    letters::forget_finished_everywhere(store, &holder.email).await
}

/// What must outlast a competition's contents being replaced: who acts for whom, and the names that were removed.
pub struct KeptAcrossReplace {
    changed: LaterAddresses,
    links: Value,
    addresses: Value,
    captains: KeptCaptains,
    removed: RemovedNames,
}

impl KeptAcrossReplace {
    pub async fn of(op: &mut Operation) -> Result<Self> {
        let kept = sqlx::query!(
            r#"select to_jsonb(array(select l from person_links l where competition_id = current_competition()))
                          as "links!",
                      to_jsonb(array(select a from person_addresses a where competition_id = current_competition()))
                          as "addresses!""#
        );
        let kept = kept.fetch_one(op.conn()).await?;
        let schools = schools::names(op).await?.into_keys().collect();
        let captains = KeptCaptains::of(op, schools).await?;
        let (changed, removed) = (LaterAddresses::load(op).await?, RemovedNames::load(op).await?);
        Ok(Self { changed, links: kept.links, addresses: kept.addresses, captains, removed })
    }

    pub async fn put_back(self, op: &mut Operation) -> Result<()> {
        self.changed.put_back(op).await?;
        claims::restore_links(op, self.links).await?;
        addresses::restore(op, self.addresses).await?;
        self.captains.put_back(op).await?;
        self.removed.remove_again(op).await
    }
}
