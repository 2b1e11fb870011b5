//! Removing a dancer's name from everything that a competition holds. Numbers, schools and results stay.

use std::collections::HashSet;

use ballroom::text::fold;

use crate::competition::schools;
use crate::identity::accounts::DancerProfile;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{AccountId, CompetitionId, PersonId};
use crate::kernel::operation::{Actor, Operation, Store, Touched};
use crate::kernel::{directory, letters};
use crate::money::delivery;
use crate::office::former_details::{self, FormerDetails, Name};
use crate::office::{edit_people, mail_links, partner_requests, registration};
use crate::roster::addresses;
use crate::roster::people::{self, ANONYMOUS, Person};

/// `person` is as they were before the removal, and `account` is the one that asked for it.
pub async fn remove(op: &mut Operation, person: &Person, account: Option<AccountId>) -> Result<()> {
    let (emails, earlier) = (bar_from_forms(op, person, account).await?, former_details::names(op).await?);
    partner_requests::discard_those_of(op, &[person.id]).await?;
    schools::forget_captains(op, &emails).await?;
    scrub(op, person, &earlier, &emails).await?;
    edit_people::anonymize(op, &[person.id]).await?;
    addresses::forget(op, &[person.id]).await?;
    op.touch(Touched::Everything);
    Ok(())
}

