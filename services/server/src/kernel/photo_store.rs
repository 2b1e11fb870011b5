//! Where photos are kept: an S3 bucket, or the data folder.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use aws_sdk_s3::config::timeout::TimeoutConfig;
use aws_sdk_s3::config::{
    BehaviorVersion, Credentials, Region, RequestChecksumCalculation, ResponseChecksumValidation,
};
use aws_sdk_s3::{Client, Config};
use aws_smithy_http_client::tls::Provider;
use aws_smithy_http_client::tls::rustls_provider::CryptoMode;
use bytes::Bytes;

use crate::kernel::ids::{CompetitionId, PhotoId};

const TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Photos")]
pub struct S3Args {
    /// Keep photos in this bucket [default: in the data folder]
    #[arg(long, env = "S3_BUCKET", value_name = "NAME")]
    pub s3_bucket: Option<String>,
    /// URL of an S3-compatible store other than Amazon's
    #[arg(long, env = "S3_ENDPOINT", value_name = "URL")]
    pub s3_endpoint: Option<url::Url>,
    /// The bucket's region [default: us-east-1]
    #[arg(long, env = "S3_REGION", value_name = "REGION")]
    pub s3_region: Option<String>,
    #[arg(long, env = "S3_ACCESS_KEY_ID", value_name = "ID")]
    pub s3_access_key_id: Option<String>,
    #[arg(long, env = "S3_SECRET_ACCESS_KEY", value_name = "KEY", hide_env_values = true)]
    pub s3_secret_access_key: Option<String>,
}

pub enum PhotoStore {
    Bucket { client: Client, bucket: String },
    Folder(PathBuf),
    None,
}

fn prefix(competition: CompetitionId) -> String {
    format!("competitions/{competition}/")
}

fn key(competition: CompetitionId, photo: PhotoId) -> String {
    format!("{}photos/{photo}.jpg", prefix(competition))
}

impl PhotoStore {
    /// Uses only the credentials given, and never looks for others in files or on the network.
    pub fn new(args: &S3Args, data_folder: Option<&Path>) -> anyhow::Result<Self> {
        let Some(bucket) = args.s3_bucket.clone() else {
            return Ok(data_folder.map_or(Self::None, |folder| Self::Folder(folder.to_owned())));
        };
        let (id, secret) = (args.s3_access_key_id.as_ref().zip(args.s3_secret_access_key.as_ref()))
            .context("with S3_BUCKET, set S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY too")?;
        let mut config = Config::builder()
            .behavior_version(BehaviorVersion::latest())
            .http_client(
                aws_smithy_http_client::Builder::new().tls_provider(Provider::Rustls(CryptoMode::Ring)).build_https(),
            )
            .region(Region::new(args.s3_region.clone().unwrap_or_else(|| "us-east-1".to_owned())))
            .credentials_provider(Credentials::new(id, secret, None, None, "settings"))
            .timeout_config(TimeoutConfig::builder().operation_timeout(TIMEOUT).build())
            // Other stores know neither bucket subdomains nor Amazon's newer checksums.
            .force_path_style(args.s3_endpoint.is_some())
            .request_checksum_calculation(RequestChecksumCalculation::WhenRequired)
            .response_checksum_validation(ResponseChecksumValidation::WhenRequired);
        config.set_endpoint_url(args.s3_endpoint.as_ref().map(|url| url.as_str().trim_end_matches('/').to_owned()));
        Ok(Self::Bucket { client: Client::from_conf(config.build()), bucket })
    }

    pub(crate) async fn put(&self, competition: CompetitionId, photo: PhotoId, jpeg: Vec<u8>) -> anyhow::Result<()> {
        let key = key(competition, photo);
        match self {
            Self::Bucket { client, bucket } => {
                client.put_object().bucket(bucket).key(key).content_type("image/jpeg").body(jpeg.into()).send().await?;
            }
            Self::Folder(folder) => {
                let path = folder.join(key);
                tokio::fs::create_dir_all(path.parent().unwrap_or(folder)).await?;
                tokio::fs::write(&path, jpeg).await?;
                tokio::fs::File::open(path).await?.sync_all().await?;
            }
            Self::None => bail!("S3_BUCKET is not set"),
        }
        Ok(())
    }

    pub(crate) async fn get(&self, competition: CompetitionId, photo: PhotoId) -> anyhow::Result<Option<Bytes>> {
        let key = key(competition, photo);
        match self {
            Self::Bucket { client, bucket } => match client.get_object().bucket(bucket).key(key).send().await {
                Ok(object) => Ok(Some(object.body.collect().await?.into_bytes())),
                Err(error) if error.as_service_error().is_some_and(|error| error.is_no_such_key()) => Ok(None),
                Err(error) => Err(error.into()),
            },
            Self::Folder(folder) => Ok(if_present(tokio::fs::read(folder.join(key)).await)?.map(Bytes::from)),
            Self::None => Ok(None),
        }
    }

    pub(crate) async fn remove(&self, competition: CompetitionId, photo: PhotoId) -> anyhow::Result<()> {
        let key = key(competition, photo);
        match self {
            Self::Bucket { client, bucket } => match client.delete_object().bucket(bucket).key(key).send().await {
                // Amazon says nothing of a missing key, but other stores do.
                Err(error) if error.raw_response().is_none_or(|response| response.status().as_u16() != 404) => {
                    Err(error.into())
                }
                _ => Ok(()),
            },
            Self::Folder(folder) => Ok(if_present(tokio::fs::remove_file(folder.join(key)).await).map(drop)?),
            Self::None => Ok(()),
        }
    }

    pub(crate) async fn remove_all(&self, competition: CompetitionId) -> anyhow::Result<()> {
        match self {
            Self::Bucket { client, bucket } => {
                let mut pages =
                    client.list_objects_v2().bucket(bucket).prefix(prefix(competition)).into_paginator().send();
                while let Some(page) = pages.try_next().await? {
                    for key in page.contents().iter().filter_map(|object| object.key()) {
                        client.delete_object().bucket(bucket).key(key).send().await?;
                    }
                }
            }
            Self::Folder(folder) => {
                if_present(tokio::fs::remove_dir_all(folder.join(prefix(competition))).await)?.unwrap_or_default()
            }
            Self::None => {}
        }
        Ok(())
    }
}

fn if_present<T>(outcome: std::io::Result<T>) -> std::io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
