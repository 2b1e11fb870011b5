//! Phones, which keep trying one node after the other as the web app does.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::Method;
use tokio::task::JoinHandle;
use uuid::Uuid;

use crate::support::client::Client;
use crate::support::competition::Judge;
use crate::support::eventually;
use crate::support::json::{Value, json};

/// Sends until a node has answered. Any failure on the way must be a 503.
async fn insist(client: &Client, nodes: &[Client], path: &str, body: &Value) -> Value {
    for node in nodes.iter().cycle() {
        let request = client.at(node).request(Method::POST, path).json(body).timeout(Duration::from_secs(8));
        if let Ok(response) = request.send().await
            && let (status, Ok(answer)) = (response.status(), response.json::<Value>().await)
            && status != 503
        {
            assert!(status.is_success(), "{path} answered {status} {answer}");
            return answer;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    unreachable!()
}

/// The cards that were acknowledged, in the order sent.
pub type Receipts = Arc<Mutex<Vec<Value>>>;

/// Amends the card again and again, each time the other way round, until told to stop.
pub async fn keep_judging(
    judge: Judge,
    nodes: Vec<Client>,
    mut card: Value,
    receipts: Receipts,
    stop: tokio_util::sync::CancellationToken,
) {
    while !stop.is_cancelled() {
        (card["id"], card["sequence"]) = (json!(Uuid::new_v4()), json!(card["sequence"].as_i64().unwrap() + 1));
        card["marks"].as_array_mut().unwrap().reverse();
        let receipt = insist(&judge.phone, &nodes, &judge.path("cards"), &card).await;
        assert_eq!((&receipt["id"], &receipt["standing"]), (&card["id"], &json!("counted")));
        receipts.lock().push(receipt);
        // The pace of a thumb, so that the phones leave the machine to the nodes.
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
}

#[derive(Default)]
pub struct Seen {
    /// Where the screen last had to load everything afresh.
    pub from: i64,
    pub revisions: Vec<i64>,
    pub reloads: usize,
}

/// A screen that follows one stream.
pub struct Screen {
    pub seen: Arc<Mutex<Seen>>,
    task: JoinHandle<()>,
}

impl Screen {
    pub async fn open(client: Client, nodes: Vec<Client>) -> Self {
        let seen = Arc::new(Mutex::new(Seen::default()));
        let screen = Self { seen: seen.clone(), task: tokio::spawn(follow(client, nodes, seen)) };
        eventually("the screen connects", async || screen.seen.lock().from > 0).await;
        screen.seen.lock().reloads = 0;
        screen
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn follow(client: Client, nodes: Vec<Client>, seen: Arc<Mutex<Seen>>) {
    let mut since = String::new();
    for node in nodes.iter().cycle() {
        if let Some(mut stream) = client.at(node).try_stream(&format!("live?since={since}")).await {
            if stream.hello["resumed"] == false {
                let mut seen = seen.lock();
                // Not the hello's revision. A staff stream starts from where its access was checked, which may be earlier.
                let from = stream.last_id.rsplit_once('.').unwrap().1.parse().unwrap();
                *seen = Seen { from, revisions: Vec::new(), reloads: seen.reloads + 1 };
            }
            while let Some(update) = stream.event("change").await {
                seen.lock().revisions.push(update["revision"].as_i64().unwrap());
            }
            since = stream.last_id;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}
