//! A release's database and archive give the answers that the release gave.

use chrono::{DateTime, Utc};
use floorcraft::node::Clock;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::Release;
use crate::support::client::Client;
use crate::support::json::{Value, json};
use crate::support::moving::{Unpacked, done, import};
use crate::support::node::Node;
use crate::support::postgres::Postgres;
use crate::support::{each, items, text};

const HOST: &str = "larkspur.localhost";
/// Too short for a new password, and still good for signing in.
const PASSWORD: &str = "feather step";

/// An archive gives nobody access, and holds no accounts.
const NOT_IN_AN_ARCHIVE: [&str; 2] = ["admin staff", "dancer record"];

/// The release listed events that were over as coming up.
const MENDED: &str = "dancer record.upcoming[0].entries";

/// Where `now` has lost or changed something of `then`. It may have more fields.
fn losses(at: &str, then: &Value, now: &Value) -> Vec<String> {
    match (then, now) {
        _ if at == MENDED => {
            losses("what is coming up", &json!(["Silver Samba", "Gold Latin Cha Cha/Rumba"]), &each(now, "event"))
        }
        (Value::Object(fields), Value::Object(_)) => {
            // It counts the changes to a competition, of which an import is one.
            let kept = fields.iter().filter(|(name, _)| *name != "revision");
            kept.flat_map(|(name, then)| match now.get(name) {
                Some(now) => losses(&format!("{at}.{name}"), then, now),
                None => vec![format!("{at}.{name} is gone")],
            })
            .collect()
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            let mut then = then.clone();
            if at.ends_with(".placings") {
                // The release listed tied couples in no order.
                then.chunk_by_mut(|a, b| a["place"] == b["place"])
                    .for_each(|tie| tie.sort_by_key(|row| row["number"].as_u64()));
            }
            (0..then.len()).flat_map(|nth| losses(&format!("{at}[{nth}]"), &then[nth], &now[nth])).collect()
        }
        (Value::Number(_), Value::Number(_)) if then.as_f64() == now.as_f64() => Vec::new(),
        _ if then == now => Vec::new(),
        _ => vec![format!("{at} was {then} and is {now}")],
    }
}

impl Release {
    /// A node on a database of its own, which first runs `sql`, with the clock where the release's stood.
    async fn node(&self, sql: String) -> Node {
        let postgres = Postgres::shared().await;
        let (owner, serving) = postgres.empty_database().await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut PgConnection::connect(&owner).await.unwrap()).await.unwrap();
        let node = Node::migrating(&owner, &serving).await;
        let recorded: DateTime<Utc> = text(&self.json("recorded.json")["at"]).parse().unwrap();
        node.clock.advance(recorded - node.clock.now());
        node
    }

    async fn upgraded(&self) -> Node {
        self.node(self.text("database.sql.gz")).await
    }

    fn admin(&self, node: &Node) -> Client {
        node.visitor(HOST).bearing(text(&self.json("recorded.json")["token"]))
    }

    async fn assert_same_answers(&self, askers: &[(&str, &Client)], except: &[&str]) {
        let mut lost = Vec::new();
        for (question, then) in self.json("answers.json").as_object().unwrap() {
            if !except.contains(&question.as_str()) {
                let (who, path) = question.split_once(' ').unwrap();
                let (_, client) = askers.iter().find(|(name, _)| *name == who).unwrap();
                lost.extend(losses(question, then, &client.get(path).await.ok()));
            }
        }
        assert!(lost.is_empty(), "since {}:\n{}", self.version(), lost.join("\n"));
    }

    /// The record on the judge's phone whose key has this part.
    fn on_the_phone(&self, part: &str) -> Value {
        let phone = self.json("phone.json");
        let (_, record) = phone.as_object().unwrap().iter().find(|(key, _)| key.contains(part)).unwrap();
        serde_json::from_str(text(record)).unwrap()
    }
}

async fn sign_in(node: &Node, email: &str) -> Client {
    let visitor = node.visitor(HOST);
    let reply = visitor.post("session", json!({ "email": email, "password": PASSWORD })).await;
    assert_eq!(reply.status, 200, "{}", reply.body);
    visitor.after(&reply)
}

async fn assert_is_open(visitor: &Client) {
    assert!(visitor.get("competition").await.ok()["opening"].is_null());
    assert_eq!(each(&visitor.get("directory").await.ok()["competitions"], "slug"), json!(["larkspur"]));
}

#[tokio::test]
async fn a_released_database_is_migrated_and_gives_the_same_answers() {
    for release in Release::all() {
        let node = release.upgraded().await;
        let (visitor, dancer) = (node.visitor(HOST), sign_in(&node, "ivo@example.test").await);
        let askers = [("visitor", &visitor), ("admin", &release.admin(&node)), ("dancer", &dancer)];
        release.assert_same_answers(&askers, &[]).await;
        assert_is_open(&visitor).await;
    }
}

