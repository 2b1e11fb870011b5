use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use ureq::Agent;
use ureq::http::{Request, Response};

/// One client of one host, on a connection that it keeps.
#[derive(Clone)]
pub struct Api {
    agent: Agent,
    pub port: u16,
    pub host: String,
    token: Option<String>,
}

impl Api {
    pub fn new(port: u16, host: &str) -> Self {
        Self { agent: agent(None), port, host: host.to_owned(), token: None }
    }

    pub fn giving_up_after(&self, patience: Duration) -> Self {
        Self { agent: agent(Some(patience)), ..self.clone() }
    }

    pub fn bearing(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    pub fn on(&self, port: u16) -> Self {
        Self { port, ..self.clone() }
    }

    pub fn raw(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Result<Response<Vec<u8>>> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("http://127.0.0.1:{}{path}", self.port))
            .header("host", &self.host);
        let authorization = self.token.as_ref().map(|token| format!("Bearer {token}"));
        for &(name, value) in headers.iter().chain(&authorization.as_deref().map(|value| ("authorization", value))) {
            request = request.header(name, value);
        }
        let (head, mut body) = self.agent.run(request.body(body)?)?.into_parts();
        let body = body.with_config().limit(u64::MAX).read_to_vec()?;
        ensure!(head.status.is_success(), "{method} {path}: {} {:.500}", head.status, String::from_utf8_lossy(&body));
        Ok(Response::from_parts(head, body))
    }

    pub fn send(&self, method: &str, path: &str, body: &Value) -> Result<Value> {
        let answer = self.raw(
            method,
            &format!("/api/v1/{path}"),
            &[("content-type", "application/json")],
            body.to_string().as_bytes(),
        )?;
        Ok(serde_json::from_slice(answer.body()).unwrap_or_default())
    }

    /// Reads the answer, and no more.
    pub fn fetch(&self, path: &str) -> Result<()> {
        self.raw("GET", &format!("/api/v1/{path}"), &[], &[]).map(drop)
    }

    pub fn get(&self, path: &str) -> Result<Value> {
        Ok(serde_json::from_slice(self.raw("GET", &format!("/api/v1/{path}"), &[], &[])?.body())?)
    }
}

fn agent(patience: Option<Duration>) -> Agent {
    Agent::config_builder().proxy(None).http_status_as_error(false).timeout_global(patience).build().into()
}

pub fn text(value: &Value) -> Result<&str> {
    value.as_str().with_context(|| format!("{value} is not text"))
}

pub fn items(value: &Value) -> Result<&Vec<Value>> {
    value.as_array().with_context(|| format!("{value} is not a list"))
}
