//! Getting an invoice to whoever pays it, by a link that needs no account.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::competition::competitions;
use crate::kernel::app::App;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CompetitionId, PayerId, PersonId};
use crate::kernel::input::{self, OptionalEmail};
use crate::kernel::jobs::{self, Task};
use crate::kernel::keys::Keys;
use crate::kernel::mail::Letter;
use crate::kernel::operation::Operation;
use crate::money::invoices::{Books, Invoice};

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
    op.audit(Action::InvoiceLinkRevoked, json!({ "payerId": payer }));
    Ok(())
}

/// How far each link that was ever revoked has been.
pub async fn link_generations(tx: &mut TenantTx) -> Result<Vec<(PayerId, i32)>> {
    let revoked = sqlx::query!("select payer_id, link_generation from invoice_addresses where link_generation > 1");
    Ok(revoked.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.payer_id, row.link_generation)).collect())
}

/// For payers who were replaced by an earlier copy, in which a link that has been revoked since still works.
pub async fn keep_links_revoked(op: &mut Operation, generations: &[(PayerId, i32)]) -> Result<()> {
    let (payers, generations): (Vec<PayerId>, Vec<i32>) = generations.iter().copied().unzip();
    sqlx::query!(
        "insert into invoice_addresses as known (payer_id, link_generation)
         select * from unnest($1::uuid[], $2::integer[]) as revoked (payer, generation)
         where exists (select from schools where id = payer) or exists (select from people where id = payer)
         on conflict (competition_id, payer_id)
         do update set link_generation = greatest(known.link_generation, excluded.link_generation)",
        &payers as _,
        &generations,
    )
    .execute(op.conn())
    .await?;
    Ok(())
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
    let (competition, now, mut sent, mut without_address) = (op.competition(), op.now, Vec::new(), Vec::new());
    for Invoice { payer, email, .. } in invoices {
        match email {
            Some(to) => {
                jobs::enqueue(op.conn(), Task::SendInvoice { competition, payer: payer.id, to, name: payer.name }, now)
                    .await?;
                sent.push(payer.id);
            }
            None => without_address.push(payer.name),
        }
    }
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

pub async fn mail_invoice(
    app: &App,
    competition: CompetitionId,
    payer: PayerId,
    to: String,
    name: &str,
) -> anyhow::Result<()> {
    let Some(mut tx) = app.store.read_if_present(competition).await? else { return Ok(()) };
    let host = competitions::load(&mut tx).await?.full_name;
    let url = match link(app, &mut tx, payer).await {
        Ok(link) => link.url,
        // The payer was merged or removed while the mail waited.
        Err(error) if error.status().is_client_error() => return Ok(()),
        Err(error) => return Err(error.into()),
    };
    drop(tx);
    let text = format!(
        "Here is the invoice for {name} at {host}:\n\n{url}\n\n\
         It stays up to date as entries change and payments arrive. You can pass the link on to whoever pays.\n"
    );
    app.services
        .mailer
        .send(&Letter { to, subject: format!("Invoice for {name} · {host}"), text, written_at: app.store.clock.now() })
        .await
}

fn no_longer_good() -> Error {
    Error::gone(
        "link_invalid",
        "This link to an invoice is wrong or has been replaced. Ask the organizers for a new one.",
    )
}

/// Stops mailing this person's own invoice, and any other to these addresses.
pub async fn forget_addresses(op: &mut Operation, person: PersonId, emails: &[String]) -> Result<()> {
    sqlx::query!("update invoice_addresses set email = null where payer_id = $1 or email = any($2)", *person, emails)
        .execute(op.conn())
        .await?;
    Ok(())
}
