//! Walks the OpenAPI document, so that an operation added later is tried without anyone asking.

use std::collections::BTreeMap;

use reqwest::Method;

use crate::photos::png;
use crate::support::client::{Client, Reply};
use crate::support::competition::{Competition, PASSWORD};
use crate::support::dancers::{details, form, tba};
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{items, text};

const ROLES: [&str; 5] = ["admin", "scrutineer", "chairman", "deckCaptain", "mc"];

/// Any other operation must declare who may use it. Adding one here is a decision to make it public.
const OPEN_TO_ALL: &[&str] = &[
    "accept_invitation",
    "authorize_handover",
    "finish_handover",
    "follow_live",
    "forget_identity",
    "get_calendar",
    "get_catalogue",
    "get_competition",
    "get_competitors",
    "get_couples",
    "get_dancer",
    "get_directory",
    "get_event_results",
    "get_me",
    "get_photo",
    "get_programme",
    "get_registration",
    "get_results",
    "get_schedule",
    "get_screens",
    "get_session",
    "get_sign_in_options",
    "get_site",
    "get_standings",
    "get_terms",
    "get_times",
    "give_second_factor",
    "hold_card",
    "open_invoice",
    "open_judge_session",
    "preview_account_link",
    "preview_invitation",
    "preview_link",
    "quote_registration",
    "redeem_judge_code",
    "refresh_session",
    "register",
    "request_account_link",
    "request_competition",
    "request_link",
    "return_from_provider",
    "sign_in",
    "sign_out",
    "start_handover",
    "start_with_provider",
    "use_account_link",
    "use_link",
];

/// One of each thing in a competition, by the name that a path or a field gives its id.
type Ids = BTreeMap<&'static str, Value>;

async fn furnish(cup: &Competition, event: &str) -> Ids {
    let done = &cup.event(&format!("Gold Jive {event}"), 1).await[0];
    cup.dance(done, [&[101]; 3]).await;
    done.act("post").await.ok();
    done.act("release").await.ok();

    let round = &cup.event("Gold Samba", 2).await[0];
    let card = cup.judges[0].mark(round, &[101, 102]).await.ok();
    let ruled = round.rule(json!({ "kind": "noShow", "entryId": card["marks"][1] })).await.ok();
    let person = cup.admin.post("people", json!({ "firstName": "Al", "lastName": "Roy" })).await.ok()["id"].clone();
    let token = cup.admin.post("tokens", json!({ "name": "Spare", "role": "mc" })).await.ok();
    let member = cup.sign_in(&cup.hire("mc").await).await.get("session").await.ok();
    let invitation = cup.admin.post("invitations", json!({ "email": "guest@example.test", "role": "mc" })).await.ok();
    let schools = cup.admin.get("schools").await.ok();
    let official = cup.admin.put_file(&format!("officials/{}/photo", cup.judges[1].id), png(4, 4)).await.ok();
    let open = cup.admin.post("events", json!({ "name": "Silver Paso Doble" })).await.ok()["id"].clone();
    let looking = async |name, role| {
        let file =
            cup.admin.post("enrolments", form(details(name), role, tba(), std::slice::from_ref(&open))).await.ok();
        file["person"]["id"].clone()
    };
    let (asker, asked) = (looking("Ada Quist", "lead").await, looking("Bo Sun", "follow").await);
    let request = cup
        .admin
        .post(&format!("people/{}/requests", text(&asker)), json!({ "toPersonId": asked, "eventIds": [open] }))
        .await
        .ok();
    cup.public.post("registrations", form(details(&format!("{} Lin", cup.slug)), "lead", tba(), &[open])).await.ok();
    let line = json!(uuid::Uuid::new_v4());
    cup.admin.post("ledger", json!({ "id": line, "kind": "payment", "amount": 1, "personId": asker })).await.ok();
    BTreeMap::from([
        ("intoPersonId", asked.clone()),
        ("letterId", cup.admin.get("letters?kind=registration").await.ok()["letters"][0]["id"].clone()),
        ("lineId", line),
        ("rulingId", ruled["rulings"][0]["id"].clone()),
        ("screenId", cup.public.get("screens").await.ok()["screens"][0]["id"].clone()),
        ("itemId", json!(round.id)),
        ("floorId", cup.schedule().await["floors"][0]["id"].clone()),
        ("version", cup.admin.get("plan").await.ok()["version"].clone()),
        ("otherPersonId", asked.clone()),
        ("partnerRequestId", request["requests"][0]["id"].clone()),
        ("payerId", asker),
        ("payerSchoolId", schools[0]["id"].clone()),
        ("registrationId", cup.admin.get("registrations").await.ok()[0]["id"].clone()),
        ("toPersonId", asked),
        ("accountId", member["account"]["id"].clone()),
        ("intoSchoolId", schools[1]["id"].clone()),
        ("invitationId", invitation["id"].clone()),
        ("pageKey", json!("rules")),
        ("photoId", json!(text(&official["photoUrl"]).rsplit('/').next())),
        ("requestId", json!(uuid::Uuid::nil())),
        ("resultId", json!(uuid::Uuid::nil())),
        ("sessionId", json!(uuid::Uuid::nil())),
        ("provider", json!("google")),
        ("schoolId", schools[0]["id"].clone()),
        ("cardId", card["id"].clone()),
        ("entryId", card["marks"][0].clone()),
        ("eventId", json!(round.event)),
        ("eventKey", json!(format!("gold-jive-{event}"))),
        ("judgeId", json!(cup.judges[0].id)),
        ("leadId", person.clone()),
        ("officialId", json!(cup.judges[1].id)),
        ("personId", person),
        ("roundId", json!(round.id)),
        ("postedRoundId", json!(done.id)),
        ("tokenId", token["token"]["id"].clone()),
    ])
}

