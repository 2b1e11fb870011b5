//! What an operator leans on: settings, `doctor`, logs, traces, metrics and pruning.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::routing::post;
use bytes::Bytes;
use chrono::TimeDelta;
use floorcraft::node::{Config, S3Args};
use nix::sys::signal::Signal;
use opentelemetry_proto::tonic::collector::metrics::v1::ExportMetricsServiceRequest;
use opentelemetry_proto::tonic::collector::trace::v1::ExportTraceServiceRequest;
use opentelemetry_proto::tonic::trace::v1::Span;
use parking_lot::Mutex;
use prost::Message;

use crate::accounts::{ADA, Platform};
use crate::support::client::Client;
use crate::support::competition::{Competition, PASSWORD};
use crate::support::dancers::{Open, details, form, tba};
use crate::support::eventually;
use crate::support::json::{Value, json};
use crate::support::node::{Node, SECRET_KEY};
use crate::support::process::{Redis, Server, Settings, floorcraft, free_port};
use crate::support::s3::S3Server;
use crate::support::smtp::SmtpServer;

async fn deployment(host: &Node, redis: &Redis) -> Settings {
    let (owner, serving) = host.new_database().await;
    let redis = format!("redis://127.0.0.1:{}", redis.port);
    vec![
        ("DATABASE_URL", serving),
        ("DATABASE_OWNER_URL", owner),
        ("REDIS_URL", redis),
        ("FLOORCRAFT_SECRET_KEY", SECRET_KEY.to_owned()),
    ]
}

#[derive(Default)]
struct Collected {
    /// Each with the resource of the node that sent it.
    spans: Vec<(String, Span)>,
    metrics: BTreeSet<String>,
}

