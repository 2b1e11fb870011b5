//! Getting an invoice to whoever pays it, by a link that needs no account.

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::competition::competitions;
use crate::kernel::app::App;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{PayerId, PersonId};
use crate::kernel::input::{self, OptionalEmail};
use crate::kernel::keys::Keys;
use crate::kernel::letters::{self, Draft, LetterKind};
use crate::kernel::mail::{Content, Link, Sender};
use crate::kernel::operation::Operation;
use crate::money::invoices::{self, Books, Invoice};

#[derive(Serialize, ToSchema)]
pub struct InvoiceLink {
    url: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct InvoicesSent {
    sent: usize,
    /// The names of the payers who have no email address.
    without_address: Vec<String>,
}

/// The string from which the key of a payer's invoice link is derived.
async fn purpose(tx: &mut TenantTx, payer: PayerId) -> Result<String> {
    let generation = sqlx::query_scalar!(
        r#"select coalesce((select link_generation from invoice_addresses where payer_id = $1), 1) as "generation!"
           where exists (select from schools where id = $1) or exists (select from people where id = $1)"#,
        *payer
    );
    let generation = generation.fetch_optional(tx.conn()).await?.ok_or_else(no_longer_good)?;
    Ok(format!("invoice {} {payer} {generation}", tx.competition()))
}

pub async fn link(app: &App, tx: &mut TenantTx, payer: PayerId) -> Result<InvoiceLink> {
    let (key, slug) = (app.keys.derive(&purpose(tx, payer).await?), competitions::load(tx).await?.slug);
    Ok(InvoiceLink { url: format!("{}/invoice/{payer}#{key}", app.config.competition_origin(&slug)) })
}

/// The invoice that a link opens. It omits the address that it was mailed to, since a link gets passed on.
pub async fn open(tx: &mut TenantTx, keys: &Keys, payer: PayerId, key: &str) -> Result<Invoice> {
    if !keys.is_derived(&purpose(tx, payer).await?, key) {
        return Err(no_longer_good());
    }
    let mut invoice = Books::load(tx).await?.into_invoice(payer)?;
    invoice.email = None;
    Ok(invoice)
}

pub async fn revoke_link(op: &mut Operation, payer: PayerId) -> Result<()> {
    purpose(op, payer).await?;
    sqlx::query!(
        "insert into invoice_addresses as known (payer_id, link_generation) values ($1, 2)
         on conflict (competition_id, payer_id)
         do update set link_generation = known.link_generation + 1, sent_at = null",
        *payer
    )
    .execute(op.conn())
    .await?;
    // A letter that still waits would carry the new link to the old address.
    letters::discard(op, LetterKind::Invoice, &[*payer]).await?;
    op.audit(Action::InvoiceLinkRevoked, json!({ "payerId": payer }));
    Ok(())
}

/// What this server knows better than any copy of the competition: which invoices it mailed, and which links it revoked.
pub struct KeptDeliveries(Value);

impl KeptDeliveries {
    pub async fn of(tx: &mut TenantTx) -> Result<Self> {
        let rows =
            sqlx::query_scalar!(r#"select to_jsonb(array(select known from invoice_addresses known)) as "rows!""#);
        Ok(Self(rows.fetch_one(tx.conn()).await?))
    }

    pub async fn put_back(self, tx: &mut TenantTx) -> Result<()> {
        sqlx::query!("update invoice_addresses set sent_at = null where sent_at is not null")
            .execute(tx.conn())
            .await?;
        sqlx::query!(
            "insert into invoice_addresses as copied (payer_id, link_generation, sent_at)
             select payer_id, link_generation, sent_at from jsonb_populate_recordset(null::invoice_addresses, $1)
             where (link_generation > 1 or sent_at is not null)
               and (exists (select from schools where id = payer_id) or exists (select from people where id = payer_id))
             on conflict (competition_id, payer_id) do update
             set link_generation = greatest(copied.link_generation, excluded.link_generation),
                 sent_at = case when copied.link_generation <= excluded.link_generation then excluded.sent_at end",
            self.0
        )
        .execute(tx.conn())
        .await?;
        Ok(())
    }
}

pub async fn set_email(op: &mut Operation, payer: PayerId, email: Option<OptionalEmail>) -> Result<()> {
    purpose(op, payer).await?;
    let email = input::filled(email);
    sqlx::query!(
        "insert into invoice_addresses (payer_id, email) values ($1, $2)
         on conflict (competition_id, payer_id) do update set email = $2",
        *payer,
        email
    )
    .execute(op.conn())
    .await?;
    op.audit(Action::InvoiceReaddressed, json!({ "payerId": payer }));
    Ok(())
}

pub async fn send(op: &mut Operation, payers: &[PayerId]) -> Result<InvoicesSent> {
    let mut invoices = Books::load(op).await?.invoices;
    invoices.retain(|invoice| payers.contains(&invoice.payer.id));
    if !payers.iter().all(|&payer| invoices.iter().any(|invoice| invoice.payer.id == payer)) {
        return Err(Error::not_found("invoice"));
    }
    let (host, now) = (competitions::load(op).await?.full_name, op.now);
    let (mut drafts, mut sent, mut without_address) = (Vec::new(), Vec::new(), Vec::new());
    for Invoice { payer, email, .. } in invoices {
        match email {
            Some(to) => {
                let name = payer.name;
                let (subject, text) =
                    (format!("Invoice for {name}"), format!("Here is the invoice for {name} at {host}:"));
                drafts.push(Draft::new(LetterKind::Invoice, to, subject, text).about(*payer.id));
                sent.push(payer.id);
            }
            None => without_address.push(payer.name),
        }
    }
    letters::send(op, &drafts).await?;
    sqlx::query!(
        "insert into invoice_addresses (payer_id, sent_at) select unnest($1::uuid[]), $2
         on conflict (competition_id, payer_id) do update set sent_at = $2",
        &sent as _,
        now
    )
    .execute(op.conn())
    .await?;
    op.audit(Action::InvoiceSent, json!({ "count": sent.len() }));
    Ok(InvoicesSent { sent: sent.len(), without_address })
}

/// Returns `None` if the payer was merged or removed while the letter waited.
pub async fn compose_invoice(app: &App, tx: &mut TenantTx, sender: &Sender, draft: Draft) -> Result<Option<Content>> {
    let payer = draft.about.unwrap_or_default().into();
    let url = match link(app, tx, payer).await {
        Err(error) if error.status().is_client_error() => return Ok(None),
        link => link?.url,
    };
    if invoices::email_of(tx, payer).await? != Some(draft.to) {
        return Err(Error::gone("link_invalid", "The invoice’s address changed before it could be sent."));
    }
    let note = "It stays up to date as entries change and payments arrive. You can pass the link on to whoever pays.";
    let link = Link { label: "See the invoice", url, note: note.to_owned() };
    Ok(Some(Content { subject: sender.sign(&draft.subject), body: draft.body, link: Some(link) }))
}

fn no_longer_good() -> Error {
    Error::gone(
        "link_invalid",
        "This link to an invoice is wrong or has been replaced. Ask the organizers for a new one.",
    )
}

/// Stops mailing this person's own invoice, and any other to these addresses. One that has not gone to them yet counts
/// as never mailed.
pub async fn forget_addresses(op: &mut Operation, person: PersonId, emails: &[String]) -> Result<()> {
    sqlx::query!("update invoice_addresses set email = null where payer_id = $1 or email = any($2)", *person, emails)
        .execute(op.conn())
        .await?;
    sqlx::query!(
        "update invoice_addresses set sent_at = null where payer_id = any(array(
             select about from letters where state <> 'sent' and kind = 'invoice' and recipient = any($1)
         ))",
        emails
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
