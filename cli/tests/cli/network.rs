//! `sync` and a check of a URL read the same proxy and CA settings.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::Arc;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::server::{Server, answer};
use crate::support::World;

/// Makes `url` both the registry and the subject of a check.
fn asking(url: &str) -> World {
    let world = World::new();
    world.adapter("agent/demo", &format!("## Verify\n- `curl -I {url}/manifest` returns 200\n"));
    let api = format!("{{registry_url: '{url}', offline_ok: false, ttl_hours: 0}}");
    world.write(".ship/config.yml", format!("version: 1\napi: {api}\n"));
    world
}

const VERIFY: &str = "adapter verify ../catalog/demo.md";
const MANIFEST: &str = r#"{"format": 1, "entries": []}"#;

#[test]
#[ignore = "needs `openssl` on PATH"]
fn both_trust_the_ca_in_ssl_cert_file_and_no_other() {
    let keys = World::new();
    let request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out ca.pem -subj /CN=localhost \
        -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost";
    assert!(keys.command("openssl").args(request.split(' ')).output().unwrap().status.success());
    let ca = keys.repo.join("ca.pem");
    let key = PrivateKeyDer::from_pem_file(keys.repo.join("key.pem")).unwrap();
    let chain = vec![CertificateDer::from_pem_file(&ca).unwrap()];
    #[expect(deprecated, reason = "as in the product")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ServerConfig::builder_with_provider(provider);
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = Arc::new(config.with_single_cert(chain, key).unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut world = asking(&format!("https://localhost:{}", listener.local_addr().unwrap().port()));
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let connection = rustls::ServerConnection::new(config.clone()).unwrap();
            let mut stream = rustls::StreamOwned::new(connection, stream);
            let _ = stream
                .read(&mut [0; 4096])
                .and_then(|_| stream.write_all(&answer("200 OK", MANIFEST)));
        }
    });

    world.run("sync").exits(20).says("`SSL_CERT_FILE` can name a private CA");
    world.run(VERIFY).says("`SSL_CERT_FILE` can name a private CA");
    world.env.insert("SSL_CERT_FILE".into(), ca.display().to_string());
    world.run("sync").ok();
    world.run(VERIFY).ok().says("1 passed");
}

#[test]
fn neither_sends_loopback_through_the_proxy() {
    let folder = World::new();
    folder.write("manifest", MANIFEST);
    let [registry, proxy] = [(); 2].map(|()| Server::new(&folder.repo));
    let mut world = asking(&registry.url);
    world.env.insert("ALL_PROXY".into(), proxy.url.clone());
    world.run("sync").ok();
    world.run(VERIFY).ok().says("1 passed");
    assert_eq!(proxy.requests(), []);
}
