//! The shapes that every request, answer and stored word share.

/// Declares a request. It refuses unknown fields, since a misspelt `purpose` must not mean "no purpose", and its
/// `Debug` shows no value. Rust callers give the required fields to `new` and set the others by name.
///
/// The others come in sections: `optional`, `default` or `lists`. Kotlin callers can pass them by position, so a field
/// that is added after a release goes in a new section at the end.
#[macro_export]
#[doc(hidden)]
macro_rules! request {
    (@type optional $ty:ty) => { Option<$ty> };
    (@type default $ty:ty) => { $ty };
    (@type lists $ty:ty) => { Vec<$ty> };
    (@setter lists $field:ident $ty:ty) => {
        #[doc = concat!("Sets the items of `", stringify!($field), "`.")]
        pub fn $field(mut self, items: impl IntoIterator<Item = impl Into<$ty>>) -> Self {
            self.$field = items.into_iter().map(Into::into).collect();
            self
        }
    };
    (@setter $section:ident $field:ident $ty:ty) => {
        #[doc = concat!("Sets `", stringify!($field), "`.")]
        pub fn $field(mut self, value: impl Into<$ty>) -> Self {
            self.$field = From::<$ty>::from(value.into());
            self
        }
    };
    (
        $(#[$doc:meta])*
        $name:ident { $($(#[$required_doc:meta])* $required:ident: $required_ty:ty),* $(,)? }
        $($section:ident { $($(#[$field_doc:meta])* $field:ident: $ty:ty),+ $(,)? })*
    ) => {
        $(#[$doc])*
        #[derive(Clone, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        #[cfg_attr(feature = "schemas", derive(schemars::JsonSchema), schemars(extend("x-rust-module" = module_path!())))]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$required_doc])* pub $required: $required_ty,)*
            $($($(#[$field_doc])* #[serde(default)] pub $field: $crate::request!(@type $section $ty),)+)*
        }

        #[allow(clippy::new_without_default, clippy::wrong_self_convention)]
        impl $name {
            /// The request with its required fields, and every other one left out.
            pub fn new($($required: impl Into<$required_ty>),*) -> Self {
                Self { $($required: $required.into(),)* $($($field: Default::default(),)+)* }
            }
            $($($crate::request!(@setter $section $field $ty);)+)*
        }

        $crate::opaque_debug!($name);
    };
}

/// Declares answers. One that holds content or an identifier is marked `private`, and its `Debug` shows no value.
#[macro_export]
#[doc(hidden)]
macro_rules! answer {
    (private $(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $ty:ty),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemas", derive(schemars::JsonSchema), schemars(extend("x-rust-module" = module_path!())))]
        #[non_exhaustive]
        pub struct $name { $($(#[$field_doc])* pub $field: $ty,)* }
        $crate::opaque_debug!($name);
    };
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $ty:ty),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemas", derive(schemars::JsonSchema), schemars(extend("x-rust-module" = module_path!())))]
        #[non_exhaustive]
        pub struct $name { $($(#[$field_doc])* pub $field: $ty,)* }
    };
}

#[macro_export]
#[doc(hidden)]
macro_rules! opaque_debug {
    ($name:ident) => {
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}

/// Declares an enum that is one word in JSON, in messages and in a column.
#[macro_export]
#[doc(hidden)]
macro_rules! string_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
        $(#[$doc])*
        #[cfg_attr(feature = "schemas", schemars(extend("x-rust-module" = module_path!())))]
        #[non_exhaustive]
        pub enum $name { $($(#[$variant_doc])* #[serde(rename = $word)] $variant,)+ }

        impl $name {
            #[doc = concat!("Its word in JSON and in messages, one of:", $(" `", $word, "`",)+ ".")]
            pub fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $word,)+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;
            fn from_str(word: &str) -> $crate::Result<Self> {
                match word {
                    $($word => Ok(Self::$variant),)+
                    _ => Err($crate::Error::invalid(format!("expected one of: {}", [$($word),+].join(", ")))),
                }
            }
        }

        impl $crate::store::Cell for $name {
            const TYPE: $crate::store::ColumnType = $crate::store::ColumnType::Text;
            fn to_value(&self) -> $crate::store::Value {
                $crate::store::Value::Text(self.as_str().to_owned())
            }
            fn from_value(value: $crate::store::Value) -> Option<Self> {
                <String as $crate::store::Cell>::from_value(value)?.parse().ok()
            }
        }
    };
}

/// Gives a type with `Display` and `FromStr` its JSON form, a string of the named format.
macro_rules! as_string {
    ($name:ident, $format:literal) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                $crate::macros::text_or_number(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        #[cfg(feature = "schemas")]
        impl schemars::JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }
            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({"type": "string", "format": $format})
            }
        }
    };
}

pub(crate) use as_string;

/// Takes a number as its digits, so that `keep_for: 7` gets the parser's advice instead of a type error.
pub(crate) fn text_or_number<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    struct Text;
    impl serde::de::Visitor<'_> for Text {
        type Value = String;
        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("a string")
        }
        fn visit_str<E>(self, text: &str) -> Result<String, E> {
            Ok(text.to_owned())
        }
        fn visit_u64<E>(self, number: u64) -> Result<String, E> {
            Ok(number.to_string())
        }
        fn visit_i64<E>(self, number: i64) -> Result<String, E> {
            Ok(number.to_string())
        }
    }
    deserializer.deserialize_any(Text)
}

/// The values of a key, or of its leading columns.
#[macro_export]
#[doc(hidden)]
macro_rules! key {
    ($($part:expr),*) => { vec![$({ use $crate::store::Cell as _; $part.to_value() }),*] };
}