struct Operation<'a> {
    document: &'a Value,
    method: Method,
    path: &'a str,
    spec: &'a Value,
}

fn operations(document: &Value) -> Vec<Operation<'_>> {
    let paths = document["paths"].as_object().unwrap().iter();
    let operations = paths.flat_map(|(path, item)| {
        let methods = item.as_object().unwrap().iter();
        methods.map(move |(method, spec)| Operation {
            document,
            method: method.to_uppercase().parse().unwrap(),
            path,
            spec,
        })
    });
    operations.collect()
}

impl Operation<'_> {
    fn name(&self) -> &str {
        text(&self.spec["operationId"])
    }

    /// The scheme that guards it, and the roles that may pass.
    fn guard(&self) -> Option<(&str, &Vec<Value>)> {
        self.spec.get("security")?[0].as_object()?.iter().next().map(|(scheme, roles)| (scheme.as_str(), items(roles)))
    }

    fn url(&self, ids: &Ids) -> String {
        let path = self.path.replace("{slug}", "nowhere").replace("{roundId}/correction", "{postedRoundId}/correction");
        let url = ids
            .iter()
            .fold(path, |url, (name, id)| url.replace(&format!("{{{name}}}"), id.as_str().unwrap_or_default()));
        assert!(!url.contains('{'), "`furnish` has nothing for {url}");
        url
    }

    fn body(&self, ids: &Ids) -> Value {
        let content = self.spec.get("requestBody").and_then(|body| body["content"].get("application/json"));
        let mut body = content.map_or(json!({}), |content| self.example("", &content["schema"], ids));
        // That version is the schedule's, and a stale one is refused before any id is looked at.
        if self.path.contains("/correction") {
            body["version"] = Value::Null;
        }
        body
    }

    /// The least that satisfies a schema, with ids wherever it takes them.
    fn example(&self, field: &str, schema: &Value, ids: &Ids) -> Value {
        if let Some(id) = ids.get(field) {
            return id.clone();
        }
        if let Some(reference) = schema.get("$ref") {
            let name = text(reference).trim_start_matches("#/components/schemas/");
            return self.example(field, &self.document["components"]["schemas"][name], ids);
        }
        if let Some(variants) = schema.get("oneOf") {
            return self.example(field, &variants[0], ids);
        }
        if let Some(parts) = schema.get("allOf").map(items) {
            return parts.iter().flat_map(|part| self.example("", part, ids).as_object().unwrap().clone()).collect();
        }
        match schema.get("type").and_then(Value::as_str) {
            _ if schema.get("enum").is_some() => schema["enum"][0].clone(),
            _ if schema.get("format") == Some(&json!("uuid")) => json!(uuid::Uuid::nil()),
            Some("string") if field.ends_with("mail") => json!("someone@example.test"),
            Some("string") => json!("Silver Bolero"),
            Some("integer" | "number") => json!(1),
            Some("boolean") => json!(false),
            Some("array") => json!([self.example(field.trim_end_matches('s'), &schema["items"], ids)]),
            _ => {
                let is_required =
                    |name: &str| schema.get("required").is_some_and(|names| items(names).contains(&json!(name)));
                let fields = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
                let wanted = fields.filter(|(name, _)| is_required(name) || ids.contains_key(name.as_str()));
                wanted.map(|(name, schema)| (name.clone(), self.example(name, schema, ids))).collect()
            }
        }
    }

    async fn call(&self, client: &Client, ids: &Ids) -> Reply {
        let request = client.request(self.method.clone(), &self.url(ids));
        Client::send(if self.method == Method::GET { request } else { request.json(&self.body(ids)) }).await
    }
}