#[tokio::test]
async fn what_the_first_release_stored_in_other_columns_or_under_wider_limits_still_opens() {
    let release = Release::all().into_iter().find(|release| release.version() == "0.1.0").unwrap();
    let organizers = json!([{ "name": "x".repeat(200), "role": "Chair\nand host" }]);
    let changes = format!(
        "update public.profiles set organizers = '{organizers}',
             owner_id = (select id from public.accounts where email = 'scrutineer@example.test');
         update public.events set rounds_chosen = position = 1;
         update public.rounds set chosen_heats = 22222, recall_size = 33333 where recall_size is not null;"
    );
    let node = release.node(release.text("database.sql.gz") + &changes).await;
    let admin = release.admin(&node);

    let mended = json!([{ "name": "x".repeat(120), "role": "Chair and host" }]);
    assert_eq!(admin.get("programme").await.ok()["organizers"], mended);
    let owner = admin.get("staff").await.ok()["members"][0].clone();
    assert_eq!((&owner["email"], &owner["owner"]), (&json!("scrutineer@example.test"), &json!(true)));
    let stored = sqlx::query_as::<_, (i32, i32, Vec<i32>)>(
        "select max(chosen_heats), max(recall_size),
                array(select position from events where id in (select event_id from chosen_rounds))
         from rounds",
    );
    assert_eq!(stored.fetch_one(&mut node.as_owner().await).await.unwrap(), (1_000, 10_000, vec![1]));
}

#[tokio::test]
async fn mail_that_was_queued_before_the_upgrade_is_sent() {
    let release = Release::all().into_iter().find(|release| release.version() == "0.1.0").unwrap();
    let at = text(&release.json("recorded.json")["at"]).to_owned();
    let queued = format!(
        r#"set search_path = public;
           create temporary table given as select id as competition, gen_random_uuid() as id, '{at}'::timestamptz as at,
               '{at}'::timestamptz + interval '1 hour' as until from competitions where slug = 'larkspur';
           insert into tickets select id, null, '{{"kind":"link","mode":"signIn","email":"ticket@example.test","next":null}}', at, until from given;
           insert into mail_links select competition, id, 'link@example.test', null, until from given;
           insert into invitations (competition_id, id, email, role, makes_owner, delivery, expires_at)
               select competition, id, 'invited@example.test', 'mc', false, 'queued', until from given union all
               select competition, competition, 'typo@example.test', 'mc', false, 'failed', until from given;
           insert into invoice_addresses (competition_id, payer_id, email)
               select competition, (select id from schools limit 1), 'payer@example.test' from given
               on conflict (competition_id, payer_id) do update set email = excluded.email;
           insert into jobs (id, task, run_at, due_at)
           select gen_random_uuid(), task || jsonb_build_object('competition', competition), at, at from given, unnest(array[
               '{{"kind":"send","letter":{{"to":"plain@example.test","subject":"Hello","text":"Hi"}}}}',
               jsonb_build_object('kind', 'sendTicket', 'ticket', id),
               jsonb_build_object('kind', 'invite', 'invitation', id),
               jsonb_build_object('kind', 'sendLink', 'link', id, 'subject', 'Your entries', 'text', 'See:'),
               jsonb_build_object('kind', 'sendInvoice', 'payer', (select id from schools limit 1), 'to', 'payer@example.test', 'name', 'MIT'),
               '{{"kind":"claimWaits"}}'
           ]) as task"#
    );
    let node = release.node(release.text("database.sql.gz") + &queued).await;
    node.start_work();
    let (letters, visitor) = (node.mail().await, node.visitor(HOST));
    let to = |name: &str| letters.iter().find(|letter| letter.to == format!("{name}@example.test")).unwrap();

    assert_eq!((to("plain").subject.as_str(), to("plain").text.trim()), ("Hello", "Hi"));
    visitor.post("account-link", json!({ "token": to("ticket").account_token() })).await.ok();
    visitor.post("invitation", json!({ "token": to("invited").invitation_token() })).await.ok();
    visitor.post("link", json!({ "token": to("link").link_token() })).await.ok();
    assert!(to("payer").subject.starts_with("Invoice for MIT · ") && to("payer").text.contains("/invoice/"));
    assert!(letters.iter().any(|letter| letter.subject.starts_with("A claim is waiting · ")), "{letters:?}");
    let unsent = release.admin(&node).get("letters?unsent=true").await.ok();
    assert_eq!(each(&unsent["letters"], "to"), json!(["typo@example.test"]));
}

#[tokio::test]
async fn a_released_archive_is_imported_and_gives_the_same_answers() {
    for release in Release::all() {
        let node = release.node(String::new()).await;
        done(import(&node.operator().await, "slug=larkspur", release.bytes("archive.zip")).await);
        let visitor = node.visitor(HOST);
        let admin = visitor.bearing(&node.command(&["token", "larkspur"]).await.ok());
        release.assert_same_answers(&[("visitor", &visitor), ("admin", &admin)], &NOT_IN_AN_ARCHIVE).await;
        assert_is_open(&visitor).await;
    }
}

