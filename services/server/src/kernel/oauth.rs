//! OAuth 2's authorization code flow, as each provider speaks it. No token of theirs is kept.

use std::fmt::Display;
use std::str::FromStr;

use axum::response::Redirect;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use reqwest::RequestBuilder;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::Sha256;
use url::Url;
use utoipa::ToSchema;

use crate::kernel::error::{Error, Result};
use crate::kernel::input::{EmailAddress, Line, Name};
use crate::kernel::{http, keys};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "text", rename_all = "lowercase")]
pub enum Provider {
    Google,
    Facebook,
    Github,
    X,
}

struct Endpoints {
    authorize: &'static str,
    token: &'static str,
    profile: &'static str,
    scope: &'static str,
}

impl Provider {
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The provider's URLs, each without its `https://`.
    fn endpoints(self) -> Endpoints {
        match self {
            Self::Google => Endpoints {
                authorize: "accounts.google.com/o/oauth2/v2/auth",
                token: "oauth2.googleapis.com/token",
                profile: "openidconnect.googleapis.com/v1/userinfo",
                scope: "openid email profile",
            },
            Self::Facebook => Endpoints {
                authorize: "www.facebook.com/v23.0/dialog/oauth",
                token: "graph.facebook.com/v23.0/oauth/access_token",
                profile: "graph.facebook.com/v23.0/me?fields=id,name",
                scope: "public_profile",
            },
            Self::Github => Endpoints {
                authorize: "github.com/login/oauth/authorize",
                token: "github.com/login/oauth/access_token",
                profile: "api.github.com/user",
                scope: "user:email",
            },
            Self::X => Endpoints {
                authorize: "x.com/i/oauth2/authorize",
                token: "api.x.com/2/oauth2/token",
                profile: "api.x.com/2/users/me?user.fields=confirmed_email",
                scope: "tweet.read users.read users.email",
            },
        }
    }
}

#[derive(Clone)]
struct Registration {
    id: String,
    secret: String,
}

impl FromStr for Registration {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once(':').filter(|(id, secret)| !id.is_empty() && !secret.is_empty());
        parts.map(|(id, secret)| Self { id: id.to_owned(), secret: secret.to_owned() }).ok_or("write it as ID:SECRET")
    }
}

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Sign-in providers")]
pub struct ProviderArgs {
    #[arg(long, env = "FLOORCRAFT_GOOGLE_CLIENT", value_name = "ID:SECRET", hide_env_values = true)]
    pub google_client: Option<String>,
    #[arg(long, env = "FLOORCRAFT_FACEBOOK_CLIENT", value_name = "ID:SECRET", hide_env_values = true)]
    pub facebook_client: Option<String>,
    #[arg(long, env = "FLOORCRAFT_GITHUB_CLIENT", value_name = "ID:SECRET", hide_env_values = true)]
    pub github_client: Option<String>,
    #[arg(long, env = "FLOORCRAFT_X_CLIENT", value_name = "ID:SECRET", hide_env_values = true)]
    pub x_client: Option<String>,
    /// For tests: every provider's https://HOST/PATH becomes URL/HOST/PATH
    #[arg(long, env = "FLOORCRAFT_PROVIDERS_URL", value_name = "URL")]
    pub providers_url: Option<Url>,
}

/// The providers that are configured.
#[derive(Default)]
pub struct Providers(Vec<Client>);

pub struct Client {
    provider: Provider,
    registration: Registration,
    prefix: String,
    http: reqwest::Client,
}

