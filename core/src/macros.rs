//! The shapes that every request, answer and stored word share.

/// Declares a request. It refuses unknown fields, since a misspelt `purpose` must not mean "no purpose", and its
/// `Debug` shows no value. Rust callers give the required fields to `new` and set the others by name.
#[macro_export]
#[doc(hidden)]
macro_rules! request {
    (
        $(#[$doc:meta])*
        $name:ident { $($(#[$required_doc:meta])* $required:ident: $required_ty:ty),* $(,)? }
        $(optional { $($(#[$optional_doc:meta])* $optional:ident: $optional_ty:ty),+ $(,)? })?
        $(default { $($(#[$default_doc:meta])* $default:ident: $default_ty:ty),+ $(,)? })?
        $(lists { $($(#[$list_doc:meta])* $list:ident: $item_ty:ty),+ $(,)? })?
    ) => {
        $(#[$doc])*
        #[derive(Clone, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        #[schemars(extend("x-rust-module" = module_path!()))]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$required_doc])* pub $required: $required_ty,)*
            $($($(#[$optional_doc])* #[serde(default)] pub $optional: Option<$optional_ty>,)+)?
            $($($(#[$default_doc])* #[serde(default)] pub $default: $default_ty,)+)?
            $($($(#[$list_doc])* #[serde(default)] pub $list: Vec<$item_ty>,)+)?
        }

        #[allow(clippy::new_without_default, clippy::wrong_self_convention)]
        impl $name {
            #[doc = concat!("Makes a request from the fields that [`", stringify!($name), "`] requires, if any.")]
            pub fn new($($required: impl Into<$required_ty>),*) -> Self {
                Self {
                    $($required: $required.into(),)*
                    $($($optional: None,)+)?
                    $($($default: Default::default(),)+)?
                    $($($list: Vec::new(),)+)?
                }
            }
            $($(
                #[doc = concat!("Sets `", stringify!($optional), "`, which is otherwise absent.")]
                pub fn $optional(mut self, value: impl Into<$optional_ty>) -> Self {
                    self.$optional = Some(value.into());
                    self
                }
            )+)?
            $($(
                #[doc = concat!("Sets `", stringify!($default), "` in place of its default.")]
                pub fn $default(mut self, value: impl Into<$default_ty>) -> Self {
                    self.$default = value.into();
                    self
                }
            )+)?
            $($(
                #[doc = concat!("Replaces the items of `", stringify!($list), "`, which starts empty.")]
                pub fn $list(mut self, items: impl IntoIterator<Item = impl Into<$item_ty>>) -> Self {
                    self.$list = items.into_iter().map(Into::into).collect();
                    self
                }
            )+)?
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
        #[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[schemars(extend("x-rust-module" = module_path!()))]
        #[non_exhaustive]
        pub struct $name { $($(#[$field_doc])* pub $field: $ty,)* }
        $crate::opaque_debug!($name);
    };
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $ty:ty),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[schemars(extend("x-rust-module" = module_path!()))]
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
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        $(#[$doc])*
        #[schemars(extend("x-rust-module" = module_path!()))]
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
