//! Mail to those whom a change of staff affects, and who did not make it.

use crate::kernel::error::Result;
use crate::kernel::letters::{self, Draft, LetterKind};
use crate::kernel::operation::Operation;

pub async fn now_owner(op: &mut Operation, to: &str) -> Result<()> {
    let text = "The competition has been handed over to you. As its owner you are an admin whom no other can remove, \
                until you hand it on:";
    send(op, notice(to, "You are now the owner", text).leading_to("/admin/staff")).await
}

pub async fn no_longer_owner(op: &mut Operation, to: &str) -> Result<()> {
    let text = "The platform’s operator invited a new owner, who has accepted. You are still an admin.";
    send(op, notice(to, "The competition has a new owner", text)).await
}

pub async fn invitation_withdrawn(op: &mut Operation, to: &str, part: &str) -> Result<()> {
    let text = format!(
        "Your invitation to be {part} was withdrawn after a change of staff, so its link no longer works. If you still \
         expect to help, ask the organizers to invite you again."
    );
    send(op, notice(to, "Your invitation was withdrawn", &text)).await
}

pub async fn invitations_went_with_admin(op: &mut Operation, owner: &str, count: usize) -> Result<()> {
    let text = format!(
        "Someone is no longer an admin, so the invitations that they had sent were withdrawn ({count} in all). The \
         audit log says whose they were. Invite again those whom you still want."
    );
    send(op, notice(owner, "Invitations were withdrawn", &text)).await
}

fn notice(to: &str, subject: &str, text: &str) -> Draft {
    Draft::new(LetterKind::Notice, to, subject, text)
}

async fn send(op: &mut Operation, draft: Draft) -> Result<()> {
    // Such an address stands in for one at a venue or in the demo.
    if draft.to.ends_with(".invalid") { Ok(()) } else { letters::send(op, &[draft]).await }
}