impl Providers {
    pub fn new(args: &ProviderArgs) -> anyhow::Result<Self> {
        let prefix = args
            .providers_url
            .as_ref()
            .map_or("https://".to_owned(), |url| format!("{}/", url.as_str().trim_end_matches('/')));
        let settings = [
            (Provider::Google, &args.google_client),
            (Provider::Facebook, &args.facebook_client),
            (Provider::Github, &args.github_client),
            (Provider::X, &args.x_client),
        ];
        let mut clients = Vec::new();
        for (provider, setting) in settings {
            let Some(setting) = setting else { continue };
            let registration = setting
                .parse()
                .map_err(|advice| anyhow::anyhow!("FLOORCRAFT_{}_CLIENT: {advice}", provider.key().to_uppercase()))?;
            clients.push(Client { provider, registration, prefix: prefix.clone(), http: http::client()? });
        }
        Ok(Self(clients))
    }

    pub(crate) fn configured(&self) -> impl Iterator<Item = Provider> {
        self.0.iter().map(|client| client.provider)
    }

    pub fn client(&self, provider: Provider) -> Result<&Client> {
        self.0.iter().find(|client| client.provider == provider).ok_or_else(|| Error::not_found("sign-in provider"))
    }
}

/// The values that the authorization request and the token request of one sign-in must share.
pub struct Exchange {
    pub callback: String,
    pub verifier: String,
}

pub struct ProviderProfile {
    pub identity: Identity,
    pub name: Option<String>,
    pub email: Option<ProviderEmail>,
}

/// An address that the provider has verified at some time.
#[derive(Serialize, Deserialize)]
pub struct ProviderEmail {
    pub address: String,
    /// Whether the provider runs the mailbox, and so knows whose it is today. Otherwise it may have changed hands since.
    pub is_authoritative: bool,
}

impl Provider {
    /// Only Google runs mailboxes: Gmail's, and those of the Workspace domain that a profile names in `hd`.
    fn runs_mailbox(self, address: &str, profile: &Value) -> bool {
        let domain = address.rsplit('@').next().unwrap_or_default();
        let is_workspace = profile["hd"].as_str().is_some_and(|hosted| hosted.eq_ignore_ascii_case(domain));
        self == Self::Google && (matches!(domain, "gmail.com" | "googlemail.com") || is_workspace)
    }
}

impl Client {
    pub fn authorization(&self, exchange: &Exchange, state: &str) -> Redirect {
        let (endpoints, challenge) =
            (self.provider.endpoints(), URL_SAFE_NO_PAD.encode(keys::digest(&exchange.verifier)));
        let mut query = vec![
            ("response_type", "code"),
            ("client_id", &self.registration.id),
            ("redirect_uri", &exchange.callback),
            ("scope", endpoints.scope),
            ("state", state),
        ];
        // Facebook has PKCE only in a flow that it calls a test.
        if self.provider != Provider::Facebook {
            query.extend([("code_challenge", challenge.as_str()), ("code_challenge_method", "S256")]);
        }
        if matches!(self.provider, Provider::Google | Provider::Github) {
            query.push(("prompt", "select_account"));
        }
        http::redirect(&self.url(endpoints.authorize), query)
    }

    pub async fn identify(&self, exchange: &Exchange, code: &str) -> Result<ProviderProfile> {
        let token = self.access_token(exchange, code).await?;
        let mut request = self.http.get(self.url(self.provider.endpoints().profile)).bearer_auth(&token);
        if self.provider == Provider::Facebook {
            let mac = Hmac::<Sha256>::new_from_slice(self.registration.secret.as_bytes()).map_err(Error::internal)?;
            let proof: String =
                mac.chain_update(&token).finalize().into_bytes().iter().map(|byte| format!("{byte:02x}")).collect();
            request = request.query(&[("appsecret_proof", proof)]);
        }
        let answer = json(request).await?;
        let user = if self.provider == Provider::X { &answer["data"] } else { &answer };
        let (subject, handle, email) = match self.provider {
            Provider::Google => (
                &user["sub"],
                &user["email"],
                user["email"].as_str().filter(|_| user["email_verified"] == true).map(str::to_owned),
            ),
            // Facebook does not say whether an address is verified, so none is asked for.
            Provider::Facebook => (&user["id"], &user["name"], None),
            Provider::Github => (&user["id"], &user["login"], self.github_address(&token).await),
            Provider::X => (&user["id"], &user["username"], user["confirmed_email"].as_str().map(str::to_owned)),
        };
        let subject = subject.as_str().map(str::to_owned).or(subject.as_u64().map(|id| id.to_string()));
        let line = |value: &Value| value.as_str()?.parse::<Name>().ok().map(String::from);
        Ok(ProviderProfile {
            identity: Identity {
                provider: self.provider,
                subject: subject
                    .and_then(|subject| subject.parse::<Line<255>>().ok().map(String::from))
                    .ok_or_else(|| failed("its user has no id"))?,
                label: line(handle).unwrap_or_default(),
            },
            name: line(&user["name"]),
            email: email.and_then(|email| email.parse::<EmailAddress>().ok()).map(|address| ProviderEmail {
                is_authoritative: self.provider.runs_mailbox(&address, user),
                address: address.into(),
            }),
        })
    }

