//! The network between the nodes and PostgreSQL, which can be cut.

use std::path::PathBuf;

use tokio::net::{TcpListener, UnixStream};
use tokio::sync::watch;

pub struct Link {
    pub port: u16,
    is_cut: watch::Sender<bool>,
}

impl Link {
    pub async fn to(socket: PathBuf) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (port, (is_cut, state)) = (listener.local_addr().unwrap().port(), watch::channel(false));
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let (socket, mut state) = (socket.clone(), state.clone());
                tokio::spawn(async move {
                    near.set_nodelay(true).ok()?;
                    let mut far = UnixStream::connect(socket).await.ok()?;
                    tokio::select! {
                        biased;
                        _ = state.wait_for(|&is_cut| is_cut) => {}
                        _ = tokio::io::copy_bidirectional(&mut near, &mut far) => return None,
                    }
                    // Nothing passes and nobody is told, until the link is back and the connection turns out to be gone.
                    state.wait_for(|&is_cut| !is_cut).await.ok().map(drop)
                });
            }
        });
        Self { port, is_cut }
    }

    pub fn set_cut(&self, is_cut: bool) {
        self.is_cut.send_replace(is_cut);
    }
}
