//! How Rust values are kept in columns.

use serde::{Serialize, de::DeserializeOwned};

use super::{ColumnType, Value};
use crate::{Id, Lookup, Time};

/// A Rust type that is kept in one column.
pub trait Cell: Sized {
    /// The type of the column that holds it.
    const TYPE: ColumnType;
    /// Whether it may be stored as null.
    const NULLABLE: bool = false;
    /// Its stored form.
    fn to_value(&self) -> Value;
    /// `None` for a value that this type cannot have written.
    fn from_value(value: Value) -> Option<Self>;

    /// The stored value as an export shows it.
    fn exported(value: Value) -> serde_json::Value {
        match value {
            Value::Null => serde_json::Value::Null,
            Value::Int(number) => number.into(),
            Value::Text(text) => text.into(),
            Value::Bytes(bytes) => hex::encode(bytes).into(),
        }
    }
}

impl Cell for i64 {
    const TYPE: ColumnType = ColumnType::Int;
    fn to_value(&self) -> Value {
        Value::Int(*self)
    }
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Int(number) = value { Some(number) } else { None }
    }
}

impl Cell for u32 {
    const TYPE: ColumnType = ColumnType::Int;
    fn to_value(&self) -> Value {
        Value::Int((*self).into())
    }
    fn from_value(value: Value) -> Option<Self> {
        i64::from_value(value)?.try_into().ok()
    }
}

impl Cell for bool {
    const TYPE: ColumnType = ColumnType::Int;
    fn to_value(&self) -> Value {
        Value::Int((*self).into())
    }
    fn from_value(value: Value) -> Option<Self> {
        i64::from_value(value).filter(|number| (0..=1).contains(number)).map(|number| number == 1)
    }
    fn exported(value: Value) -> serde_json::Value {
        serde_json::json!(Self::from_value(value))
    }
}

impl Cell for String {
    const TYPE: ColumnType = ColumnType::Text;
    fn to_value(&self) -> Value {
        Value::Text(self.clone())
    }
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text) } else { None }
    }
}

impl Cell for Vec<u8> {
    const TYPE: ColumnType = ColumnType::Bytes;
    fn to_value(&self) -> Value {
        Value::Bytes(self.clone())
    }
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Bytes(bytes) = value { Some(bytes) } else { None }
    }
}

impl<T: Cell> Cell for Option<T> {
    const TYPE: ColumnType = T::TYPE;
    const NULLABLE: bool = true;
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::to_value)
    }
    fn from_value(value: Value) -> Option<Self> {
        if matches!(value, Value::Null) { Some(None) } else { T::from_value(value).map(Some) }
    }
    fn exported(value: Value) -> serde_json::Value {
        T::exported(value)
    }
}

/// A structured value that holds nothing personal, kept as JSON text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Json<T>(pub T);

impl<T: Serialize + DeserializeOwned> Cell for Json<T> {
    const TYPE: ColumnType = ColumnType::Text;
    fn to_value(&self) -> Value {
        // Null fails the column's constraint, so a value that cannot be written never passes silently.
        serde_json::to_string(&self.0).map_or(Value::Null, Value::Text)
    }
    fn from_value(value: Value) -> Option<Self> {
        serde_json::from_str(&String::from_value(value)?).ok().map(Json)
    }
    fn exported(value: Value) -> serde_json::Value {
        serde_json::json!(Self::from_value(value).map(|Json(inner)| inner))
    }
}

impl Cell for Vec<String> {
    const TYPE: ColumnType = ColumnType::Text;
    fn to_value(&self) -> Value {
        serde_json::to_string(self).map_or(Value::Null, Value::Text)
    }
    fn from_value(value: Value) -> Option<Self> {
        Json::from_value(value).map(|Json(names)| names)
    }
    fn exported(value: Value) -> serde_json::Value {
        serde_json::json!(Self::from_value(value))
    }
}

macro_rules! sixteen_byte_cell {
    ($name:ident) => {
        impl Cell for $name {
            const TYPE: ColumnType = ColumnType::Bytes;
            #[inline(never)]
            fn to_value(&self) -> Value {
                Value::Bytes(self.0.to_vec())
            }
            fn from_value(value: Value) -> Option<Self> {
                Vec::<u8>::from_value(value)?.as_slice().try_into().ok().map(Self)
            }
        }
    };
}

sixteen_byte_cell!(Id);
sixteen_byte_cell!(Lookup);

impl Cell for Vec<Id> {
    const TYPE: ColumnType = ColumnType::Bytes;
    fn to_value(&self) -> Value {
        Value::Bytes(Vec::from_iter(self.iter().map(|id| id.0)).into_flattened())
    }
    fn from_value(value: Value) -> Option<Self> {
        let bytes = Vec::<u8>::from_value(value)?;
        let (ids, rest) = bytes.as_chunks();
        rest.is_empty().then(|| ids.iter().copied().map(Id).collect())
    }
    fn exported(value: Value) -> serde_json::Value {
        serde_json::json!(Self::from_value(value))
    }
}

impl Cell for Time {
    const TYPE: ColumnType = ColumnType::Int;
    fn to_value(&self) -> Value {
        Value::Int(self.unix_micros())
    }
    fn from_value(value: Value) -> Option<Self> {
        i64::from_value(value).map(Self::from_unix_micros)
    }
    fn exported(value: Value) -> serde_json::Value {
        serde_json::json!(Self::from_value(value))
    }
}

/// An id with a version's number. A list of them is stored as twenty bytes each.
pub trait Numbered {
    /// The inverse of [`Numbered::parts`].
    fn from_parts(id: Id, number: u32) -> Self;
    /// The id and the number, as they are stored.
    fn parts(&self) -> (Id, u32);
}

impl<T: Numbered> Cell for Vec<T> {
    const TYPE: ColumnType = ColumnType::Bytes;
    fn to_value(&self) -> Value {
        let mut bytes = Vec::with_capacity(20 * self.len());
        for (id, number) in self.iter().map(T::parts) {
            bytes.extend_from_slice(&id.0);
            bytes.extend_from_slice(&number.to_be_bytes());
        }
        Value::Bytes(bytes)
    }
    fn from_value(value: Value) -> Option<Self> {
        let pair = |pair: &[u8]| {
            let (id, number) = pair.split_first_chunk()?;
            Some(T::from_parts(Id(*id), u32::from_be_bytes(number.try_into().ok()?)))
        };
        Vec::<u8>::from_value(value)?.chunks(20).map(pair).collect()
    }
    fn exported(value: Value) -> serde_json::Value {
        serde_json::json!(Self::from_value(value).map(|all| all.iter().map(T::parts).collect::<Vec<_>>()))
    }
}