async fn revision(cup: &Competition) -> Value {
    cup.admin.get("desk").await.ok()["revision"].clone()
}

#[tokio::test]
async fn every_operation_refuses_all_but_those_it_names() {
    let node = Node::start().await;
    let (cup, other) = (node.competition().await, node.competition().await);
    let ids = furnish(&cup, "ours").await;
    let document = cup.public.get("openapi.json").await.ok();
    let mut staff = Vec::new();
    for role in ROLES {
        let token = cup.admin.post("tokens", json!({ "name": role, "role": role })).await.ok();
        staff.push((role, cup.public.bearing(text(&token["secret"]))));
        staff.push((role, cup.sign_in(&cup.hire(role).await).await));
    }
    let other_admin = other.hire("admin").await;
    let as_bearer = |judge: usize| cup.public.bearing(cup.judges[judge].phone.cookies.values().next().unwrap());
    let (operator, platform) = (node.operator().await, node.visitor("localhost"));
    let operator_here = cup.sign_in(text(&operator.get("session").await.ok()["account"]["email"])).await;
    let admin_there =
        platform.after(&platform.post("session", json!({ "email": other_admin, "password": PASSWORD })).await);
    let captain = other.hire("mc").await;
    let verify = sqlx::query("update accounts set email_verified_at = now() where email = $1").bind(&captain);
    verify.execute(&node.database.pool).await.unwrap();
    cup.admin.post("captains", json!({ "schoolId": ids["intoSchoolId"], "email": captain })).await.ok();
    let strangers = [
        ("another school's captain", cup.sign_in(&captain).await),
        ("an operator", operator_here.clone()),
        ("signed out", cup.public.clone()),
        ("another competition's token", other.admin.at(&cup.public)),
        ("another competition's session", other.sign_in(&other_admin).await.at(&cup.public)),
        ("another competition's admin, signed in here", cup.sign_in(&other_admin).await),
        ("another competition's judge", other.judges[0].phone.at(&cup.public)),
        ("another judge", as_bearer(2)),
    ];

    let (open, guarded): (Vec<_>, Vec<_>) = operations(&document).into_iter().partition(|op| op.guard().is_none());
    let mut open: Vec<&str> = open.iter().map(Operation::name).collect();
    open.sort();
    assert_eq!(open, OPEN_TO_ALL);

    let (of_platform, guarded): (Vec<_>, Vec<_>) =
        guarded.into_iter().partition(|op| matches!(op.guard(), Some(("operator", _))));
    for op in &of_platform {
        for (client, status) in
            [(&platform, 401), (&cup.admin.at(&platform), 401), (&admin_there, 403), (&operator_here, 404)]
        {
            assert_eq!(op.call(client, &ids).await.status, status, "{}", op.name());
        }
        assert!(!matches!(op.call(&operator, &ids).await.status, 401 | 403 | 500), "{}", op.name());
    }

    let (of_account, guarded): (Vec<_>, Vec<_>) =
        guarded.into_iter().partition(|op| matches!(op.guard(), Some(("account", _))));
    let elsewhere = other.sign_in(&other_admin).await.at(&cup.public);
    for op in &of_account {
        for client in [&cup.public, &platform, &cup.admin, &elsewhere, &as_bearer(0)] {
            assert_eq!(op.call(client, &ids).await.status, 401, "{}", op.name());
        }
        let reply = op.call(&cup.sign_in(&cup.hire("mc").await).await, &ids).await;
        assert!(reply.status < 500 && reply.code() != Some("signed_out"), "{} answered {}", op.name(), reply.body);
    }

    let before = revision(&cup).await;
    let may = |op: &Operation, role| {
        op.guard().is_some_and(|(scheme, roles)| scheme == "staff" && roles.contains(&json!(role)))
    };
    for op in &guarded {
        for (who, client) in strangers.iter().chain(staff.iter().filter(|(role, _)| !may(op, *role))) {
            let status = op.call(client, &ids).await.status;
            assert!(matches!(status, 401 | 403), "{} answered {status} to {who}", op.name());
        }
    }
    assert_eq!(revision(&cup).await, before);

    // Those named do get in, so the refusals above were not the requests' own fault.
    for op in &guarded {
        let judge = ("judge", as_bearer(0));
        let judge = op.guard().is_some_and(|(scheme, _)| scheme == "judge").then_some(&judge);
        for (who, client) in staff.iter().filter(|(role, _)| may(op, *role)).chain(judge) {
            let reply = op.call(client, &ids).await;
            assert!(!matches!(reply.status, 401 | 403 | 500), "{} answered {who} with {}", op.name(), reply.body);
        }
    }
}

