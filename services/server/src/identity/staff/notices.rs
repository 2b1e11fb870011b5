//! Mail to those whom a change of staff affects, and who did not make it.

use crate::kernel::directory;
use crate::kernel::error::Result;
use crate::kernel::jobs::{self, Task};
use crate::kernel::mail::Letter;
use crate::kernel::operation::Operation;

pub async fn now_owner(op: &mut Operation, to: &str, origin: &str) -> Result<()> {
    let text = format!(
        "The competition has been handed over to you. As its owner you are an admin whom no other can remove, until \
         you hand it on:\n\n{origin}/admin/staff"
    );
    send(op, to, "You are now the owner", text).await
}

pub async fn no_longer_owner(op: &mut Operation, to: &str) -> Result<()> {
    let text = "The platform’s operator invited a new owner, who has accepted. You are still an admin.";
    send(op, to, "The competition has a new owner", text.to_owned()).await
}

pub async fn invitation_withdrawn(op: &mut Operation, to: &str, part: &str) -> Result<()> {
    let text = format!(
        "Your invitation to be {part} was withdrawn after a change of staff, so its link no longer works. If you still \
         expect to help, ask the organizers to invite you again."
    );
    send(op, to, "Your invitation was withdrawn", text).await
}

pub async fn invitations_went_with_admin(op: &mut Operation, owner: &str, count: usize) -> Result<()> {
    let text = format!(
        "Someone is no longer an admin, so the invitations that they had sent were withdrawn ({count} in all). The \
         audit log says whose they were. Invite again those whom you still want."
    );
    send(op, owner, "Invitations were withdrawn", text).await
}

async fn send(op: &mut Operation, to: &str, subject: &str, text: String) -> Result<()> {
    // Such an address stands in for one at a venue or in the demo.
    if to.ends_with(".invalid") {
        return Ok(());
    }
    let (subject, now) = (format!("{subject} · {}", directory::current(op).await?.full_name), op.now);
    let letter = Letter { to: to.to_owned(), subject, text: text + "\n", written_at: now };
    jobs::enqueue(op.conn(), Task::Send { letter }, now).await
}