    async fn access_token(&self, exchange: &Exchange, code: &str) -> Result<String> {
        let (Registration { id, secret }, url) = (&self.registration, self.url(self.provider.endpoints().token));
        let grant = [("code", code), ("redirect_uri", &exchange.callback)];
        let proof = [("grant_type", "authorization_code"), ("code_verifier", &exchange.verifier)];
        let client = [("client_id", id.as_str()), ("client_secret", secret)];
        let request = match self.provider {
            Provider::Facebook => self.http.get(url).query(&[grant, client].concat()),
            Provider::X => self.http.post(url).basic_auth(id, Some(secret)).form(&[grant, proof].concat()),
            Provider::Google | Provider::Github => self.http.post(url).form(&[grant, proof, client].concat()),
        };
        // GitHub refuses with a 200.
        let answer = json(request).await?;
        answer["access_token"]
            .as_str()
            .map(str::to_owned)
            .ok_or_else(|| failed(format!("it gave no token: {}", answer["error"])))
    }

    /// The GitHub user's primary address, if verified. The one in the profile is only what they chose to show, so this
    /// reads the list of addresses, which is refused if they withheld the scope.
    async fn github_address(&self, token: &str) -> Option<String> {
        let addresses = json(self.http.get(self.url("api.github.com/user/emails")).bearer_auth(token)).await.ok()?;
        let primary =
            addresses.as_array()?.iter().find(|address| address["primary"] == true && address["verified"] == true)?;
        primary["email"].as_str().map(str::to_owned)
    }

    fn url(&self, address: &str) -> String {
        format!("{}{address}", self.prefix)
    }
}

async fn json(request: RequestBuilder) -> Result<Value> {
    let answer = async { request.header("accept", "application/json").send().await?.error_for_status()?.json().await };
    // Drop the URL from the error, since it may hold a secret.
    answer.await.map_err(|error: reqwest::Error| failed(error.without_url()))
}

pub fn failed(cause: impl Display) -> Error {
    Error::unavailable("The provider did not confirm who you are.").because(cause)
}

#[derive(Serialize, Deserialize)]
pub struct Identity {
    pub provider: Provider,
    pub subject: String,
    pub label: String,
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_provider_that_runs_a_mailbox_is_its_authority() {
        for (provider, address, hosted, expected) in [
            (Provider::Google, "ada@gmail.com", None, true),
            (Provider::Google, "ada@easton.edu", Some("Easton.edu"), true),
            (Provider::Google, "ada@easton.edu", None, false),
            (Provider::Google, "ada@easton.edu", Some("weston.edu"), false),
            (Provider::Google, "ada@notgmail.com", None, false),
            (Provider::Github, "ada@gmail.com", None, false),
            (Provider::X, "ada@easton.edu", Some("easton.edu"), false),
        ] {
            assert_eq!(provider.runs_mailbox(address, &json!({ "hd": hosted })), expected, "{provider:?} {address}");
        }
    }
}
