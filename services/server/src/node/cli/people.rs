//! Making operators and staff without an invitation, for whoever has the database.

use std::io::IsTerminal;

use super::support::{Storage, say};
use crate::identity::accounts::{self, NewAccount};
use crate::identity::roles::Role;
use crate::identity::staff;
use crate::kernel::directory;
use crate::kernel::ids::AccountId;
use crate::kernel::input::{EmailAddress, Name};
use crate::kernel::operation::{Actor, Store};
use crate::kernel::password::PasswordPolicy;

#[derive(clap::Args)]
pub struct AccountArgs {
    email: EmailAddress,
    /// A new account's name [default: the email address]
    #[arg(long)]
    name: Option<Name>,
    #[command(flatten)]
    passwords: Passwords,
}

#[derive(clap::Args)]
pub struct Passwords {
    /// What a new password needs, like length=10,upper,lower,digit,symbol,uncommon
    #[arg(long, env = "FLOORCRAFT_PASSWORD_POLICY", default_value = "length=15,uncommon", value_name = "RULES")]
    pub password_policy: PasswordPolicy,
}

#[derive(clap::Subcommand)]
pub enum OperatorCommand {
    /// Make an account an operator. A new account's password is read from standard input
    Add {
        #[command(flatten)]
        who: AccountArgs,
        #[command(flatten)]
        storage: Storage,
    },
    /// Make an operator an ordinary account again
    Remove {
        email: EmailAddress,
        #[command(flatten)]
        storage: Storage,
    },
}

impl OperatorCommand {
    pub async fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Add { who, storage } => {
                let add = async |store: Store, _: &_| {
                    who.account(&store).await?;
                    Ok(accounts::set_operator(&store, &who.email, true).await?)
                };
                storage.creating(add).await?;
                Ok(say(format!("{} is an operator. Sign in at /operator on the platform's address.", who.email))?)
            }
            Self::Remove { email, storage } => {
                storage.with(async |store, _| Ok(accounts::set_operator(&store, &email, false).await?)).await?;
                Ok(say(format!("{email} is not an operator."))?)
            }
        }
    }
}

#[derive(clap::Subcommand)]
pub enum StaffCommand {
    /// Give an account a role. A new account's password is read from standard input
    Add {
        slug: String,
        #[command(flatten)]
        who: AccountArgs,
        #[arg(long)]
        role: Role,
        #[command(flatten)]
        storage: Storage,
    },
}

impl StaffCommand {
    pub async fn run(self) -> anyhow::Result<()> {
        let Self::Add { slug, who, role, storage } = self;
        let add = async |store: Store, _: &_| {
            let competition = directory::real(&store.pool(), &slug).await?.id;
            let account = who.account(&store).await?;
            let mut op = store.begin(competition, Actor::System).await?;
            staff::grant_role(&mut op, account, role).await?;
            Ok(op.commit().await?)
        };
        storage.with(add).await?;
        Ok(say(format!("{} is now {} of {slug}.", who.email, role.label()))?)
    }
}

impl AccountArgs {
    /// The account with this address, which is made if there is none.
    async fn account(&self, store: &Store) -> anyhow::Result<AccountId> {
        let mut conn = store.pool().acquire().await?;
        if let Some(account) = accounts::find_with_credentials(&mut conn, &self.email).await? {
            return Ok(account);
        }
        let new = NewAccount::new(
            &self.passwords.password_policy,
            &self.email,
            &self.name.clone().unwrap_or_else(|| Name::mended(&self.email)),
            &read_password(&self.email)?,
        )
        .await?;
        Ok(new.save(&mut conn, store.clock.now()).await?)
    }
}

fn read_password(email: &str) -> anyhow::Result<String> {
    if std::io::stdin().is_terminal() {
        return Ok(rpassword::prompt_password(format!("A password for {email}: "))?);
    }
    let mut line = String::new();
    std::io::stdin().read_line(&mut line)?;
    Ok(line.trim_end_matches(['\r', '\n']).to_owned())
}
