//! Real programs: our own binary, and Redis.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::{PATIENCE, eventually};

pub type Settings = Vec<(&'static str, String)>;

pub struct Output {
    pub success: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.success, "{}{}", self.stdout, self.stderr);
        self.stdout.trim().to_owned()
    }

    #[track_caller]
    pub fn failed(self) -> String {
        assert!(!self.success, "{}", self.stdout);
        self.stderr
    }
}

fn command(settings: &Settings, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_floorcraft"));
    let inherited = ["PATH", "TMPDIR", "FLOORCRAFT_POSTGRES_BIN"].map(|name| Some((name, std::env::var_os(name)?)));
    command.args(args).env_clear().envs(inherited.into_iter().flatten()).envs(settings.clone());
    command
}

/// Runs off the test's thread, which may be serving or holding a transaction.
pub async fn floorcraft(settings: &Settings, args: &[&str], input: &str) -> Output {
    let (mut command, input) = (command(settings, args), input.to_owned());
    let run = move || {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that needs no input may be gone already.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    };
    let output = tokio::task::spawn_blocking(run).await.unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Output { success: output.status.success(), stdout, stderr }
}

pub struct Process(Child);

impl Process {
    pub fn start(settings: &Settings, args: &[&str]) -> Self {
        Self(command(settings, args).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    /// Waits for it to end. `None` if it had to be killed.
    pub async fn succeeds(mut self) -> Option<bool> {
        let ended = eventually("it ends", async || self.0.try_wait().unwrap().is_some());
        let has_ended = tokio::time::timeout(PATIENCE / 2, ended).await.is_ok();
        self.end(Signal::SIGKILL);
        has_ended.then(|| self.0.wait().unwrap().success())
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.0.id() as i32), signal).unwrap();
    }

    pub fn megabytes(&self) -> u64 {
        let output = Command::new("ps").args(["-o", "rss=", "-p", &self.0.id().to_string()]).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().parse::<u64>().unwrap() / 1024
    }

    pub fn end(&mut self, signal: Signal) {
        if self.0.try_wait().unwrap().is_none() {
            self.signal(signal);
            // One that is frozen would never hear it.
            self.signal(Signal::SIGCONT);
            self.0.wait().unwrap();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end(Signal::SIGTERM);
    }
}

pub struct Server {
    pub process: Process,
    pub address: SocketAddr,
    pub banner: String,
    log: tempfile::NamedTempFile,
}

impl Server {
    pub fn start(settings: &Settings, args: &[&str]) -> Self {
        Self::start_at(settings, "127.0.0.1:0", args)
    }

    pub fn start_at(settings: &Settings, address: &str, args: &[&str]) -> Self {
        let args = [&["serve", "--listen", address], args].concat();
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut process =
            Process(command(settings, &args).stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap());
        let mut banner = String::new();
        for line in BufReader::new(process.0.stdout.take().unwrap()).lines().map(Result::unwrap) {
            if let Some(address) = line.strip_prefix("Listening on ") {
                return Self { process, address: address.parse().unwrap(), banner, log };
            }
            banner += &format!("{line}\n");
        }
        panic!("the server ended without listening: {}", std::fs::read_to_string(log).unwrap());
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub struct Redis {
    pub process: Process,
    pub port: u16,
}

impl Redis {
    pub async fn start(port: u16) -> Self {
        let args = ["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", ""];
        let process = Process(Command::new("redis-server").args(args).stdout(Stdio::null()).spawn().unwrap());
        eventually("Redis listens", async || TcpStream::connect(("127.0.0.1", port)).is_ok()).await;
        Self { process, port }
    }

    pub async fn wait_for_subscribers(&self, count: usize) {
        let args = ["-h", "127.0.0.1", "-p", &self.port.to_string(), "pubsub", "numsub", "floorcraft:changes"];
        let subscribers = || String::from_utf8(Command::new("redis-cli").args(args).output().unwrap().stdout).unwrap();
        eventually("the nodes subscribe", async || subscribers().ends_with(&format!("\n{count}\n"))).await;
    }
}

/// One of PostgreSQL's programs.
pub fn postgres_program(name: &str) -> Command {
    let bin =
        Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../infra/postgres-bin.sh")).output().unwrap().stdout;
    Command::new(format!("{}/{name}", String::from_utf8_lossy(&bin).trim()))
}

impl From<Child> for Process {
    fn from(child: Child) -> Self {
        Self(child)
    }
}
