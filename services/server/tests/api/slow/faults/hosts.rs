//! PostgreSQL as hosts offer it: behind a pooler, and with no superuser.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use floorcraft::node::Database;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Executor};
use tempfile::TempDir;

use super::hall::start_postgres;
use super::link::Link;
use crate::support::competition::Competition;
use crate::support::json::json;
use crate::support::node::SECRET_KEY;
use crate::support::process::{Process, Server, Settings, floorcraft, free_port, postgres_program};
use crate::support::{each, eventually};

struct Host {
    link: Link,
    postgres: Database,
    _folder: TempDir,
}

impl Host {
    async fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let postgres = start_postgres(folder.path().to_owned()).await;
        let link = Link::to(postgres.pool.connect_options().get_socket().unwrap().join(".s.PGSQL.5432")).await;
        Self { link, postgres, _folder: folder }
    }

    async fn as_superuser(&self, statements: &'static str) {
        let options = PgConnectOptions::clone(&self.postgres.pool.connect_options()).username("floorcraft_owner");
        options.connect().await.unwrap().execute(statements).await.unwrap();
    }
}

fn url(port: u16, role: &str, database: &str) -> String {
    format!("postgres://{role}@127.0.0.1:{port}/{database}?sslmode=disable")
}

fn serving(url: String) -> Settings {
    vec![("DATABASE_URL", url), ("FLOORCRAFT_SECRET_KEY", SECRET_KEY.to_owned())]
}

async fn dance_a_final(settings: &Settings) {
    let server = Server::start(settings, &[]);
    let cup = Competition::create(settings, server.address).await;
    let last = &cup.event("Gold Jive", 2).await[0];
    cup.dance(last, [&[102, 101]; 3]).await;
    assert_eq!(each(&last.act("post").await.ok()["placings"], "number"), json!([102, 101]));
}

/// PgBouncer with its own defaults, on the port that is returned.
async fn pgbouncer(host: &Host, mode: &str, folder: &TempDir) -> (Process, u16) {
    let (port, path) = (free_port(), |name| folder.path().join(name));
    let settings = format!(
        "[databases]\n* = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
         unix_socket_dir =\nauth_type = trust\nauth_file = {}\npool_mode = {mode}\n",
        host.link.port,
        path("users").display()
    );
    std::fs::write(path("settings"), settings).unwrap();
    std::fs::write(path("users"), "\"floorcraft\" \"\"\n").unwrap();
    std::fs::set_permissions(folder, PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = Command::new("pgbouncer");
    command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
    command.args(nix::unistd::Uid::effective().is_root().then_some("--user=nobody")).arg(path("settings"));
    let process = command.stderr(Stdio::null()).spawn().unwrap().into();
    eventually("PgBouncer listens", async || std::net::TcpStream::connect(("127.0.0.1", port)).is_ok()).await;
    (process, port)
}

#[tokio::test(flavor = "multi_thread")]
async fn pgbouncer_works_with_our_settings_or_is_refused_at_the_start() {
    let (host, folder) = (Host::start().await, TempDir::new().unwrap());
    let (_pooler, port) = pgbouncer(&host, "session", &folder).await;
    let pooled = url(port, "floorcraft", "postgres");
    dance_a_final(&serving(pooled.clone())).await;
    let mut conn = pooled.parse::<PgConnectOptions>().unwrap().extra_float_digits(None).connect().await.unwrap();
    assert_eq!(sqlx::query_scalar::<_, String>("show lock_timeout").fetch_one(&mut conn).await.unwrap(), "30s");

    // Whether this mode keeps prepared statements depends on PgBouncer's version.
    let (_pooler, port) = pgbouncer(&host, "transaction", &folder).await;
    let settings = serving(url(port, "floorcraft", "postgres"));
    let findings = floorcraft(&settings, &["doctor"], "").await.stdout;
    if findings.starts_with("ok") {
        dance_a_final(&settings).await;
    } else {
        let refusal = floorcraft(&settings, &["serve", "--listen", "127.0.0.1:0"], "").await.failed();
        assert!([findings, refusal].iter().all(|said| said.contains("loses prepared statements")));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_admin_who_is_no_superuser_sets_up_an_owner_that_sees_and_dumps_every_row() {
    let host = Host::start().await;
    host.as_superuser("create role admin login createdb createrole; create role bypassing bypassrls").await;
    let script =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../infra/compose/owner.sql")).unwrap();
    let (file, port) = (tempfile::NamedTempFile::new().unwrap(), host.link.port);
    // The embedded database has a role of that name.
    std::fs::write(&file, script.replace("floorcraft_owner", "keeper")).unwrap();
    let mut psql = postgres_program("psql");
    psql.args(["-XvON_ERROR_STOP=1", &url(port, "admin", "postgres"), "--file"]).arg(file.path());
    assert!(psql.env("OWNER_PASSWORD", "for tests").output().unwrap().status.success());
    // It is not inherited, and must not be taken for the owner's own.
    host.as_superuser("grant bypassing to keeper").await;

    let (owner, settings) = (url(port, "keeper", "floorcraft"), serving(url(port, "app", "floorcraft")));
    floorcraft(&[settings.clone(), vec![("DATABASE_OWNER_URL", owner.clone())]].concat(), &["migrate"], "").await.ok();
    dance_a_final(&settings).await;

    for (role, cards) in [("keeper", 3), ("app", 0)] {
        let mut conn = url(port, role, "floorcraft").parse::<PgConnectOptions>().unwrap().connect().await.unwrap();
        assert_eq!(conn.fetch_all("select from cards").await.unwrap().len(), cards, "{role}");
    }
    let dump = postgres_program("pg_dump").args(["--enable-row-security", &owner]).output().unwrap();
    assert!(dump.status.success() && String::from_utf8_lossy(&dump.stdout).contains("Ann Adler"));
}
