use crate::identity::accounts::ticket_purpose::{Mode, Purpose};
use crate::identity::accounts::tickets;
use crate::kernel::app::App;
use crate::kernel::ids::TicketId;
use crate::kernel::mail::Letter;

/// Mails an account link. Sends nothing if the link expired while the mail was queued.
pub async fn mail_ticket(app: &App, id: TicketId) -> anyhow::Result<()> {
    let Some(Purpose::Link(link)) = tickets::find(app, id).await?.map(|ticket| ticket.purpose.0) else { return Ok(()) };
    let (subject, text) = wording(link.mode);
    let lifetime = match link.mode.lifetime().num_days() {
        0 => "an hour".to_owned(),
        1 => "a day".to_owned(),
        days => format!("{days} days"),
    };
    let address = format!("{}/auth/action#{}", app.config.platform_origin(), tickets::token(&app.keys, id));
    let text = format!("{text}\n\n{address}\n\nThis link works once, for {lifetime}. Do not pass it on.\n");
    let letter =
        Letter { to: link.email, subject: format!("{subject} · Floorcraft"), text, written_at: app.store.clock.now() };
    app.services.mailer.send(&letter).await
}

fn wording(mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::SignIn => ("Your sign-in link", "If you did not ask to sign in, do nothing. To sign in:"),
        Mode::SignUp => {
            ("Finish creating your account", "If you did not ask for an account, do nothing. To choose your password:")
        }
        Mode::ResetPassword => (
            "Choose a new password",
            "If you did not ask for this, do nothing, and your password stays. To choose a new one:",
        ),
        Mode::VerifyEmail => {
            ("Verify your email address", "To verify this address, open the link where you are signed in:")
        }
        Mode::VerifyAndChangeEmail => (
            "Confirm your new email address",
            "If you did not ask to move an account to this address, do nothing. \
             To confirm, open the link where you are signed in:",
        ),
        Mode::RecoverEmail => (
            "Your account has a new email address",
            "Your account no longer uses this address. If you changed it, do nothing.\nIf it was not you, take the \
             account back and choose a new password. That deletes any account\nmade with this address since the \
             change:",
        ),
        Mode::RevertSecondFactorAddition => (
            "An authenticator app was added to your account",
            "Signing in now needs a code from an authenticator app. \
             If you set that up, do nothing.\nIf it was not you, remove it and choose a new password:",
        ),
    }
}
