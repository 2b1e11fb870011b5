//! The processes under measurement. Each is stopped when it is dropped.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

pub struct Machine {
    floorcraft: String,
    postgres_bin: PathBuf,
    folder: TempDir,
}

pub struct Server {
    child: Child,
    pub port: u16,
}

impl Machine {
    pub fn new(floorcraft: String, postgres_bin: impl Into<PathBuf>) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("floorcraft-bench").tempdir()?;
        // Under root, PostgreSQL and nginx's workers run as other users.
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o755))?;
        Ok(Self { floorcraft, postgres_bin: postgres_bin.into(), folder })
    }

    pub fn with_new_database(&self) -> Result<Self> {
        Self::new(self.floorcraft.clone(), self.postgres_bin.clone())
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// With no settings from the environment, which could name a real database.
    pub fn floorcraft(&self) -> Command {
        let mut command = Command::new(&self.floorcraft);
        command
            .env_clear()
            .env("FLOORCRAFT_DATA_DIR", self.folder().join("data"))
            .env("FLOORCRAFT_POSTGRES_BIN", &self.postgres_bin);
        command
    }

    /// On the nodes' own database.
    pub fn postgres(&self, program: &str) -> Command {
        let mut command = Command::new(self.postgres_bin.join(program));
        command
            .env_clear()
            .env("PGHOST", self.folder().join("data/postgres"))
            .env("PGUSER", "floorcraft_owner")
            .env("PGDATABASE", "postgres");
        command
    }

    /// Does now what autovacuum would do within a minute, in the middle of a measurement.
    pub fn settle(&self) -> Result<()> {
        output(self.postgres("psql").args(["-c", "vacuum analyze", "-c", "checkpoint"])).map(drop)
    }

    pub fn node(&self, redis: Option<&Server>) -> Result<Server> {
        let (mut command, port) = (self.floorcraft(), free_port()?);
        command
            .args(["serve", "--listen", &format!("127.0.0.1:{port}")])
            .stderr(fs::File::create(self.folder().join(format!("{port}.log")))?);
        command.envs(redis.map(|redis| ("REDIS_URL", format!("redis://127.0.0.1:{}", redis.port))));
        let node = Server::start(&mut command, port)?;
        crate::api::Api::new(port, "localhost").raw("GET", "/readyz", &[], &[])?;
        Ok(node)
    }

    pub fn redis(&self) -> Result<Server> {
        let port = free_port()?;
        Server::start(
            Command::new("redis-server").args(["--bind", "127.0.0.1", "--save", "", "--port", &port.to_string()]),
            port,
        )
    }

    /// Serves the folder's files, and has one Nchan channel.
    pub fn nginx(&self) -> Result<Server> {
        let (port, folder) = (free_port()?, self.folder().display().to_string());
        let settings = include_str!("../nginx.conf").replace("PORT", &port.to_string()).replace("FOLDER", &folder);
        fs::write(self.folder().join("nginx.conf"), settings)?;
        Server::start(
            Command::new("/usr/sbin/nginx").args(["-p", &folder, "-e", "nginx.log", "-c", "nginx.conf"]),
            port,
        )
    }
}

impl Server {
    fn start(command: &mut Command, port: u16) -> Result<Self> {
        let child = command.stdout(Stdio::null()).spawn().with_context(|| format!("cannot start {command:?}"))?;
        let server = Self { child, port };
        wait_until(&format!("{command:?} listens"), || TcpStream::connect(("127.0.0.1", port)).is_ok())?;
        Ok(server)
    }

    /// What is resident now, and the most that has been, without the program's own pages.
    pub fn own_kilobytes(&self) -> Result<(f64, f64)> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let field = |name| -> Result<f64> {
            let value = status.lines().find_map(|line| line.strip_prefix(name)?.strip_suffix("kB"));
            Ok(value.with_context(|| format!("a process has no {name}"))?.trim().parse()?)
        };
        Ok((field("RssAnon:")?, field("VmHWM:")? - field("RssFile:")?))
    }

    /// Resident, with its children.
    pub fn kilobytes(&self) -> Result<f64> {
        let id = self.child.id().to_string();
        let sizes = output(Command::new("ps").args(["-o", "rss=", "--pid", &id, "--ppid", &id]))?;
        sizes.split_whitespace().map(|size| Ok(size.parse::<f64>()?)).sum()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = Command::new("kill").arg(self.child.id().to_string()).status();
        let _ = self.child.wait();
    }
}

pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) -> Result<()> {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_so() {
        ensure!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(())
}

fn free_port() -> Result<u16> {
    Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?.port())
}