async fn collector() -> (String, Arc<Mutex<Collected>>) {
    let collected = Arc::new(Mutex::new(Collected::default()));
    let (traces, metrics) = (collected.clone(), collected.clone());
    let take_traces = move |body: Bytes| async move {
        for node in ExportTraceServiceRequest::decode(body).unwrap().resource_spans {
            let resource = format!("{:?}", node.resource);
            traces.lock().spans.extend(
                node.scope_spans.into_iter().flat_map(|scope| scope.spans).map(|span| (resource.clone(), span)),
            );
        }
    };
    let take_metrics = move |body: Bytes| async move {
        let scopes = ExportMetricsServiceRequest::decode(body)
            .unwrap()
            .resource_metrics
            .into_iter()
            .flat_map(|node| node.scope_metrics);
        metrics.lock().metrics.extend(scopes.flat_map(|scope| scope.metrics).map(|metric| metric.name));
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let router = axum::Router::new().route("/v1/traces", post(take_traces)).route("/v1/metrics", post(take_metrics));
    tokio::spawn(async { axum::serve(listener, router).await });
    (url, collected)
}

#[tokio::test(flavor = "multi_thread")]
async fn one_trace_runs_from_a_judges_card_through_sql_and_redis_to_the_other_node() {
    let (host, redis, (url, collected)) = (Node::start().await, Redis::start(free_port()).await, collector().await);
    let settings = deployment(&host, &redis).await;
    let flags = ["--otlp-endpoint", &url, "--log-format", "json", "--log", "floorcraft=debug"];
    let mut nodes = [Server::start(&settings, &flags), Server::start(&settings, &flags)];
    redis.wait_for_subscribers(2).await;
    let cup = Competition::create(&settings, nodes[0].address).await;
    let (last, email) = (&cup.event("Gold Jive", 2).await[0], cup.hire("mc").await);
    cup.sign_in(&email).await;
    last.act("start").await.ok();
    let mut desk = cup.admin.at(&Client::new(nodes[1].address, &cup.public.host)).stream("live").await;
    let receipt = cup.judges[0].mark(last, &[101, 102]).await;
    desk.update().await.unwrap();
    // They send what is still waiting as they stop.
    nodes.iter_mut().for_each(|node| node.process.end(Signal::SIGTERM));

    let Collected { spans, metrics } = &*collected.lock();
    let (here, request) = spans.iter().find(|(_, span)| span.name == "POST /api/v1/judges/{judgeId}/cards").unwrap();
    let children = |parent: &Span| {
        spans
            .iter()
            .filter(|(_, span)| (&span.trace_id, &span.parent_span_id) == (&parent.trace_id, &parent.span_id))
            .collect::<Vec<_>>()
    };
    assert!(children(request).iter().any(|(_, span)| span.name.starts_with("insert into cards")));
    let (_, publish) = children(request).into_iter().find(|(_, span)| span.name == "redis.publish").unwrap();
    assert!(children(publish).iter().any(|(node, span)| span.name == "redis.receive" && node != here));
    let expected = "floorcraft.cards floorcraft.db.connections floorcraft.db.up floorcraft.fanout.lag floorcraft.jobs.oldest \
                    floorcraft.jobs.waiting floorcraft.redis.up floorcraft.streams.open http.server.request.duration";
    assert_eq!(*metrics, expected.split(' ').map(str::to_owned).collect());

    let log = nodes[0].log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let line = lines
        .iter()
        .filter(|line| line.get("spans").is_some_and(|spans| spans[0].get("request_id").is_some()))
        .find(|line| line["spans"][0]["request_id"] == receipt.headers["x-request-id"].to_str().unwrap())
        .unwrap();
    assert_eq!((&line["spans"][0]["competition"], &line["status"]), (&json!(cup.slug), &json!(200)));
    let told = format!("{log}{spans:?}");
    for private in [
        email.as_str(),
        PASSWORD,
        SECRET_KEY,
        "No101",
        "Adler",
        &cup.judges[0].key,
        &cup.admin.headers["authorization"][7..],
    ] {
        assert!(!told.contains(private), "{private}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn doctor_tries_each_service_and_names_the_one_that_fails() {
    let (host, mut redis, s3, smtp) =
        (Node::start().await, Redis::start(free_port()).await, S3Server::start().await, SmtpServer::start().await);
    let mut settings = deployment(&host, &redis).await;
    let S3Args { s3_bucket, s3_endpoint, s3_access_key_id, s3_secret_access_key, .. } = s3.args.clone();
    let more = [
        ("S3_BUCKET", s3_bucket),
        ("S3_ENDPOINT", s3_endpoint.map(String::from)),
        ("S3_ACCESS_KEY_ID", s3_access_key_id),
        ("S3_SECRET_ACCESS_KEY", s3_secret_access_key),
        ("SMTP_URL", Some(smtp.url.clone())),
    ];
    settings.extend(more.map(|(name, value)| (name, value.unwrap())));
    let failures = async |flags: &[&str]| {
        let output = floorcraft(&settings, &[&["doctor"], flags].concat(), "").await;
        let failed: Vec<String> = output
            .stdout
            .lines()
            .filter_map(|line| Some(line.strip_prefix("FAILED  ")?.split(' ').next()?.to_owned()))
            .collect();
        assert_eq!((output.success, output.stdout.lines().count()), (failed.is_empty(), 5), "{}", output.stderr);
        failed
    };
    assert_eq!(failures(&[]).await, ["Database"]);
    floorcraft(&settings, &["migrate"], "").await.ok();
    assert_eq!((failures(&[]).await, s3.keys()), (Vec::new(), Vec::new()));
    redis.process.end(Signal::SIGKILL);
    let wrong = ["--s3-secret-access-key", "wrong", "--smtp-url", &format!("smtp://127.0.0.1:{}", redis.port)];
    assert_eq!(failures(&wrong).await, ["Redis", "Photos", "Mail"]);
}

#[tokio::test]
async fn a_bad_setting_is_refused_by_name_and_every_setting_is_in_the_manual() {
    let host = Node::start().await;
    let bad = [
        ("FLOORCRAFT_LISTEN", "nowhere"),
        ("FLOORCRAFT_POOL_SIZE", "0"),
        ("FLOORCRAFT_PUBLIC_URL", "ftp://example.test"),
        ("FLOORCRAFT_SECRET_KEY", "short"),
        ("FLOORCRAFT_LOG_FORMAT", "xml"),
        ("FLOORCRAFT_X_CLIENT", "id"),
        ("REDIS_URL", "elsewhere"),
        ("SMTP_URL", "elsewhere"),
        ("S3_BUCKET", "photos"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", "collector:4318"),
    ];
    for (name, value) in bad {
        let settings =
            [host.settings.clone(), vec![("FLOORCRAFT_LISTEN", "127.0.0.1:0".to_owned()), (name, value.to_owned())]]
                .concat();
        assert!(floorcraft(&settings, &["serve"], "").await.failed().contains(name), "{name}");
    }
    let help = floorcraft(&Vec::new(), &["serve", "--help"], "").await.ok();
    let names: Vec<&str> = help.split("[env: ").skip(1).filter_map(|rest| rest.split(['=', ']']).next()).collect();
    let unlisted =
        names.iter().filter(|name| !include_str!("../../../../docs/configuration.md").contains(&format!("`{name}`")));
    assert!(names.len() > 20);
    assert_eq!(unlisted.collect::<Vec<_>>(), [&""; 0]);
}

#[tokio::test]
async fn expired_tokens_are_pruned_and_the_change_log_keeps_its_length() {
    let node = Node::working(None, &S3Args::default()).await;
    let (cup, mut owner) = (node.competition().await, node.as_owner().await);
    cup.sign_in(&cup.hire("mc").await).await;
    for path in ["sign-in-links", "account-links"] {
        cup.public.post(path, json!({ "email": "ada@example.test", "mode": "signIn" })).await.ok();
    }
    let count = "select array[(select count(*) from sessions), (select count(*) from tickets), (select count(*) from mail_links), (select count(*) from attempt_counts), (select count(*) from letters)]";
    let mut rows = async || sqlx::query_scalar::<_, Vec<i64>>(count).fetch_one(&mut owner).await.unwrap();
    node.finish_jobs().await;
    assert!(!rows().await.contains(&0));
    node.clock.advance(TimeDelta::days(31));
    eventually("they are gone", async || rows().await == [0; 5]).await;

    let age = "with logged as (insert into changes select competition_id, generate_series(revision + 1, 1000), '{}', now() from revision_heads)
               update revision_heads set revision = 1000";
    sqlx::query(age).execute(&mut owner).await.unwrap();
    for _ in 0..3 {
        cup.admin.patch("competition", json!({})).await.ok();
    }
    let kept: (i64, i64) =
        sqlx::query_as("select min(revision), count(*) from changes").fetch_one(&mut owner).await.unwrap();
    assert_eq!(kept, (4, 1_000));
}

#[tokio::test(flavor = "multi_thread")]
async fn opentelemetrys_own_settings_choose_what_is_sent() {
    let host = Node::start().await;
    let cases: [(&[_], _); 4] = [
        (&[("OTEL_EXPORTER_OTLP_ENDPOINT", "URL"), ("OTEL_SDK_DISABLED", "true")], [false, false]),
        (&[("OTEL_EXPORTER_OTLP_ENDPOINT", "URL"), ("OTEL_TRACES_EXPORTER", "none")], [false, true]),
        (
            &[("OTEL_EXPORTER_OTLP_ENDPOINT", ""), ("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "URL/v1/traces")],
            [true, false],
        ),
        (&[("OTEL_EXPORTER_OTLP_METRICS_ENDPOINT", "URL/v1/metrics")], [false, true]),
    ];
    for (more, expected) in cases {
        let ((url, collected), mut settings) = (collector().await, host.settings.clone());
        settings.extend(more.iter().map(|(name, value)| (*name, value.replace("URL", &url))));
        let mut node = Server::start(&settings, &["--secret-key", SECRET_KEY]);
        Client::new(node.address, "localhost").get("directory").await.ok();
        node.process.end(Signal::SIGTERM);
        let Collected { spans, metrics } = &*collected.lock();
        assert_eq!([!spans.is_empty(), !metrics.is_empty()], expected, "{more:?}");
    }
}

#[tokio::test]
async fn clients_behind_a_load_balancer_have_their_own_limits() {
    let trusted_proxies = ["127.0.0.1/32", "198.51.100.7/32"].map(|network| network.parse().unwrap()).into();
    let node = Node::with(Config { trusted_proxies, ..Config::new("http://localhost".parse().unwrap()) }).await;
    let cup = node.competition().await;
    let email = cup.hire("mc").await;
    let sign_in = async |hops: &str, password| {
        let client = cup.public.with("x-forwarded-for", hops);
        client.post("session", json!({ "email": email, "password": password })).await.status
    };
    for port in 0..10 {
        assert_eq!(sign_in(&format!("192.0.2.1:5000{port}"), "wrong").await, 401);
    }
    assert_eq!(sign_in("192.0.2.1, 198.51.100.7", PASSWORD).await, 429);
    for hops in ["192.0.2.2:50000", "[2001:db8::1]:50000", "192.0.2.3, 198.51.100.7"] {
        assert_eq!(sign_in(hops, PASSWORD).await, 200, "{hops}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_authenticator_outlasts_two_changes_of_the_secret_key() {
    let platform = Platform::start().await;
    let (app, _) = platform.add_authenticator(&platform.sign_up(ADA).await).await;
    let keys = [SECRET_KEY.to_owned(), format!("second {SECRET_KEY}"), format!("third {SECRET_KEY}")];
    let start = |args: &[&str]| Server::start(&platform.node.settings, &[&["--secret-key"], args].concat());
    assert!(start(&[&keys[1]]).log().contains("FLOORCRAFT_PREVIOUS_SECRET_KEY"));
    for pair in keys.windows(2) {
        start(&[&pair[1], "--previous-secret-key", &pair[0]]);
    }

    let server = start(&[&keys[2]]);
    let visitor = Client::new(server.address, "localhost");
    let halfway = visitor.after(&visitor.post("session", json!({ "email": ADA, "password": PASSWORD })).await);
    // The code of this half minute may be the one that set it up.
    let code = app.generate(platform.node.clock.now().timestamp() as u64 + 30).to_string();
    halfway.post("session/second-factor", json!({ "code": code })).await.ok();
}

#[tokio::test]
async fn an_export_needs_no_write_and_a_refused_replacement_says_what_it_would_lose() {
    let open = Open::start().await;
    let (node, cup) = (&open.node, &open.cup);
    let file = node.files.path().join("cup.zip").display().to_string();
    node.command(&["export", &cup.slug, &file]).await.ok();
    cup.public.post("registrations", form(details("Ada Quist"), "lead", tba(), &open.events[..1])).await.ok();
    let payment =
        json!({ "id": uuid::Uuid::new_v4(), "kind": "payment", "amount": 2500, "schoolId": open.school("MIT").await });
    cup.admin.post("ledger", payment).await.ok();
    cup.admin.delete(&format!("events/{}", open.events[3].as_str().unwrap())).await.ok();
    cup.admin.post("tokens", json!({ "name": "Kept", "role": "mc" })).await.ok();
    let refusal = node.command(&["import", &file, "--as", &cup.slug, "--replace"]).await.failed();
    for loss in ["1 waiting form and 1 payment", "Gold Jive"] {
        assert!(refusal.contains(loss) && !refusal.contains("Kept"), "{refusal}");
    }

    let disk_is_full =
        "create function full_disk() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
                        create trigger full_disk before insert on lineage execute function full_disk();
                        create trigger full_disk before insert on changes execute function full_disk()";
    sqlx::raw_sql(disk_is_full).execute(&mut node.as_owner().await).await.unwrap();
    let refusal = cup.admin.patch("competition", json!({ "fullName": "Full" })).await.refused(503, "unavailable");
    assert!(refusal.contains("disk is full"));
    node.command(&["export", &cup.slug, &file]).await.ok();
}
