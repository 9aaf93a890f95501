//! The errors, and the types whose JSON form is not a plain record.

use std::{
    fmt,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use keepfor::ErrorKind;
use serde::{Deserialize, Serialize};

pub type Result<T, E = KeepforError> = std::result::Result<T, E>;

macro_rules! errors {
    ($($kind:ident),+) => {
        /// `code` is stable across releases. `detail` says what to do, and names nobody.
        #[derive(Debug, uniffi::Error)]
        pub enum KeepforError {
            $($kind { code: String, detail: String, http_status: i32, grpc_status: String },)+
        }

        impl From<keepfor::Error> for KeepforError {
            fn from(error: keepfor::Error) -> Self {
                let (code, detail) = (error.code().to_owned(), error.message().to_owned());
                let (http_status, grpc_status) = (error.http_status().into(), error.grpc_status().to_owned());
                match error.kind() {
                    $(ErrorKind::$kind => Self::$kind { code, detail, http_status, grpc_status },)+
                }
            }
        }

        impl fmt::Display for KeepforError {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let ($(Self::$kind { detail, .. })|+) = self;
                f.write_str(detail)
            }
        }

        #[uniffi::export]
        impl KeepforError {
            /// The `code` of whichever class this is.
            pub fn error_code(&self) -> String {
                let ($(Self::$kind { code, .. })|+) = self;
                code.clone()
            }
        }
    };
}

errors!(Refused, Denied, InvalidInput, NotFound, Conflict, Erased, Unavailable, Integrity);

impl std::error::Error for KeepforError {}

impl From<uniffi::UnexpectedUniFFICallbackError> for KeepforError {
    fn from(_: uniffi::UnexpectedUniFFICallbackError) -> Self {
        keepfor::Error::invalid("a callback threw an exception").into()
    }
}

/// Gives a type the text that ends up in logs. It has the named fields alone, which hold no content and no identifier.
macro_rules! shows_only {
    ($name:ident $(, $field:ident)*) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}(", stringify!($name))?;
                $(write!(f, "{}={}, ", stringify!($field), self.$field)?;)*
                f.write_str("...)")
            }
        }
    };
}

pub(crate) use shows_only;

shows_only!(Subject);
shows_only!(Payload);
shows_only!(Policy);

#[derive(Serialize, Deserialize)]
pub struct Time(pub(crate) keepfor::Time);

uniffi::custom_type!(Time, SystemTime, {
    lower: |time| time.0.into(),
    try_lift: |time| {
        let micros = |span: Duration| i64::try_from(span.as_micros()).unwrap_or(i64::MAX);
        let since_1970 = time.duration_since(UNIX_EPOCH).map_or_else(|before| -micros(before.duration()), micros);
        Ok(Time(keepfor::Time::from_unix_micros(since_1970)))
    },
});

#[derive(Serialize, Deserialize)]
pub struct Bytes(keepfor::Bytes);

uniffi::custom_type!(Bytes, Vec<u8>, { lower: |bytes| bytes.0.0, try_lift: |bytes| Ok(Bytes(bytes.into())) });

/// Any JSON value, as its text.
#[derive(Serialize, Deserialize)]
pub struct Json(pub(crate) serde_json::Value);

uniffi::custom_type!(Json, String, {
    lower: |json| json.0.to_string(),
    try_lift: |text| Ok(crate::link::from_json(&text)?),
});

#[derive(uniffi::Enum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SubjectKind {
    Person,
    CloudUser,
    Org,
    Workspace,
    Agent,
}

/// Give both fields. `Subject()` stands for an argument that was left out, so that no argument has to take null: a
/// missing address must not turn into a job about nobody.
#[derive(uniffi::Record, Serialize, Deserialize)]
#[uniffi::export(Display)]
pub struct Subject {
    #[uniffi(default = None)]
    pub kind: Option<SubjectKind>,
    #[uniffi(default = "")]
    pub id: String,
}

impl Subject {
    pub(crate) fn is_left_out(&self) -> bool {
        self.kind.is_none() && self.id.is_empty()
    }
}

/// The subject that a bare identifier stands for.
#[uniffi::export]
pub fn person(id: String) -> Subject {
    Subject { kind: Some(SubjectKind::Person), id }
}

/// What only a digest is kept of.
#[derive(uniffi::Enum, Serialize)]
#[uniffi::export(Display)]
#[serde(untagged)]
pub enum Payload {
    Text(String),
    Binary { bytes: Bytes },
}

/// The path of a YAML file, or the same as JSON.
#[derive(uniffi::Enum, Serialize)]
#[uniffi::export(Display)]
#[serde(untagged)]
pub enum Policy {
    Path(String),
    Mapping(Json),
}
