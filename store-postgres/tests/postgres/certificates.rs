//! Certificates as PostgreSQL's manual makes them with OpenSSL, for servers and for clients.

use std::{fs, path::Path, process::Command};

use keepfor_core::store::conformance::TABLES;
use keepfor_store_postgres::PostgresStore;
use keepfor_test_postgres::{Server, psql};

use crate::libpq::{assert_says, open_in, write_with_mode};

/// `root` and `impostor` have one name and two keys. What `sign` makes is of version 1, unless it is given extensions
/// or OpenSSL is 3.2 or later.
const RECIPES: &str = r#"
set -e
printf '[ca]\nbasicConstraints=critical,CA:true\n[cn]\nbasicConstraints=CA:false\n[san]\nsubjectAltName=DNS:other.test\n' >ext
openssl genrsa -out key 2048
own() { openssl req -new -x509 -days 365 -key ${3:-key} -out $1.crt -subj "/CN=$2"; }
sign() {
    openssl req -new -key key -subj "/CN=$2" |
        openssl x509 -req -days ${5:-365} -CA $3.crt -CAkey $3.key -CAcreateserial -out $1.crt ${4:+-extfile ext -extensions $4}
}
for name in root impostor; do openssl ecparam -genkey -name prime256v1 -out $name.key; own $name root.test $name.key; done
own self db.test
own twin db.test root.key
sign old db.test root
sign expired db.test root '' -1
sign cn '*.test' root cn
sign san db.test root san
sign middle middle.test root ca
cp key middle.key
sign chained db.test middle
cat middle.crt >>chained.crt
cat root.crt middle.crt >both.crt
sign client certified root
openssl pkey -in key -aes256 -passout pass:hunter2 -out locked.key
printf '[ca]\ndefault_ca=it\n[it]\ndatabase=index\ncrlnumber=number\ndefault_md=sha256\ndefault_crl_days=9\n' >ca.cnf
touch index; echo 01 >number
authority='openssl ca -config ca.cnf -cert root.crt -keyfile root.key'
$authority -gencrl -out empty.crl; $authority -revoke cn.crt; $authority -gencrl -out revoked.crl
"#;

fn with_certificates() -> (Server, String, tempfile::TempDir) {
    let (server, home) = (Server::start_with_tls(), tempfile::tempdir().unwrap());
    let made = Command::new("sh").args(["-c", RECIPES]).current_dir(&home).output().unwrap();
    assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
    let url = server.new_database();
    PostgresStore::create(&url, TABLES).unwrap();
    (server, url, home)
}

fn serve(server: &Server, home: &Path, name: &str) {
    server.stop();
    fs::write(server.data_directory().join("../server.pem"), fs::read(home.join(format!("{name}.crt"))).unwrap())
        .unwrap();
    fs::write(server.data_directory().join("../server.key"), fs::read(home.join("key")).unwrap()).unwrap();
    server.start_again();
}

#[test]
fn each_recipe_works_or_says_what_to_do() {
    let (server, url, home) = with_certificates();
    let open = |host: &str, query: &str| {
        open_in(&[], home.path(), &format!("{}?hostaddr=127.0.0.1&{query}", url.replace("127.0.0.1", host)))
    };
    let verify = |host: &str, root: &str| open(host, &format!("sslmode=verify-full&sslrootcert={root}.crt"));

    for (name, root, stranger) in [("self", "self", "twin"), ("old", "root", "impostor"), ("cn", "root", "impostor")] {
        serve(&server, home.path(), name);
        for query in ["", "sslmode=require", "sslmode=require&ssl_max_protocol_version=TLSv1.2"] {
            assert_says(open("db.test", query), "opened");
        }
        assert_says(verify("DB.test", root), "opened");
        assert_says(verify("a.db.test", root), "use a host name that the certificate has");
        assert_says(open("a.db.test", &format!("sslmode=verify-ca&sslrootcert={root}.crt")), "opened");
        assert_says(verify("db.test", stranger), "sslrootcert");
        assert_says(open("db.test", "sslmode=verify-full"), "sslrootcert");
    }
    assert_says(open("db.test", "sslmode=verify-ca&sslrootcert=root.crt&sslcrl=empty.crl"), "opened");
    assert_says(open("db.test", "sslmode=verify-ca&sslrootcert=root.crt&sslcrl=revoked.crl"), "Revoked");
    write_with_mode(&home.path().join(".postgresql/root.crt"), fs::read(home.path().join("twin.crt")).unwrap(), 0o644);
    assert_says(open("db.test", "sslmode=require"), "sslrootcert");

    serve(&server, home.path(), "san");
    assert_says(verify("other.test", "root"), "opened");
    assert_says(verify("db.test", "root"), "use a host name that the certificate has");
    serve(&server, home.path(), "expired");
    assert_says(verify("db.test", "root"), "issue the server a new certificate");
    serve(&server, home.path(), "chained");
    assert_says(verify("db.test", "both"), "opened");
    let through_chain = verify("db.test", "root");
    assert!(through_chain == "opened" || through_chain.contains("Add that issuer"), "{through_chain}");
}

#[test]
fn a_client_proves_itself_with_a_certificate() {
    let (server, url, home) = with_certificates();
    let (home, data) = (home.path(), server.data_directory());
    fs::write(data.join("clients.crt"), fs::read(home.join("root.crt")).unwrap()).unwrap();
    psql(&url, "CREATE ROLE certified LOGIN SUPERUSER");
    psql(&url, "ALTER SYSTEM SET ssl_ca_file = 'clients.crt'");
    fs::write(data.join("pg_hba.conf"), "hostssl all all 127.0.0.1/32 cert\n").unwrap();
    serve(&server, home, "self");
    let url = url.replace("postgres@", "certified@");
    let open = |query: &str| open_in(&[], home, &format!("{url}?{query}"));

    assert_says(open(""), "requires a valid client certificate");
    assert_says(open("sslcert=client.crt&sslkey=key"), "opened");
    assert_says(open_in(&[("PGSSLCERT", "client.crt"), ("PGSSLKEY", "key")], home, &url), "opened");
    assert_says(open("sslcert=client.crt"), "needs sslkey");
    assert_says(open("sslcert=absent.crt&sslkey=key"), "sslcert");
    assert_says(open("sslcert=client.crt&sslkey=root.key"), "not the key of the certificate");
    assert_says(open("sslcert=client.crt&sslkey=locked.key&sslpassword=hunter2"), "decrypt it");

    write_with_mode(&home.join(".postgresql/postgresql.crt"), fs::read(home.join("client.crt")).unwrap(), 0o644);
    for (mode, outcome) in [(0o644, "mode 600"), (0o600, "opened")] {
        write_with_mode(&home.join(".postgresql/postgresql.key"), fs::read(home.join("key")).unwrap(), mode);
        assert_says(open(""), outcome);
    }
    assert_says(open("sslcertmode=disable"), "requires a valid client certificate");
}