#[tokio::test]
async fn no_operation_finds_another_competitions_ids() {
    let node = Node::start().await;
    let (cup, other) = (node.competition().await, node.competition().await);
    let (ours, theirs) = (furnish(&cup, "ours").await, furnish(&other, "theirs").await);
    let document = cup.public.get("openapi.json").await.ok();
    let before = (revision(&cup).await, revision(&other).await);

    let mut tried = 0;
    for op in operations(&document) {
        let client = if op.path.contains("{judgeId}") { &cup.judges[0].phone } else { &cup.admin };
        // All of theirs, and then each one of theirs among ours.
        let mixes = theirs
            .iter()
            .filter(|(_, id)| id.is_string())
            .map(|(name, id)| ours.clone().into_iter().chain([(*name, id.clone())]).collect());
        for ids in mixes.chain([theirs.clone()]).collect::<Vec<Ids>>() {
            if (op.url(&ids), op.body(&ids)) != (op.url(&ours), op.body(&ours)) {
                let reply = op.call(client, &ids).await;
                let is_called_missing = op.path.ends_with("/missing-cards") && reply.body == op.body(&ids);
                let is_not_found = matches!(reply.status, 401 | 404) || is_called_missing;
                assert!(is_not_found, "{} answered {} {}", op.name(), reply.status, reply.body);
                tried += 1;
            }
        }
    }
    assert!(tried > 50, "only {tried} requests carried a foreign id");
    assert_eq!((revision(&cup).await, revision(&other).await), before);
}

#[tokio::test]
async fn the_committed_openapi_document_is_current() {
    let node = Node::start().await;
    let committed: Value = serde_json::from_str(include_str!("../../../../docs/openapi.json")).unwrap();
    assert!(node.visitor("localhost").get("openapi.json").await.ok() == committed, "run `make generate`");
}
