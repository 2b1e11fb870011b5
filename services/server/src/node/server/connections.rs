//! Accepts connections, and closes those that are idle or stalled.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::Request;
use hyper::body::Incoming;
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutStream;
use tower::ServiceExt;

use super::{router, shortcut};
use crate::kernel::app::App;

/// How many connections are allowed besides the streams. Further ones wait in the listener's queue.
const OTHER_CONNECTIONS: usize = 10_000;
/// A request's line and headers. It also bounds what is queued for a client that does not read.
const LARGEST_HEAD: usize = 32 << 10;
const SLOWEST_FIRST_HEAD: Duration = Duration::from_secs(20);
/// Longer than proxies keep an idle connection, so that they are the ones to close it.
const LONGEST_IDLE: Duration = Duration::from_secs(130);
/// A client that takes no bytes for this long is dropped.
const LONGEST_STALL: Duration = Duration::from_secs(30);
/// How long requests in flight get once the server is told to stop.
const LAST_REQUESTS: Duration = Duration::from_secs(10);

/// Serves until `app.stopping` is canceled.
pub async fn serve(app: App, listener: TcpListener) -> std::io::Result<()> {
    let (stopping, most) = (app.stopping.clone(), app.config.most_streams + OTHER_CONNECTIONS);
    let (router, places) = (router::router(app.clone()), Arc::new(Semaphore::new(most)));
    let accept = async {
        while let Ok(place) = places.clone().acquire_owned().await {
            match listener.accept().await {
                Ok((socket, peer)) => {
                    let (app, router) = (app.clone(), router.clone());
                    tokio::spawn(async move { (handle_connection(socket, peer, app, router).await, place).0 });
                }
                // Out of file descriptors, most likely, until some connection closes.
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    stopping.run_until_cancelled(accept).await;
    drop(listener);
    app.store.hub.wake_streams();
    let _ = tokio::time::timeout(LAST_REQUESTS, places.acquire_many(most as u32)).await;
    Ok(())
}

async fn handle_connection(socket: TcpStream, peer: SocketAddr, app: App, router: Router) {
    // A change is one small write, which must not wait for an acknowledgement of the last.
    let _ = socket.set_nodelay(true);
    let mut socket = TimeoutStream::new(socket);
    socket.set_write_timeout(Some(LONGEST_STALL));

    let has_asked = Arc::new(AtomicBool::new(false));
    let (asked, stopping) = (has_asked.clone(), app.stopping.clone());
    let service = service_fn(move |request: Request<Incoming>| {
        asked.store(true, Ordering::Relaxed);
        let (app, router, (mut parts, body)) = (app.clone(), router.clone(), request.into_parts());
        parts.extensions.insert(ConnectInfo(peer));
        // Boxed, or every open stream would hold memory for this future.
        Box::pin(async move {
            match shortcut::answer(&app, &mut parts).await {
                Some(response) => Ok(response),
                None => router.oneshot(Request::from_parts(parts, body)).await,
            }
        })
    });
    let mut builder = Builder::new(TokioExecutor::new());
    builder.http1().timer(TokioTimer::new()).header_read_timeout(LONGEST_IDLE).max_buf_size(LARGEST_HEAD);
    builder
        .http2()
        .timer(TokioTimer::new())
        .keep_alive_interval(LONGEST_STALL)
        .max_header_list_size(LARGEST_HEAD as u32);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(Box::pin(socket)), service));
    let never_asked = async {
        tokio::time::sleep(SLOWEST_FIRST_HEAD).await;
        if has_asked.load(Ordering::Relaxed) {
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        _ = connection.as_mut() => {}
        () = never_asked => {}
        () = stopping.cancelled() => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}
