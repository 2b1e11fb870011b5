use super::prelude::*;

/// An admin sends again all the mail that the competition has kept. Each letter goes once more, to the same address.
#[derive(Debug)]
pub struct ResendMail;

impl Operation for ResendMail {
    fn choose(_: &mut Dice) -> Option<Self> {
        Some(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        day.venue.node.mail().await;
        let kept = day.get(Role::Admin, "letters?limit=5000").await.ok()["letters"].clone();
        // An invitation may have run out by now, and then stays unsent.
        let kept: Value = items(&kept).iter().filter(|letter| letter["kind"] != "invitation").cloned().collect();
        items(&kept).first().ok_or(Stop::Moot)?;
        day.post(Role::Admin, "letters/resend", json!({ "letterIds": each(&kept, "id") })).await?;

        let mut expected: Vec<_> = items(&kept).iter().map(|letter| text(&letter["to"]).to_owned()).collect();
        let mut mailed: Vec<_> = day.venue.node.mail().await.into_iter().map(|letter| letter.to).collect();
        expected.sort();
        mailed.sort();
        assert_eq!(mailed, expected);
        Ok(())
    }
}