#[tokio::test]
async fn a_round_that_was_running_at_the_upgrade_takes_the_phones_cards_and_is_posted() {
    for release in Release::all() {
        let node = release.upgraded().await;
        let (kept, draft) = (release.on_the_phone(".card."), release.on_the_phone(".draft."));
        let (card, judge) = (&kept["card"], format!("judges/{}", text(&release.on_the_phone(".device.judge")["id"])));
        let link = json!({ "key": kept["key"], "deviceId": card["deviceId"] });
        let phone = node.visitor(HOST).after(&node.visitor(HOST).post(&format!("{judge}/session"), link).await);

        let mut next = card.clone();
        next["id"] = json!(uuid::Uuid::new_v4());
        next["danceId"] = draft["danceId"].clone();
        for card in [card, &next] {
            assert_eq!(phone.post(&format!("{judge}/cards"), card.clone()).await.ok()["standing"], "counted");
        }

        let scrutineer = sign_in(&node, "scrutineer@example.test").await;
        let posted =
            scrutineer.post(&format!("rounds/{}/post", text(&card["roundId"])), json!({ "cut": 7 })).await.ok();
        let rows = items(&posted["recall"]["rows"]).iter().filter(|row| row["recalled"] == true).cloned();
        assert_eq!(each(&rows.collect(), "number"), json!([101, 103, 105, 102, 104, 107, 109]));
    }
}

#[test]
fn an_answer_may_gain_fields_but_not_lose_or_change_any() {
    let then = json!({ "balance": 1250, "lines": [{ "note": null }] });
    assert_eq!(losses("", &then, &json!({ "balance": 1250, "lines": [{ "note": null, "by": "Al" }] })), [""; 0]);
    assert_eq!(
        losses("", &then, &json!({ "balance": 1251, "lines": [{}] })),
        [".balance was 1250 and is 1251", ".lines[0].note is gone"]
    );
    assert_eq!(losses("", &then, &json!({ "balance": 1250, "lines": [] })).len(), 1);
}

/// Ivo has removed his name under the first release, and every note has it. Gives the admin, once the jobs are done.
async fn after_ivos_removal(and_then: &str) -> (Node, Client) {
    let release = Release::all().into_iter().find(|release| release.version() == "0.1.0").unwrap();
    let removal = "set search_path = public;
                   update ledger set note = 'Paid by Ivo Brandt';
                   update people set first_name = 'Anonymous', last_name = 'Dancer', email = null
                   where email = 'ivo@example.test';";
    let node = release.node(release.text("database.sql.gz") + removal + and_then).await;
    // The migration's job is due by the database's clock.
    node.clock.advance(Clock::default().now() - node.clock.now());
    node.start_work();
    node.finish_jobs().await;
    let admin = release.admin(&node);
    (node, admin)
}

#[tokio::test]
async fn a_name_that_the_first_release_removed_leaves_the_notes_and_cannot_come_back() {
    let (_node, admin) = after_ivos_removal("").await;
    let invoices = admin.get("invoices").await.ok().to_string();
    assert!(invoices.contains("Paid by Anonymous Dancer") && !invoices.contains("Brandt"));
    let again = json!({ "firstName": "Ivo", "lastName": "Brandt", "email": "ivo@example.test" });
    admin.post("people", again).await.refused(409, "name_removed");
}

#[tokio::test]
async fn the_upgrade_does_not_remove_a_name_that_is_still_on_the_list() {
    let namesake = "update people set first_name = 'Ivo', last_name = 'Brandt'
                    where id = (select id from people where first_name <> 'Anonymous' order by id limit 1);";
    let (_node, admin) = after_ivos_removal(namesake).await;
    assert!(admin.get("invoices").await.ok().to_string().contains("Paid by Ivo Brandt"));
}

#[tokio::test]
async fn a_dancer_who_is_anonymous_in_the_first_releases_archive_cannot_be_renamed() {
    let release = Release::all().into_iter().find(|release| release.version() == "0.1.0").unwrap();
    let node = release.node(String::new()).await;
    let archive = Unpacked::of(&release.bytes("archive.zip"))
        .with_value("people", "first_name", json!("Anonymous"))
        .with_value("people", "last_name", json!("Dancer"));
    done(import(&node.operator().await, "slug=larkspur", archive.zipped("")).await);
    let admin = node.visitor(HOST).bearing(&node.command(&["token", "larkspur"]).await.ok());
    let people = admin.get("people").await.ok();
    let anonymous = items(&people).iter().find(|person| person["firstName"] == "Anonymous").unwrap();
    let rename = json!({ "firstName": "Ivo", "reason": "Asked" });
    admin.patch(&format!("people/{}", text(&anonymous["id"])), rename).await.refused(409, "name_removed");
}