/// An archive of release 0.1.0 shows a removal only by the name that it left.
pub async fn record_the_anonymous(op: &mut Operation) -> Result<()> {
    sqlx::query!(
        "insert into removed_names (person_id) select id from people where (first_name, last_name) = ($1, $2)
         on conflict do nothing",
        ANONYMOUS[0],
        ANONYMOUS[1]
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Finishes removals that took a name off the list of dancers alone, as those of release 0.1.0 did. The name is known
/// only from the profile of the account that asked. What that account has been given since, it keeps.
pub async fn finish_removals(store: &Store, competition: CompetitionId) -> Result<()> {
    let Some(mut tx) = store.read_if_present(competition).await? else { return Ok(()) };
    let removals = sqlx::query!(
        r#"select person_id, id as "account: AccountId", email, count(*) over (partition by id) = 1 as "is_only!"
           from removed_names join accounts on id = account_id"#
    );
    let removals = removals.fetch_all(tx.conn()).await?;
    drop(tx);
    let rehearsal = directory::rehearsal_of(&store.pool(), competition).await?.map(|(id, _)| id);
    for competition in rehearsal.into_iter().chain([competition]) {
        let mut op = store.begin(competition, Actor::System).await?;
        let everyone = people::list(&mut op).await?;
        for removal in &removals {
            let anonymous = everyone.iter().find(|person| person.id == removal.person_id);
            let Some((anonymous, profile)) = anonymous.zip(DancerProfile::load(op.conn(), removal.account).await?)
            else {
                continue;
            };
            // The profile has become a sibling's, or the dancer has entered again.
            if everyone.iter().any(|person| person.is_named_in(&profile)) {
                continue;
            }
            let (first_name, last_name) = (profile.first_name.to_string(), profile.last_name.to_string());
            let person = Person { first_name, last_name, email: Some(removal.email.clone()), ..anonymous.clone() };
            // Of several dancers on one account, nothing says whose name it was.
            if removal.is_only {
                bar_from_forms(&mut op, &person, Some(removal.account)).await?;
            }
            scrub_text(&mut op, person.id, Name::of(&person).as_slice(), person.email.as_slice()).await?;
        }
        op.touch(Touched::Everything);
        op.commit().await?;
    }
    Ok(())
}

/// Takes the person out of the forms that wait, and lets no later form or sheet name them. Returns their addresses.
async fn bar_from_forms(op: &mut Operation, person: &Person, account: Option<AccountId>) -> Result<Vec<String>> {
    let own = sqlx::query_scalar!("select email from accounts where id = $1", account as _);
    let emails: Vec<String> = own.fetch_optional(op.conn()).await?.into_iter().chain(person.email.clone()).collect();
    let name = person.name().filter(|_| !person.is_anonymous());
    let details: Vec<_> = name.iter().chain(&emails).map(|detail| (person.id, detail.clone())).collect();
    former_details::remember(op, &details).await?;
    record(op, person.id, account).await?;
    if name.is_some() {
        registration::forget(op, person).await?;
    }
    Ok(emails)
}

async fn record(op: &mut Operation, person: PersonId, account: Option<AccountId>) -> Result<()> {
    sqlx::query!(
        "insert into removed_names as kept (person_id, account_id) select id, $2 from people where id = $1
         on conflict (competition_id, person_id) do update set account_id = coalesce($2, kept.account_id)",
        *person,
        account as _
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Takes the person's names and these addresses out of mail, and out of whatever people typed.
async fn scrub(op: &mut Operation, person: &Person, earlier: &[Name], emails: &[String]) -> Result<()> {
    delivery::forget_addresses(op, person.id, emails).await?;
    mail_links::forget(op, emails).await?;
    // An address that was mistyped can spell the name too.
    let (former, mut mistyped) = (FormerDetails::load(op).await?, letters::recipients(op).await?);
    mistyped.retain(|email| former.had(person.id, email));
    letters::forget_finished(op, &mistyped).await?;

    let mut names: Vec<_> = earlier.iter().filter(|name| name.person == person.id).cloned().collect();
    if !names.is_empty() {
        // A name that was given to this dancer by mistake may be somebody else's.
        let listed: HashSet<_> = people::list(op).await?.iter().filter_map(Name::of).map(|name| name.key()).collect();
        names.retain(|name| !listed.contains(&name.key()));
    }
    names.extend(Name::of(person));
    scrub_text(op, person.id, &names, emails).await
}

async fn scrub_text(op: &mut Operation, person: PersonId, names: &[Name], emails: &[String]) -> Result<()> {
    let Some((whole, parts)) = patterns(names, emails) else { return Ok(()) };
    sqlx::query!("select from scrub_name($1, $2, $3)", *person, whole, parts).execute(op.conn()).await?;
    former_details::forget_spellings(op, person, &whole).await?;
    letters::scrub(op, &whole).await
}

/// Regular expressions for the ways that people write these names: one for all of a name or an address, and one that also
/// takes a first or last name alone.
fn patterns(names: &[Name], emails: &[String]) -> Option<(String, String)> {
    let escaped = |text: &str| -> String {
        text.chars().flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c])).collect()
    };
    // PostgreSQL ignores the case only of letters that its locale knows.
    let word = |word: &str| {
        let spellings = [word.to_owned(), word.to_lowercase(), word.to_uppercase(), fold(word)];
        let spellings: Vec<_> = spellings.iter().filter(|one| !one.is_empty()).map(|one| escaped(one)).collect();
        format!("(?:{})", spellings.join("|"))
    };
    let part = |part: &str| {
        let words: Vec<_> = part.split([' ', '-']).filter(|one| !one.is_empty()).map(word).collect();
        (!words.is_empty()).then(|| words.join(r"[\s-]+"))
    };
    let (mut whole, mut alone): (Vec<_>, _) = (emails.iter().map(|email| escaped(email)).collect(), Vec::new());
    for name in names {
        let (first, last) = (part(&name.first), part(&name.last));
        if let (Some(first), Some(last)) = (&first, &last) {
            whole.push(format!(r"(?:{first})\s+(?:{last})|(?:{last}),?\s+(?:{first})"));
        }
        alone.extend(first.into_iter().chain(last));
    }
    (!whole.is_empty()).then(|| (whole.join("|"), [whole, alone].concat().join("|")))
}

/// The removals in a competition whose contents are about to be replaced.
pub struct RemovedNames {
    people: Vec<(PersonId, Option<AccountId>)>,
    details: FormerDetails,
    /// Everyone as they were, since the copy may have had other names removed.
    everyone: Vec<Person>,
    earlier_names: Vec<Name>,
}

impl RemovedNames {
    pub async fn load(tx: &mut TenantTx) -> Result<Self> {
        let rows = sqlx::query!(r#"select person_id, account_id as "account_id: AccountId" from removed_names"#);
        let people = rows.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.person_id, row.account_id)).collect();
        let (everyone, earlier_names) = (people::list(tx).await?, former_details::names(tx).await?);
        Ok(Self { people, details: FormerDetails::load(tx).await?, everyone, earlier_names })
    }

    /// Removes these names again, from a copy that may be older than their removal. Names that were removed only in
    /// the copy are taken out of the letters and the log, which outlast the replacement.
    pub async fn remove_again(self, op: &mut Operation) -> Result<()> {
        let removed_in_copy = sqlx::query_scalar!("select person_id from removed_names").fetch_all(op.conn()).await?;
        for person in self.everyone.iter().filter(|one| !one.is_anonymous() && removed_in_copy.contains(&one.id)) {
            scrub(op, person, &self.earlier_names, person.email.as_slice()).await?;
        }
        for (person, account) in self.people {
            if removed_in_copy.contains(&person) {
                // Removing it again would take what its account has been given since.
                record(op, person, account).await?;
            } else if let Some(person) = people::load_many(op, &[person]).await?.pop() {
                remove(op, &person, account).await?;
            }
        }
        self.details.put_back(op).await
    }
}
