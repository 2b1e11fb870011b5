//! A competition on a laptop, behind a network that is cut.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::support::client::Client;
use crate::support::competition::{Competition, Judge, Round};
use crate::support::dancers::{details, form, tba};
use crate::support::json::{Value, json};
use crate::support::moving::{download, published};
use crate::support::node::Node;
use crate::support::process::{Output, Server, Settings, floorcraft};
use crate::support::{each, eventually, items, text};

/// The venue's way out. It carries so many bytes of each connection's upload, and then drops it.
struct Uplink {
    port: u16,
    carries: Arc<AtomicU64>,
}

impl Uplink {
    async fn to(host: SocketAddr) -> Self {
        let (listener, carries) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::new(AtomicU64::new(u64::MAX)));
        let uplink = Self { port: listener.local_addr().unwrap().port(), carries: carries.clone() };
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let bytes = carries.load(Ordering::SeqCst);
                tokio::spawn(async move {
                    let mut far = TcpStream::connect(host).await.unwrap();
                    let ((from_near, mut to_near), (mut from_far, mut to_far)) = (near.split(), far.split());
                    let mut carried = from_near.take(bytes);
                    tokio::select! {
                        _ = tokio::io::copy(&mut carried, &mut to_far) => {}
                        _ = tokio::io::copy(&mut from_far, &mut to_near) => {}
                    }
                    let _ = to_far.shutdown().await;
                });
            }
        });
        uplink
    }

    fn carry(&self, bytes: u64) {
        self.carries.store(bytes, Ordering::SeqCst);
    }
}

struct Loan {
    host: Node,
    cup: Competition,
    last: Round,
    uplink: Uplink,
    laptop: Settings,
    _folder: TempDir,
}

impl Loan {
    async fn begin() -> Self {
        let (host, folder) = (Node::start().await, TempDir::new().unwrap());
        let (cup, uplink) = (host.competition().await, Uplink::to(host.address).await);
        let last = cup.event("Gold Jive", 2).await.remove(0);
        cup.show_results().await;
        let laptop = vec![("FLOORCRAFT_DATA_DIR", folder.path().display().to_string())];
        let loan = Self { host, cup, last, uplink, laptop, _folder: folder };
        assert!(loan.lend("fc_wrong").await.failed().contains("does not take this token"));
        assert!(loan.lend(loan.token()).await.ok().contains("/invitation#"));
        loan
    }

    fn token(&self) -> &str {
        &self.cup.admin.headers["authorization"]["Bearer ".len()..]
    }

    async fn lend(&self, token: &str) -> Output {
        self.on_laptop(&["lend", &format!("http://{}:{}", self.cup.public.host, self.uplink.port), token]).await
    }

    async fn on_laptop(&self, args: &[&str]) -> Output {
        floorcraft(&self.laptop, args, "").await
    }

    /// The laptop's server, and its admin.
    async fn serve(&self) -> (Server, Client) {
        let server = Server::start(&self.laptop, &["--competition", &self.cup.slug]);
        let admin =
            Client::new(server.address, "localhost").bearing(&self.on_laptop(&["token", &self.cup.slug]).await.ok());
        (server, admin)
    }

    async fn is_lent(&self) -> bool {
        self.cup.public.get("competition?atLeast=999999").await.ok().get("lent").is_some()
    }
}

