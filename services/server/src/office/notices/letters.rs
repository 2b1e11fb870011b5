//! The letters that are not about entries.

use ballroom::text::listed;

use super::entries::EntryNotices;
use super::mailboxes::all_mailboxes;
use crate::kernel::directory;
use crate::kernel::error::Result;
use crate::kernel::ids::{AccountId, RegistrationId};
use crate::kernel::letters::{self, Draft, LetterKind};
use crate::kernel::operation::Operation;
use crate::office::mail_links;
use crate::roster::addresses;
use crate::roster::events::PublicEvent;
use crate::roster::people::Person;

async fn tell(op: &mut Operation, to: impl IntoIterator<Item = String>, subject: &str, text: &str) -> Result<()> {
    send(op, to.into_iter().map(|to| Draft::new(LetterKind::Dancer, to, subject, text)).collect()).await
}

async fn send(op: &mut Operation, mut messages: Vec<Draft>) -> Result<()> {
    if op.is_silent || messages.is_empty() {
        return Ok(());
    }
    let own = sqlx::query_scalar!("select email from accounts where id = $1", op.actor.id());
    let own = own.fetch_optional(op.conn()).await?;
    messages.retain(|message| Some(&message.to) != own.as_ref());
    mail_links::send(op, &messages).await
}

pub async fn form_received(op: &mut Operation, id: RegistrationId, to: &str, name: &str, replaces: bool) -> Result<()> {
    let replacing = if replaces { " It replaces the one that was sent before." } else { "" };
    let text = format!(
        "We have a registration for {name}.{replacing} It keeps its price for two weeks, but nobody is entered until \
         it is confirmed.\nIf it was not you who sent it, do nothing. To check it and confirm:"
    );
    mail_links::send(op, &[Draft::new(LetterKind::Registration, to, "Confirm your registration", text).about(*id)])
        .await
}

/// Someone else has put an address on each of these dancers.
pub async fn addresses_given(op: &mut Operation, dancers: &[&Person]) -> Result<()> {
    let messages = dancers.iter().filter_map(|dancer| {
        let name = dancer.called();
        let text = format!(
            "This address has been given for {name}. If you do not know them, do nothing. To see their entries and \
             their fee:"
        );
        Some(Draft::new(LetterKind::Dancer, dancer.email.as_ref()?, format!("The entries of {name}"), text))
    });
    send(op, messages.collect()).await
}

/// The dancer's address is about to be replaced, and the accounts that act for them lose that right.
pub async fn address_replaced(op: &mut Operation, dancer: &Person) -> Result<()> {
    let (name, accounts) = (dancer.called(), addresses::of_accounts(op, &[dancer.id]).await?);
    let text = format!(
        "An organizer has changed the address of {name}, and only that address can now manage their entries. If that is \
         wrong, write to the organizers. To see what you have:"
    );
    tell(op, accounts.into_iter().map(|(_, email)| email), &format!("{name} has another address"), &text).await
}

/// Events have been merged or split, and their couples are now in `into`.
pub async fn events_regrouped(op: &mut Operation, from: &[PublicEvent], into: &[PublicEvent]) -> Result<()> {
    let (events, sender): (Vec<_>, _) = (into.iter().map(|event| event.id).collect(), op.actor.id());
    let to = EntryNotices::of_events(op, &events, sender).await?.addresses();
    let [from, into] = [from, into].map(|events| listed(events.iter().map(|event| &event.name)));
    let text = format!(
        "The organizers have made {from} into {into}, and your entries have moved along. To see them and your fee:"
    );
    tell(op, to, "Your events have changed", &text).await
}

pub async fn vouch_wanted(op: &mut Operation, to: Vec<String>, dancer: &Person, email: &str) -> Result<()> {
    let name = dancer.called();
    let text = format!(
        "Someone has registered as {name}, who was entered already, with the address {email}. Nothing \
         changes until you say that the address is theirs. To answer:"
    );
    tell(op, to, &format!("Is this {name}?"), &text).await
}

