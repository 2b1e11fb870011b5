//! A node on which days are held, one after another.

use std::cell::RefCell;
use std::rc::Rc;

use chrono::{DurationRound, TimeDelta};

use uuid::Uuid;

use crate::support::client::Client;
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::unique;

/// Every hour a node prunes each of its competitions, so a long run moves to a new one now and then.
const DAYS_AT_A_NODE: usize = 25;

#[derive(Clone)]
pub struct Venue {
    pub node: Rc<Node>,
    operator: Rc<RefCell<Client>>,
    days_held: usize,
}

impl Venue {
    pub async fn open() -> Self {
        let node = Node::for_a_long_run().await;
        Self { operator: Rc::new(node.operator().await.into()), node: Rc::new(node), days_held: 0 }
    }

    /// Moves the clock on to the next morning, and gives the slug of a new competition.
    pub async fn next_competition(&mut self) -> String {
        if self.days_held == DAYS_AT_A_NODE {
            *self = Self::open().await;
        }
        let (now, day) = (self.node.clock.now(), TimeDelta::days(1));
        self.node.clock.advance(now.duration_trunc(day).unwrap() + day + TimeDelta::hours(9) - now);

        self.days_held += 1;

        let slug = unique("day");
        let competition = json!({ "slug": slug, "fullName": "Random Day", "timeZone": "UTC" });
        self.operator().await.post("operator/competitions", competition).await.ok();
        slug
    }

    /// With a session that is new enough for wherever the clock now stands.
    pub async fn operator(&self) -> Client {
        let operator = self.operator.borrow().clone();
        self.operator.replace(operator.after(&operator.post("session/refresh", json!({})).await));
        self.operator.borrow().clone()
    }

    /// A script with an admin's token. Only a command can make a competition's first token, and starting one would take as
    /// long as a dozen steps.
    pub async fn admin_of(&self, slug: &str) -> Client {
        let secret = format!("fc_{}", Uuid::new_v4().simple());
        let insert = "insert into api_tokens (competition_id, id, name, role, secret_hash, created_at)
                  select id, gen_random_uuid(), slug, 'admin', sha256($2), now() from competitions where slug = $1";
        sqlx::query(insert).bind(slug).bind(secret.as_bytes()).execute(&mut self.node.as_owner().await).await.unwrap();
        self.node.visitor(&format!("{slug}.localhost")).bearing(&secret)
    }
}
