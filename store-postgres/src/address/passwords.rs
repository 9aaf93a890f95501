//! libpq's password file, whose lines are `host:port:database:user:password`.

use std::{fs, path::Path};

/// The password of the first line that matches, or why there is none.
pub fn look_up(file: &Path, wanted: [&str; 4]) -> Result<String, String> {
    let name = file.display();
    let unreadable = |error: std::io::Error| format!("the password file {name} cannot be read: {error}");
    let found = file.metadata().map_err(unreadable)?;
    if !keepfor_platform::suits_password_file(&found) {
        return Err(format!("{name} is not used unless it is a plain file that only its owner can use (chmod 600)"));
    }
    let text = fs::read(file).map_err(unreadable)?;
    let password = String::from_utf8_lossy(&text).lines().find_map(|line| password_in(line, wanted));
    password.ok_or_else(|| format!("no line of {name} matches the host, port, database and user"))
}

fn password_in(mut line: &str, wanted: [&str; 4]) -> Option<String> {
    for wanted in wanted {
        let (value, rest) = first_field(line);
        if value != wanted && !line.starts_with("*:") {
            return None;
        }
        line = rest?;
    }
    Some(first_field(line).0)
}

/// The text before the first colon that no backslash escapes, and what follows that colon.
fn first_field(line: &str) -> (String, Option<&str>) {
    let (mut field, mut characters) = (String::new(), line.chars());
    while let Some(character) = characters.next() {
        match character {
            ':' => return (field, Some(characters.as_str())),
            '\\' => field.push(characters.next().unwrap_or('\\')),
            _ => field.push(character),
        }
    }
    (field, None)
}