async fn borrowing(admin: &Client) -> Value {
    admin.get("borrowing").await.ok()["borrowing"].clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_round_is_danced_through_a_cut_and_the_host_follows_and_gets_it_all_back() {
    let loan = Loan::begin().await;
    let (cup, event) = (&loan.cup, loan.cup.schedule().await["events"][0]["id"].clone());
    cup.public.post("registrations", form(details("Ada Quist"), "lead", tba(), &[event])).await.refused(409, "lent");
    loan.last.act("start").await.refused(409, "lent");
    cup.admin.post("loan", json!({ "id": uuid::Uuid::new_v4() })).await.refused(409, "lent");
    for (command, state) in [("suspend", "suspended"), ("restore", "lent to a laptop")] {
        loan.host.command(&["competition", command, &cup.slug]).await.ok();
        let listed = loan.host.command(&["competition", "list"]).await.ok();
        assert!(listed.lines().any(|line| line.contains(&cup.slug) && line.contains(state)), "{listed}");
    }
    eventually("the site is back", async || cup.public.get("competition").await.status == 200).await;

    let (server, admin) = loan.serve().await;
    let (venue, mut judges) = (Client::new(server.address, "localhost"), Vec::new());
    for official in items(&admin.get("officials").await.ok()) {
        judges.push(Judge::open(&venue, official).await);
    }
    let last = loan.last.seen_by(&admin);
    last.act("start").await.ok();
    eventually("the host shows it running", async || cup.shown(&loan.last).await["state"] == "running").await;
    judges[0].mark(&last, &[102, 101]).await.ok();

    // The network goes in mid-round, and each upload breaks off after its headers.
    loan.uplink.carry(2_000);
    for judge in &judges[1..] {
        judge.mark(&last, &[102, 101]).await.ok();
    }
    last.act("post").await.ok();
    last.act("release").await.ok();
    admin.post("borrowing/return", json!({})).await.refused(409, "host_unreachable");
    assert!(text(&borrowing(&admin).await["trouble"]).contains("cannot be reached"));
    assert_eq!(cup.public.get("results").await.ok()["events"], json!([]));

    loan.uplink.carry(u64::MAX);
    eventually("the host shows the result", async || published(&cup.public).await == published(&venue).await).await;
    admin.patch("competition", json!({ "location": "The gymnasium" })).await.ok();
    admin.post("borrowing/return", json!({})).await.ok();
    assert_eq!((loan.is_lent().await, &borrowing(&admin).await["state"]), (false, &json!("returned")));
    admin.patch("competition", json!({ "location": "Too late" })).await.refused(409, "archived");
    assert_eq!(cup.admin.patch("competition", json!({ "fullName": "Home" })).await.ok()["location"], "The gymnasium");
    assert_eq!(items(&loan.last.sheet().await["cards"]).len(), 3);
    let log = each(&cup.admin.get("audit").await.ok()["entries"], "action");
    assert_eq!(items(&log).iter().filter(|action| *action == "round.posted").count(), 1);

    loan.lend(loan.token()).await.ok();
    loan.on_laptop(&["give-back", &cup.slug]).await.ok();
    assert_eq!((loan.is_lent().await, &cup.public.get("competition").await.ok()["fullName"]), (false, &json!("Home")));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_laptop_that_reappears_after_being_given_up_is_refused_and_keeps_its_data() {
    let loan = Loan::begin().await;
    let (cup, (_server, admin)) = (&loan.cup, loan.serve().await);
    admin.patch("competition", json!({ "location": "Sent" })).await.ok();
    let older = download(&admin).await;
    loan.lend(loan.token()).await.ok();
    loan.uplink.carry(0);
    admin.patch("competition", json!({ "location": "Never sent" })).await.ok();

    cup.admin.delete("loan").await.ok();
    assert_eq!(cup.admin.patch("competition", json!({ "fullName": "Taken back" })).await.ok()["location"], "Sent");
    loan.uplink.carry(u64::MAX);
    assert!(loan.on_laptop(&["give-back", &cup.slug]).await.failed().contains("taken the competition back"));
    assert!(loan.lend(loan.token()).await.failed().contains("would be lost"));
    assert_eq!(borrowing(&admin).await["state"], "refused");
    assert_eq!(admin.patch("competition", json!({ "fullName": "Mine" })).await.ok()["location"], "Never sent");
    assert_eq!((loan.is_lent().await, &cup.public.get("competition").await.ok()["location"]), (false, &json!("Sent")));

    // An update that arrives after a later one changes nothing.
    let id = uuid::Uuid::new_v4();
    cup.admin.post("loan", json!({ "id": id })).await.ok();
    for (sequence, archive) in [(2, download(&admin).await), (1, older)] {
        cup.admin.put_file(&format!("loan/archive?loan={id}&sequence={sequence}&last=false"), archive).await.ok();
    }
    assert_eq!(cup.public.get("competition").await.ok()["location"], "Never sent");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restored_copy_of_the_laptop_takes_nothing_from_the_host_and_is_never_told_that_it_gave_back() {
    let (loan, scratch) = (Loan::begin().await, TempDir::new().unwrap());
    let (cup, (_server, admin)) = (&loan.cup, loan.serve().await);
    let backup = scratch.path().join("noon.zip").display().to_string();
    let spare = vec![("FLOORCRAFT_DATA_DIR", scratch.path().join("spare").display().to_string())];
    let give_back_spare = async || floorcraft(&spare, &["give-back", &cup.slug], "").await.failed();
    admin.patch("competition", json!({ "location": "At noon" })).await.ok();
    let school = admin.post("schools", json!({ "name": "Larkspur" })).await.ok()["id"].clone();
    admin.post("captains", json!({ "schoolId": school, "email": "cap@example.test" })).await.refused(409, "borrowed");
    loan.on_laptop(&["backup", &backup]).await.ok();
    floorcraft(&spare, &["restore", &backup], "").await.ok();

    // The loan outlasts a restore of the competition alone.
    loan.on_laptop(&["restore", &backup, "--competition", &cup.slug]).await.ok();
    admin.patch("competition", json!({ "location": "At night" })).await.ok();
    loan.lend(loan.token()).await.ok();
    assert!(give_back_spare().await.contains("changes that this copy lacks"));
    for _ in 0..2 {
        loan.on_laptop(&["give-back", &cup.slug]).await.ok();
    }
    assert!(give_back_spare().await.contains("given back already"));
    assert_eq!(cup.admin.patch("competition", json!({ "fullName": "Home" })).await.ok()["location"], "At night");
}

#[tokio::test(flavor = "multi_thread")]
async fn whichever_copy_is_later_after_a_loan_replaces_the_other_and_the_earlier_never_does() {
    let (loan, scratch) = (Loan::begin().await, TempDir::new().unwrap());
    let (cup, (_server, admin)) = (&loan.cup, loan.serve().await);
    let file = scratch.path().join("cup.zip").display().to_string();
    let replace = async |archive: &[u8], more: &[&str]| {
        std::fs::write(&file, archive).unwrap();
        loan.host.command(&[&["import", &file, "--as", &cup.slug, "--replace"], more].concat()).await.ok();
    };
    admin.patch("competition", json!({ "location": "Sent" })).await.ok();
    loan.lend(loan.token()).await.ok();
    cup.admin.delete("loan").await.ok();
    admin.patch("competition", json!({ "location": "Never sent" })).await.ok();
    replace(&download(&admin).await, &[]).await;
    assert_eq!(cup.public.get("competition?atLeast=999999").await.ok()["location"], "Never sent");

    // The site goes back in time after a second loan, which leaves its laptop with the only copy of the day.
    let before = download(&cup.admin).await;
    let second = vec![("FLOORCRAFT_DATA_DIR", scratch.path().join("second").display().to_string())];
    let address = format!("http://{}:{}", cup.public.host, loan.uplink.port);
    cup.admin.patch("competition", json!({ "location": "The day" })).await.ok();
    floorcraft(&second, &["lend", &address, loan.token()], "").await.ok();
    floorcraft(&second, &["give-back", &cup.slug], "").await.ok();
    replace(&before, &["--force"]).await;
    assert!(floorcraft(&second, &["lend", &address, loan.token()], "").await.failed().contains("would be lost"));
    assert!(!loan.is_lent().await);
}
