//! Who can get in after a restore. The backup cannot know whose access was taken away since, so it names everyone.

use ballroom::text::listed;

use crate::kernel::db::CompetitionState;
use crate::kernel::directory;
use crate::kernel::error::Result;
use crate::kernel::operation::Store;

/// A text for the operator.
pub async fn revived_access(store: &Store) -> Result<String> {
    let mut text =
        "Access that was taken away after the backup is back: sessions that had ended, earlier passwords and \
                    authenticators, and any of those below. Take it away again, and remove again any name that was \
                    removed since. A judge's link that was renewed twice since must be renewed twice again.\n"
            .to_owned();
    let operators = sqlx::query_scalar!("select email from accounts where is_operator order by 1");
    text += &line("Operators", operators.fetch_all(&store.pool()).await?);
    for listing in directory::all(&store.pool()).await? {
        if listing.rehearsal_of.is_some() || listing.state == CompetitionState::Deleting {
            continue;
        }
        let Some(mut tx) = store.read_if_present(listing.id).await? else { continue };
        let access = sqlx::query!(
            r#"select array(select email from accounts where id = any(array(select account_id from staff)) order by 1)
                          as "staff!",
                      array(select email from invitations order by 1) as "invited!",
                      array(select name from api_tokens where revoked_at is null order by 1) as "tokens!",
                      array(select name from officials where letter is not null order by letter) as "judges!",
                      array(select distinct email from captain_addresses order by 1) as "captains!""#
        );
        let access = access.fetch_one(tx.conn()).await?;
        let lines = [
            line("  Staff", access.staff),
            line("  Invitations", access.invited),
            line("  API tokens", access.tokens),
            line("  Judges' links", access.judges),
            line("  Captains", access.captains),
        ];
        let loan = if listing.state == CompetitionState::Lent { ", which is lent to a laptop" } else { "" };
        text += &format!("\n{}{loan}\n{}", listing.slug, lines.concat());
    }
    Ok(text)
}

fn line(what: &str, names: Vec<String>) -> String {
    if names.is_empty() { String::new() } else { format!("{what}: {}\n", listed(names)) }
}
