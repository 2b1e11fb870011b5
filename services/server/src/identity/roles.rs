//! The roles that staff have in a competition, and what each permits.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::directory;
use crate::kernel::error::Result;
use crate::kernel::ids::{AccountId, CompetitionId, SessionId};
use crate::kernel::operation::Store;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, sqlx::Type, clap::ValueEnum,
)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Role {
    Admin,
    Scrutineer,
    Chairman,
    #[value(alias = "deckCaptain")]
    DeckCaptain,
    Mc,
}

impl Role {
    pub fn label(self) -> &'static str {
        match self {
            Self::Admin => "admin",
            Self::Scrutineer => "scrutineer",
            Self::Chairman => "chairman",
            Self::DeckCaptain => "deck captain",
            Self::Mc => "MC",
        }
    }
}

/// Begins a read of the competition that has this one's staff: itself, or for a rehearsal the real one.
pub async fn read_staff(store: &Store, competition: CompetitionId) -> Result<TenantTx> {
    let mut tx = store.read(competition).await?;
    let Some(real) = directory::current(&mut tx).await?.rehearsal_of else { return Ok(tx) };
    drop(tx);
    store.read(real).await
}

/// The session's account and its roles here, unless the session has ended.
pub async fn session_roles(tx: &mut TenantTx, session: SessionId) -> Result<Option<(AccountId, Vec<Role>)>> {
    let row = sqlx::query!(
        r#"select account_id, array(select role from staff where staff.account_id = s.account_id order by role)
               as "roles!: Vec<Role>"
           from sessions s where id = $1"#,
        *session
    )
    .fetch_optional(tx.conn())
    .await?;
    Ok(row.map(|row| (row.account_id, row.roles)))
}

/// What staff can do. A handler names one in its signature, as a type from [`can`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Permission {
    /// Set the competition up: its details, events, entries, officials and staff.
    Organize,
    /// Start and post rounds, and handle cards.
    Scrutineer,
    /// See marks before they are released, and set rounds, panels and recalls.
    Officiate,
    /// Say who dances.
    Marshal,
    /// Make placings public.
    Announce,
    /// Follow the deck, and switch the jumbotrons.
    Crew,
}

impl Permission {
    const ALL: [Self; 6] =
        [Self::Organize, Self::Scrutineer, Self::Officiate, Self::Marshal, Self::Announce, Self::Crew];

    pub fn roles(self) -> &'static [Role] {
        use Role::{Admin, Chairman, DeckCaptain, Mc, Scrutineer};
        match self {
            Self::Organize => &[Admin],
            Self::Scrutineer => &[Admin, Scrutineer],
            Self::Officiate => &[Admin, Scrutineer, Chairman],
            Self::Marshal => &[Admin, Scrutineer, Chairman, DeckCaptain],
            Self::Announce => &[Admin, Scrutineer, Mc],
            Self::Crew => &[Admin, Scrutineer, Chairman, DeckCaptain, Mc],
        }
    }

    pub fn is_held_by(self, roles: &[Role]) -> bool {
        roles.iter().any(|role| self.roles().contains(role))
    }

    pub fn all_held_by(roles: &[Role]) -> Vec<Self> {
        Self::ALL.into_iter().filter(|permission| permission.is_held_by(roles)).collect()
    }
}

/// Each [`Permission`] as a type.
pub mod can {
    pub trait Needs {
        const PERMISSION: super::Permission;
    }

    macro_rules! as_types {
        ($($name:ident),*) => {$(
            pub struct $name;

            impl Needs for $name {
                const PERMISSION: super::Permission = super::Permission::$name;
            }
        )*};
    }

    as_types!(Organize, Scrutineer, Officiate, Marshal, Announce, Crew);

    /// Permissions whose every role may be shown unreleased marks.
    pub trait SeeMarks: Needs {}

    impl SeeMarks for Scrutineer {}
    impl SeeMarks for Officiate {}
}
