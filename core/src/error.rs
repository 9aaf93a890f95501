//! The one error type. Messages never hold a person's identifier, content or key material.

use serde::{Deserialize, Serialize};

/// What every call that can fail gives.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The class of an error, which each binding turns into an exception type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    /// A rule says no.
    Refused,
    /// The member lacks a permission.
    Denied,
    /// The request is malformed, or past a limit.
    InvalidInput,
    /// It does not exist, or the caller may not know that it does.
    NotFound,
    /// The request does not fit the present state, as with a stale version or a name that is taken.
    Conflict,
    /// The key is gone.
    Erased,
    /// The store or the ledger cannot be used now.
    Unavailable,
    /// Something does not verify.
    Integrity,
}

/// Why a call failed. It never holds a person's identifier, content or key material.
#[derive(Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{}", .0.message)]
#[serde(transparent)]
pub struct Error(Box<Details>);

/// Boxed, so that passing an error on is one move. That makes the code smaller, and quicker to compile.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[serde(rename = "Error")]
struct Details {
    kind: ErrorKind,
    code: &'static str,
    message: String,
    grpc_status: &'static str,
    http_status: u16,
}

impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Details { kind, code, message, grpc_status, http_status } = &*self.0;
        let mut fields = f.debug_struct("Error");
        fields.field("kind", kind).field("code", code).field("message", message);
        fields.field("grpc_status", grpc_status).field("http_status", http_status).finish()
    }
}

impl Error {
    /// An error whose HTTP and gRPC statuses follow from its kind. The message must name nobody.
    #[cold]
    #[inline(never)]
    pub fn new(kind: ErrorKind, code: &'static str, message: impl Into<String>) -> Self {
        let (grpc_status, http_status) = match kind {
            ErrorKind::Refused => ("FAILED_PRECONDITION", 422),
            ErrorKind::Denied => ("PERMISSION_DENIED", 403),
            ErrorKind::InvalidInput => ("INVALID_ARGUMENT", if code == Cause::TooLarge.code() { 413 } else { 400 }),
            ErrorKind::NotFound => ("NOT_FOUND", 404),
            ErrorKind::Conflict => ("ABORTED", 409),
            ErrorKind::Erased => ("NOT_FOUND", 410),
            ErrorKind::Unavailable => ("UNAVAILABLE", 503),
            ErrorKind::Integrity => ("DATA_LOSS", 500),
        };
        Self(Box::new(Details { kind, code, message: message.into(), grpc_status, http_status }))
    }

    /// A rule says no, and `code` says which.
    pub fn refused(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Refused, code, message)
    }

    /// A missing permission, with the code `permission_denied`.
    pub fn denied(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Denied, "permission_denied", message)
    }

    /// A malformed request, with the code `invalid_input`.
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidInput, "invalid_input", message)
    }

    /// An input past its limit, with the code `too_large` and the HTTP status 413.
    pub fn too_large(message: impl Into<String>) -> Self {
        Cause::TooLarge.error(message)
    }

    /// Something is absent, and `code` says what.
    pub fn not_found(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::NotFound, code, message)
    }

    /// The request does not fit the present state, and `code` says how.
    pub fn conflict(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Conflict, code, message)
    }

    /// The key that sealed something is gone. Its code is `erased`.
    pub fn erased() -> Self {
        Self::new(ErrorKind::Erased, "erased", "this was erased: the key that sealed it is gone")
    }

    /// The store or the ledger cannot be used now, but may be later.
    pub fn unavailable(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unavailable, code, message)
    }

    /// Something does not verify, and `code` says what.
    pub fn integrity(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Integrity, code, message)
    }

    /// Stored data that keepfor cannot have written.
    #[cold]
    #[inline(never)]
    pub fn damaged(what: impl std::fmt::Display) -> Self {
        Cause::StoreDamaged.error(format!("the store is damaged ({what}); run `keepfor doctor`, then restore a backup"))
    }

    /// Puts the place of a fault, such as a file and line, before the message.
    #[cold]
    #[inline(never)]
    pub fn at(mut self, place: impl std::fmt::Display) -> Self {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }

    #[doc(hidden)]
    pub fn is(&self, cause: Cause) -> bool {
        self.0.code == cause.code()
    }

    /// The broad class; [`Error::code`] tells errors of one class apart.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Stable across releases, unlike the message.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// What went wrong, in words for people. It is safe to log.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The name of the status for a gRPC server to answer with, such as `FAILED_PRECONDITION`.
    pub fn grpc_status(&self) -> &'static str {
        self.0.grpc_status
    }

    /// The status for an HTTP server to answer with, such as 422 for a refusal.
    pub fn http_status(&self) -> u16 {
        self.0.http_status
    }
}

macro_rules! causes {
    ($($cause:ident: $kind:ident $code:literal,)+) => {
        /// The errors that keepfor's own code tells apart. All others only travel to the caller.
        #[derive(Clone, Copy)]
        pub enum Cause { $(#[doc = concat!("Has the code `", $code, "`.")] $cause,)+ }

        impl Cause {
            fn code(self) -> &'static str {
                match self { $(Self::$cause => $code,)+ }
            }

            /// An error with this cause's kind and code.
            pub fn error(self, message: impl Into<String>) -> Error {
                Error::new(match self { $(Self::$cause => ErrorKind::$kind,)+ }, self.code(), message)
            }
        }
    };
}

causes! {
    ConversationNotFound: NotFound "conversation_not_found",
    FileNotFound: NotFound "file_not_found",
    JobNotFound: NotFound "job_not_found",
    LedgerAhead: Unavailable "ledger_ahead_of_store",
    LedgerLocked: Unavailable "ledger_locked",
    LedgerUnavailable: Unavailable "ledger_unavailable",
    MissingMasterKey: Integrity "missing_master_key",
    NeedsLock: Conflict "needs_lock",
    NotMigrated: Unavailable "not_migrated",
    Overtaken: Conflict "overtaken",
    StoreBehind: Unavailable "store_behind",
    StoreDamaged: Integrity "store_damaged",
    StoreNotFound: NotFound "store_not_found",
    SurveyStale: Conflict "tenant_busy",
    TenantExists: Conflict "tenant_exists",
    TenantNotFound: NotFound "tenant_not_found",
    TooLarge: InvalidInput "too_large",
    WrongMasterKey: Integrity "wrong_master_key",
}
