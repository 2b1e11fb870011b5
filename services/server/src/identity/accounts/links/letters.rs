use crate::identity::accounts::ticket_purpose::Mode;
use crate::identity::accounts::tickets;
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::letters::Draft;
use crate::kernel::mail::{Content, Link, Sender};

/// Returns `None` if the link was used or voided while its letter waited.
pub async fn compose_account_link(
    app: &App,
    tx: &mut TenantTx,
    sender: &Sender,
    draft: Draft,
) -> Result<Option<Content>> {
    let id = draft.about.unwrap_or_default().into();
    let Some(mode) = tickets::restart_link(tx.conn(), id, app.store.clock.now()).await? else { return Ok(None) };
    let Wording { subject, body, label } = wording(mode);
    let lifetime = match mode.lifetime().num_days() {
        0 => "an hour".to_owned(),
        1 => "a day".to_owned(),
        days => format!("{days} days"),
    };
    let url = format!("{}/auth/action#{}", sender.origin, tickets::token(&app.keys, id));
    let link = Link { label, url, note: format!("This link works once, for {lifetime}. Do not pass it on.") };
    Ok(Some(Content { subject: sender.sign(subject), body: body.to_owned(), link: Some(link) }))
}

pub struct Wording {
    pub subject: &'static str,
    body: &'static str,
    label: &'static str,
}

pub fn wording(mode: Mode) -> Wording {
    let (subject, body, label) = match mode {
        Mode::SignIn => ("Your sign-in link", "If you did not ask to sign in, do nothing. To sign in:", "Sign in"),
        Mode::SignUp => (
            "Finish creating your account",
            "If you did not ask for an account, do nothing. To choose your password:",
            "Choose a password",
        ),
        Mode::ResetPassword => (
            "Choose a new password",
            "If you did not ask for this, do nothing, and your password stays. To choose a new one:",
            "Choose a password",
        ),
        Mode::VerifyEmail => (
            "Verify your email address",
            "To verify this address, open the link where you are signed in:",
            "Verify this address",
        ),
        Mode::VerifyAndChangeEmail => (
            "Confirm your new email address",
            "If you did not ask to move an account to this address, do nothing. \
             To confirm, open the link where you are signed in:",
            "Confirm this address",
        ),
        Mode::RecoverEmail => (
            "Your account has a new email address",
            "Your account no longer uses this address. If you changed it, do nothing.\nIf it was not you, take the \
             account back and choose a new password. That deletes any account made with this address since the \
             change:",
            "Take the account back",
        ),
        Mode::RevertSecondFactorAddition => (
            "An authenticator app was added to your account",
            "Signing in now needs a code from an authenticator app. \
             If you set that up, do nothing.\nIf it was not you, remove it and choose a new password:",
            "Remove the app",
        ),
    };
    Wording { subject, body, label }
}