pub async fn vouch_decided(op: &mut Operation, to: &str, dancer: &Person, is_vouched: bool) -> Result<()> {
    let name = dancer.called();
    let (subject, text) = if is_vouched {
        ("Your registration is complete", format!("You can now manage the entries of {name}:"))
    } else {
        let text = format!(
            "Your address was not recognized as that of {name}, who was entered already. If it is theirs, ask the \
             organizers. To see what you have:"
        );
        ("Your registration was not accepted", text)
    };
    tell(op, [to.to_owned()], subject, &text).await
}

pub async fn request_made(
    op: &mut Operation,
    to: Vec<String>,
    [asker, asked]: [&Person; 2],
    events: &[&str],
    message: &str,
) -> Result<()> {
    let events: String = events.iter().map(|event| format!("  {event}\n")).collect();
    let quoted: String = message.lines().map(|line| format!("> {line}\n")).collect();
    let subject = format!("{} would like to dance with {}", asker.called(), asked.called());
    let text = format!("{subject} in:\n\n{events}\n{quoted}\nAddresses are exchanged only if you accept. To answer:");
    tell(op, to, &subject, &text).await
}

pub async fn request_declined(op: &mut Operation, asker: &Person, asked: &Person) -> Result<()> {
    let name = asked.called();
    let text = format!("{name} has declined your request. To see who else is looking, open the TBA list, or:");
    let to = all_mailboxes(op, &[asker]).await?;
    tell(op, to, &format!("{name} has declined"), &text).await
}

pub async fn request_lapsed(op: &mut Operation, asker: &Person, asked: &Person) -> Result<()> {
    let subject = format!("{} is no longer looking for a partner", asked.called());
    let text = format!("{subject} in the events that you asked about. To see who else is, open the TBA list, or:");
    let to = all_mailboxes(op, &[asker]).await?;
    tell(op, to, &subject, &text).await
}

/// It is sent whoever asks for it, since its link is the way in.
pub async fn captain_appointed(op: &mut Operation, to: String, school: &str) -> Result<()> {
    let subject = format!("You are a captain for {school}");
    let text = format!("{subject}. You can enter and edit your team, upload its sheet, and see its invoice:");
    mail_links::send(op, &[Draft::new(LetterKind::Captain, to, subject, text)]).await
}

pub async fn captain_removed(op: &mut Operation, to: String, school: &str) -> Result<()> {
    let subject = format!("You are no longer a captain for {school}");
    tell(op, [to], &subject, &format!("{subject}. The team’s entries stay as they are, and so do your own:")).await
}

/// Tells the admins that claims have begun to wait. The letter has no sign-in link, since theirs are powerful accounts.
pub async fn claim_waits(op: &mut Operation) -> Result<()> {
    let admins = sqlx::query_scalar!(
        "select email from accounts
         where id = any(array(select account_id from staff where role = 'admin')) and email not like '%.invalid'"
    );
    let (admins, name) = (admins.fetch_all(op.conn()).await?, directory::current(op).await?.full_name);
    let text = format!(
        "A dancer asks to have their entries at {name} put on their record, and needs you to confirm who they are. \
         This claim and any later ones are on your dashboard:"
    );
    let draft = |to| Draft::new(LetterKind::Notice, to, "A claim is waiting", &text).leading_to("/admin");
    let drafts: Vec<_> = admins.into_iter().map(draft).collect();
    letters::send(op, &drafts).await
}

pub async fn claim_decided(op: &mut Operation, account: AccountId, dancer: &Person, approved: bool) -> Result<()> {
    let to =
        sqlx::query_scalar!("select email from accounts where id = $1", *account).fetch_optional(op.conn()).await?;
    let name = dancer.called();
    let (subject, text) = if approved {
        ("Your claim was approved", format!("The entries and results of {name} are now on your record. To see them:"))
    } else {
        let text =
            format!("An organizer could not confirm that you are {name}. If you are, write to them. To sign in:");
        ("Your claim was declined", text)
    };
    let elsewhere = dancer.email.clone().filter(|email| approved && Some(email) != to.as_ref());
    tell(op, to, subject, &text).await?;
    let text = format!(
        "An organizer has put {name} on the record of an account with another address, whose holder can now change \
         their entries. If that is wrong, write to the organizers. To see the entries:"
    );
    tell(op, elsewhere, &format!("{name} has been claimed"), &text).await
}
