use reqwest::Method;

use super::prelude::*;

/// An admin lends the competition to a laptop that dies at once, and takes it back. Meanwhile nothing can be changed.
#[derive(Debug)]
pub struct LendAndTakeBack;

impl Operation for LendAndTakeBack {
    fn choose(_: &mut Dice) -> Option<Self> {
        Some(Self)
    }

    async fn perform(&self, day: &mut Day) -> Attempt {
        let before = invariants::picture(&day.views);
        let client = day.people.client(Role::Admin)?;
        let loan = |method, body| Request { client: client.clone(), method, path: "loan".to_owned(), body };
        day.send(&loan(Method::POST, json!({ "id": Uuid::new_v4() }))).await?;
        let write = day.post(Role::Admin, "events", json!({ "name": "Open Polka" })).await;
        assert!(matches!(write, Err(Stop::Refused(_))), "a competition that is lent was changed");
        day.send(&loan(Method::DELETE, json!({}))).await?;
        day.look().await;
        assert_same("the day before a loan, and after", &before, &invariants::picture(&day.views));
        Ok(())
    }
}
