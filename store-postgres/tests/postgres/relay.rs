//! A relay on loopback between a store and its server, which can withhold answers or lose its connections.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use keepfor_test_postgres::Server;
use parking_lot::Mutex;

#[derive(Default)]
pub struct State {
    pub withholding: bool,
    /// What clients have sent.
    pub heard: Vec<u8>,
    /// Raising it makes each older connection close when it is next used, as after a firewall forgot it.
    pub generation: u32,
}

pub struct Relay {
    pub url: String,
    pub state: Arc<Mutex<State>>,
}

impl Relay {
    pub fn new(server: &Server, url: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = url.replace(&format!("127.0.0.1:{}", server.port()), &listener.local_addr().unwrap().to_string());
        let (state, port) = (Arc::new(Mutex::new(State::default())), server.port());
        let shared = state.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let server = TcpStream::connect(("127.0.0.1", port)).unwrap();
                let (generation, requests, answers) = (shared.lock().generation, shared.clone(), shared.clone());
                carry(&client, &server, move |bytes| {
                    let mut state = requests.lock();
                    state.heard.extend(bytes);
                    state.generation == generation
                });
                carry(&server, &client, move |_| {
                    while answers.lock().withholding {
                        thread::sleep(Duration::from_millis(1));
                    }
                    true
                });
            }
        });
        Self { url, state }
    }
}

fn carry(from: &TcpStream, to: &TcpStream, pass: impl Fn(&[u8]) -> bool + Send + 'static) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            if !pass(&buffer[..length]) || to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        to.shutdown(std::net::Shutdown::Both).ok();
    });
}
