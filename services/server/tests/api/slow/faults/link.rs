//! The network between the nodes and PostgreSQL, which can be cut.

use std::path::PathBuf;

use tokio::net::{TcpListener, UnixStream};
use tokio::sync::watch;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Up,
    Cut,
    /// Up again, but to another server. The old one never says that it has gone.
    FailedOver,
}

pub struct Link {
    pub port: u16,
    state: watch::Sender<State>,
}

impl Link {
    pub async fn to(socket: PathBuf) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (port, (sender, state)) = (listener.local_addr().unwrap().port(), watch::channel(State::Up));
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let (socket, mut state) = (socket.clone(), state.clone());
                tokio::spawn(async move {
                    near.set_nodelay(true).ok()?;
                    let mut far = UnixStream::connect(socket).await.ok()?;
                    tokio::select! {
                        biased;
                        _ = state.wait_for(|&state| state == State::Cut) => {}
                        _ = tokio::io::copy_bidirectional(&mut near, &mut far) => return None,
                    }
                    // Nothing passes and nobody is told, until the link is back and the connection turns out to be gone.
                    let after = *state.wait_for(|&state| state != State::Cut).await.ok()?;
                    drop(far);
                    if after == State::FailedOver {
                        std::future::pending::<()>().await;
                    }
                    Some(())
                });
            }
        });
        Self { port, state: sender }
    }

    pub fn set_cut(&self, is_cut: bool) {
        self.state.send_replace(if is_cut { State::Cut } else { State::Up });
    }

    /// Ends a cut for new connections only.
    pub fn fail_over(&self) {
        self.state.send_replace(State::FailedOver);
    }
}
